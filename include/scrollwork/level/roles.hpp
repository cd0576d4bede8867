#pragma once

#include <span>

#include "scrollwork/level/level.hpp"
#include "scrollwork/level/role.hpp"

namespace sw {

/// A true or false property named for the role decides; else a name or class that is the role's
/// gives it; else the groups around the layer are asked, innermost first. Letter case is ignored.
[[nodiscard]] bool has_role(const FlatLayer& layer, Role role,
                            std::span<const RoleName> more_names = {});

}  // namespace sw
