#pragma once

#include "scrollwork/level/level.hpp"

namespace sw::svg {

/// Whether it has anything that only SVG can say, outside its borrowed layers.
[[nodiscard]] bool has_drawn_objects(const Level& level);

/// The level with each such thing as the nearest that Tiled has. Its warnings say what is lost.
[[nodiscard]] Level as_map(Level level);

}  // namespace sw::svg
