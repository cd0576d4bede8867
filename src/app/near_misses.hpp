#pragma once

#include <span>
#include <vector>

#include "scrollwork/level/role.hpp"
#include "scrollwork/stage/rules.hpp"

#include "app/settings.hpp"

namespace sw {

/// Whether a map's `view_width` or `view_height` can be that.
[[nodiscard]] bool is_view_side(double pixels);

/// A warning for each name or value in a level that means nothing, but nearly does.
[[nodiscard]] std::vector<Problem> near_misses(const Level& level, const Rules& rules,
                                               std::span<const RoleName> role_names);
/// The same for the classes under `[prefabs]`, by the rules of the game's code.
[[nodiscard]] std::vector<Problem> near_misses(const GameSettings& settings, const Rules& rules);

}  // namespace sw
