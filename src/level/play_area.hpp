#pragma once

#include <span>

#include "scrollwork/level/level.hpp"

namespace sw {

/// `play_area(level)` with no allocation, for one who has `flatten(level)` already.
[[nodiscard]] Box play_area(const Level& level, std::span<const FlatLayer> layers);

}  // namespace sw
