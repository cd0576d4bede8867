#pragma once

#include "scrollwork/level/grid.hpp"

#include "gfx/tile_grid.hpp"

namespace sw {

/// A walk, in Tiled's drawing order, that meets each of `cells` whose origin lies in `origins`.
[[nodiscard]] TileWalk walk_over(const Grid& grid, Rect cells, Box origins);

}  // namespace sw
