#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "scrollwork/level/level.hpp"

namespace sw {

/// What a layer means to the game. It may have several roles, and keeps them when it is hidden.
enum class Role { collision, one_way, terrain, walkable, ladder, trigger };

inline constexpr std::array all_roles{Role::collision, Role::one_way, Role::terrain,
                                      Role::walkable,  Role::ladder,  Role::trigger};

/// The word for a role in a level.
[[nodiscard]] std::string_view to_string(Role role);

/// A further word that a game uses for a role.
struct RoleName {
    Role role = Role::collision;
    std::string name;
};

/// A true or false property named for the role decides; else a name or class that is the role's
/// gives it; else the groups around the layer are asked, innermost first. Letter case is ignored.
[[nodiscard]] bool has_role(const FlatLayer& layer, Role role,
                            std::span<const RoleName> more_names = {});

}  // namespace sw
