#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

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

/// The role that a word stands for, if any, in any letter case.
[[nodiscard]] std::optional<Role> role_named(std::string_view word,
                                             std::span<const RoleName> more_names = {});

}  // namespace sw
