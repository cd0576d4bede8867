#include "scrollwork/level/grid.hpp"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

bool is_staggered(const Grid& grid) {
    return grid.orientation == Orientation::staggered || grid.orientation == Orientation::hexagonal;
}

/// A staggered or hexagonal grid, turned so that it is always the rows that are shifted.
struct Stagger {
    explicit Stagger(const Grid& grid) : turned(grid.stagger_x), even(grid.stagger_even) {
        const Point tile = turn(Point{grid.tile_size.x & ~1, grid.tile_size.y & ~1});
        const int flat = grid.orientation == Orientation::hexagonal ? grid.hex_side : 0;
        const int whole_slant = (tile.y - flat) / 2;
        size = to_vec({std::max(tile.x, 1), tile.y});
        slant = whole_slant;
        step = std::max(whole_slant + flat, 1);
    }

    /// Between the grid's axes and these, either way.
    template <class Pair>
    [[nodiscard]] Pair turn(Pair pair) const {
        return turned ? Pair{pair.y, pair.x} : pair;
    }
    [[nodiscard]] double shift(int row) const { return ((row & 1) == 0) == even ? size.x / 2 : 0; }
    [[nodiscard]] Vec2 corner(Point cell) const {
        return {cell.x * size.x + shift(cell.y), cell.y * step};
    }
    [[nodiscard]] Point in_row(int row, double x) const {
        return {floor_to_int((x - shift(row)) / size.x), row};
    }
    /// From a cell's top left corner to its bottom left one, in the grid's own axes.
    [[nodiscard]] Vec2 drop() const { return {0, turn(size).y}; }

    bool turned;
    bool even;
    Vec2 size;
    double slant = 0;  ///< How far a cell's pointed end reaches into the row before.
    double step = 0;   ///< From one row to the next.
};

/// From cell coordinates to the world, on the grids where that is an affine map.
Transform cells_to_world(const Grid& grid) {
    const Vec2 tile = to_vec(grid.tile_size);
    if (grid.orientation == Orientation::isometric) {
        return {tile / 2, {-tile.x / 2, tile.y / 2}, {std::floor(grid.size.y * tile.x / 2), 0}};
    }
    const Vec2 skew = grid.orientation == Orientation::oblique ? to_vec(grid.skew) : Vec2{};
    return {{tile.x, skew.y}, {skew.x, tile.y}, {}};
}

/// From a cell to its `tile_origin`, on those same grids.
Transform cells_to_origins(const Grid& grid) {
    Transform map = cells_to_world(grid);
    map.origin += map.y_axis;
    if (grid.orientation == Orientation::isometric) map.origin.y += map.x_axis.y;
    return map;
}

/// The whole points in `box`, which rounding may have made a hair too small.
Rect points_within(Box box) {
    if (box.empty()) return {};
    box = box.grown({1e-6, 1e-6});
    const Point first = Point{} - floor_to_point(-box.min);
    const Point last = floor_to_point(box.max);
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace

Vec2 Grid::tile_origin(Point cell) const {
    if (!is_staggered(*this)) return cells_to_origins(*this)(to_vec(cell));
    const Stagger rows(*this);
    return rows.turn(rows.corner(rows.turn(cell))) + rows.drop();
}

Point Grid::cell_at(Vec2 world) const {
    if (!is_staggered(*this)) {
        // Dividing last keeps a point on a cell's edge in that cell, whatever the tile size.
        const Transform map = cells_to_world(*this);
        const Vec2 p = world - map.origin;
        return floor_to_point(Vec2{cross(p, map.y_axis), cross(map.x_axis, p)} /
                              cross(map.x_axis, map.y_axis));
    }
    const Stagger rows(*this);
    const Vec2 p = rows.turn(world);
    const Point cell = rows.in_row(floor_to_int(p.y / rows.step), p.x);
    const Vec2 inside = p - rows.corner(cell);
    const bool beside_the_tip = inside.y < rows.slant * std::abs(2 * inside.x / rows.size.x - 1);
    return rows.turn(beside_the_tip ? rows.in_row(cell.y - 1, p.x) : cell);
}

Rect Grid::cells_with_origin_in(Box area) const {
    if (!is_staggered(*this)) return points_within(cells_to_origins(*this).inverse()(area));
    if (area.empty()) return {};
    const Stagger rows(*this);
    const Vec2 pitch{rows.size.x, rows.step};
    const Vec2 first = rows.turn(area.min - rows.drop()) / pitch - Vec2{0.5, 0};
    const Vec2 last = rows.turn(area.max - rows.drop()) / pitch;
    return points_within({rows.turn(first), rows.turn(last)});
}

Box Grid::bounds(Rect cells) const {
    if (!is_staggered(*this)) return cells_to_world(*this)(to_box(cells));
    const Stagger rows(*this);
    const Point first = rows.turn(cells.corner());
    const Point count = rows.turn(cells.size());
    Vec2 corner = rows.corner(first);
    Vec2 extent{count.x * rows.size.x, count.y * rows.step + rows.slant};
    if (count.y > 1) {
        corner.x -= rows.shift(first.y);
        extent.x += rows.size.x / 2;
    }
    return Box::at(rows.turn(corner), rows.turn(extent));
}

Transform Grid::object_to_world() const {
    if (orientation != Orientation::isometric && orientation != Orientation::oblique) return {};
    // On an isometric grid, a cell measures its height along both axes.
    const Point unit{orientation == Orientation::isometric ? tile_size.y : tile_size.x,
                     tile_size.y};
    const Transform map = cells_to_world(*this);
    return {map.x_axis / unit.x, map.y_axis / unit.y, map.origin};
}

}  // namespace sw
