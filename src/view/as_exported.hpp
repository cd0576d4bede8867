// Where the pictures that Tiled exports round differently from a level's plain geometry. Play keeps
// to the geometry, which collisions share.
#pragma once

#include <array>

#include "scrollwork/level/level.hpp"

#include "gfx/tile_grid.hpp"

namespace sw {

/// How far Tiled draws a layer's tiles from their cells. It steps in whole pixels from wherever it
/// starts a layer, which goes astray on isometric grids of odd sizes, and between columns of
/// hexagons with an odd side.
class TileSlip {
public:
    TileSlip() = default;
    TileSlip(const Level& level, const TilePlane& cells);

    /// No tile slips further than this.
    [[nodiscard]] Vec2 reach() const { return reach_; }
    void apply(TileWalk& walk) const;

private:
    void follow_columns(const Grid& grid, Vec2 start);
    void follow_diamonds(const Grid& grid, Vec2 start);
    [[nodiscard]] Vec2 at(Point cell) const;

    std::array<Vec2, 2> by_row_{};  // For even and odd x + y.
    int first_column_ = 0;
    double per_two_columns_ = 0;
    Vec2 reach_;
};

/// The part of the world that Tiled exports, unless that would cut tiles off.
[[nodiscard]] Box exported_bounds(const Level& level);

/// An opacity that `Color::faded` turns into the alpha that Tiled gives a layer.
[[nodiscard]] double exported_opacity(double opacity);

/// How far to move a picture, which `placed` maps from the unit square, so that a pixel between two
/// texels shows the one that Tiled picks: the first in the image, even when it is mirrored.
[[nodiscard]] Vec2 exported_nudge(const Transform& placed, Vec2 picture_size);

}  // namespace sw
