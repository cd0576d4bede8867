#pragma once

#include <span>
#include <vector>

#include "scrollwork/level/role.hpp"
#include "scrollwork/stage/rules.hpp"

namespace sw {

/// A warning for each name in a level that means nothing, but nearly names a role or a prefab.
[[nodiscard]] std::vector<Problem> near_misses(const Level& level, const Rules& rules,
                                               std::span<const RoleName> role_names);

}  // namespace sw
