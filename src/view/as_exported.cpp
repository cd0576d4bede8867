#include "view/as_exported.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/chunk_window.hpp"

namespace sw {
namespace {

/// What Tiled notes about the tiles of some layers.
struct Painted {
    void add(const Level& level, const TilePlane& cells) {
        constexpr int side = TilePlane::chunk_side;
        for (const Point position : cells.chunks()) {
            const TilePlane::Chunk& chunk = *cells.find_chunk(position);
            for (int i = 0; i < side * side; ++i) {
                if (chunk[i].empty()) continue;
                const Point cell = position * side + Point{i % side, i / side};
                blocks = merged(blocks, Rect{cell.x & ~15, cell.y & ~15, 16, 16});
                area = merged(area, level.grid.bounds({cell.x, cell.y, 1, 1}));
                tilesets.insert(find_tile(level, chunk[i].gid()).tileset);
            }
        }
        tilesets.erase(nullptr);
    }

    Rect blocks;  ///< Tiled keeps cells in blocks of 16 x 16.
    Box area = Box::none();
    std::set<const Tileset*> tilesets;
};

/// Where Tiled starts to look for a layer's tiles: before its blocks, by as much as tiles overhang.
Vec2 start_of_drawing(const Grid& grid, const Painted& painted) {
    int side = 0;
    Point offset;
    for (const Tileset* tileset : painted.tilesets) {
        side = std::max({side, tileset->tile_size.x, tileset->tile_size.y});
        for (const auto& [id, tile] : tileset->tiles) {
            side = std::max({side, tile.image.size.x, tile.image.size.y});
        }
        offset = {std::max(offset.x, tileset->offset.x), std::max(offset.y, tileset->offset.y)};
    }
    const Vec2 overhang{std::max(0.0, 1.0 * offset.x + side - grid.tile_size.x), 1.0 * offset.y};
    return grid.bounds(painted.blocks).min - overhang;
}

}  // namespace

TileSlip::TileSlip(const Level& level, const TilePlane& cells) {
    const Grid& grid = level.grid;
    const bool odd_diamonds = grid.orientation == Orientation::isometric &&
                              (grid.tile_size.x % 2 != 0 || grid.tile_size.y % 2 != 0);
    const bool odd_columns =
        grid.orientation == Orientation::hexagonal && grid.stagger_x && grid.hex_side % 2 != 0;
    if (!odd_diamonds && !odd_columns) return;
    Painted painted;
    painted.add(level, cells);
    if (painted.blocks.empty()) return;
    const Vec2 start = start_of_drawing(grid, painted);
    if (odd_diamonds) {
        follow_diamonds(grid, start);
    } else {
        follow_columns(grid, start);
        reach_ = {std::abs(at({painted.blocks.right(), 0}).x), 0};
    }
}

void TileSlip::follow_columns(const Grid& grid, Vec2 start) {
    const double pitch = grid.tile_origin({1, 0}).x - grid.tile_origin({0, 0}).x;
    const int column = floor_to_int((start.x - (pitch - grid.hex_side)) / pitch);
    const bool shifted = (column % 2 == 0) == grid.stagger_even;
    first_column_ = shifted ? column - 1 : column;
    per_two_columns_ = (grid.tile_size.x & ~1) + grid.hex_side - 2 * pitch;
}

void TileSlip::follow_diamonds(const Grid& grid, Vec2 start) {
    const Vec2 half = to_vec({grid.tile_size.x / 2, grid.tile_size.y / 2});
    Point cell = grid.cell_at(start);
    Vec2 pen = grid.tile_origin(cell) + Vec2{grid.tile_size.x / 2.0 - half.x, 0};
    const bool upper = pen.y - start.y > half.y;
    const bool left = start.x - pen.x < half.x;
    if (upper) {
        cell = cell - (left ? Point{1, 0} : Point{0, 1});
        pen += Vec2{left ? -half.x : half.x, -half.y};
    }
    const bool shifted = upper != left;
    for (int row = 0; row < 2; ++row) {
        by_row_[(cell.x + cell.y) & 1] = Vec2{std::trunc(pen.x), pen.y} - grid.tile_origin(cell);
        cell = cell + (shifted ? Point{0, 1} : Point{1, 0});
        pen += Vec2{shifted ? -half.x : half.x, grid.tile_size.y / 2.0};
    }
    reach_ = {2, 2};
}

Vec2 TileSlip::at(Point cell) const {
    return by_row_[(cell.x + cell.y) & 1] +
           Vec2{floor_div(cell.x - first_column_, 2) * per_two_columns_, 0};
}

void TileSlip::apply(TileWalk& walk) const {
    const TileSteps<Point>& cells = walk.cells;
    const Vec2 first = at(cells.first);
    walk.origins.first += first;
    walk.origins.across += at(cells.first + cells.across) - first;
    walk.origins.down += at(cells.first + cells.down) - first;
    walk.origins.down_two += at(cells.first + cells.down_two) - first;
}

Box exported_bounds(const Level& level) {
    const Box bounds = level_bounds(level);
    if (!level.infinite || level.grid.orientation != Orientation::isometric) return bounds;
    Painted painted;
    for (const FlatLayer& flat : flatten(level)) {
        if (const auto* tiles = std::get_if<TileLayer>(&flat.layer->content)) {
            painted.add(level, tiles->cells);
        }
    }
    // Tiled takes the left edge of such a map from the formula for its top edge.
    const Rect blocks = painted.blocks.empty() ? Rect{0, 0, 1, 1} : painted.blocks;
    const Box frame = level.grid.bounds(blocks);
    const double left = (blocks.x + blocks.y) * (level.grid.tile_size.x / 2.0);
    const Vec2 shift{left - std::floor(frame.min.x), 0};
    const bool holds_all = merged(frame + shift, painted.area) == frame + shift;
    return holds_all ? bounds + shift : bounds;
}

double exported_opacity(double opacity) {
    return (std::floor(opacity * 256) - 0.5) / 255;
}

Vec2 exported_nudge(const Transform& placed, Vec2 picture_size) {
    constexpr Vec2 painters_nudge{1.0 / 128, 1.0 / 128};
    // A slanted picture meets no ties, so it is best left exactly where it is.
    if (placed.x_axis.x * placed.x_axis.y != 0) return -painters_nudge;
    const Vec2 onwards = normalized(placed.x_axis) + normalized(placed.y_axis);
    if (Vec2{length(placed.x_axis), length(placed.y_axis)} != picture_size) {
        return onwards * painters_nudge - painters_nudge;
    }
    return to_vec(floor_to_point(placed.origin * onwards + Vec2{0.5, 0.5})) * onwards -
           placed.origin;
}

}  // namespace sw
