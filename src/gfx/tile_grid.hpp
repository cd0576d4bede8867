// What the GPU holds of tile layers, and how one is drawn in a single call.
#pragma once

#include <cstdint>

#include "gfx/atlas.hpp"

namespace sw {

/// How one tile is drawn, as the shader reads it.
struct TileShape {
    std::uint32_t texel_corner = 0;
    std::uint32_t texel_size = 0;  ///< Zero for a blank tile.
    std::uint32_t page = 0;
    float transposed_shift = 0;     ///< Added to `center` on both axes by a diagonal flip.
    std::array<float, 4> box{};     ///< Left, top, right and bottom, from `center`.
    std::array<float, 4> center{};  ///< x and y, from the cell's origin.
};

/// Indexed by the numbers in a ring's cells. Entry 0 stays blank.
using TileTable = Table<TileShape>;

/// A path over cells, row by row, that fits every kind of grid: the cell at (column, row) is
/// `first + column * across + row % 2 * down + row / 2 * down_two`, and likewise for its origin.
template <class Step>
struct TileSteps {
    Step first;
    Step across;
    Step down;
    Step down_two;
};

struct TileWalk {
    TileSteps<Point> cells;
    TileSteps<Vec2> origins;
    int columns = 0;
    int rows = 0;
};

/// One tile layer's draw call.
struct TileDraw {
    /// The cells around the view: flips and an index into `table`. Its sides are powers of two,
    /// and a cell lies at its position modulo them, so scrolling moves nothing.
    const Texture* ring = nullptr;
    TileTable* table = nullptr;
    TileWalk walk;
    Rect held;  ///< The cells of the ring that are valid.
    Color tint;
    bool hexagonal = false;
};

}  // namespace sw
