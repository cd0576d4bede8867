#pragma once

#include "scrollwork/core/geometry.hpp"

namespace sw {

enum class Orientation { orthogonal, isometric, staggered, hexagonal, oblique };
enum class RenderOrder { right_down, right_up, left_down, left_up };

/// How a level's cells lie in the world.
struct Grid {
    Orientation orientation = Orientation::orthogonal;
    Point size;  ///< In cells. On an infinite map, tiles may lie outside it.
    Point tile_size{16, 16};
    RenderOrder render_order = RenderOrder::right_down;
    bool stagger_x = false;     ///< Columns are shifted, rather than rows.
    bool stagger_even = false;  ///< The even ones are shifted, rather than the odd ones.
    int hex_side = 0;
    Point skew;  ///< Oblique grids: pixels of x for each row, and of y for each column.

    /// The bottom left corner of the box around a cell: where its tile's picture stands.
    [[nodiscard]] Vec2 tile_origin(Point cell) const;
    /// The cell under a point.
    [[nodiscard]] Point cell_at(Vec2 world) const;
    /// A block that holds every cell whose `tile_origin` lies in `area`, and few others.
    [[nodiscard]] Rect cells_with_origin_in(Box area) const;
    /// The box around a block of cells.
    [[nodiscard]] Box bounds(Rect cells) const;
    /// From the coordinates that objects have in the file to the world.
    [[nodiscard]] Transform object_to_world() const;
};

}  // namespace sw
