#include "view/tile_walk.hpp"

#include "core/chunk_window.hpp"

namespace sw {
namespace {

TileWalk with_origins(const Grid& grid, const TileSteps<Point>& cells, Point count) {
    const Vec2 first = grid.tile_origin(cells.first);
    const auto step = [&](Point by) { return grid.tile_origin(cells.first + by) - first; };
    return {cells,
            {first, step(cells.across), step(cells.down), step(cells.down_two)},
            count.x,
            count.y};
}

/// Row by row, starting at the corner that the render order names.
TileWalk walk_rows(const Grid& grid, Rect cells) {
    const RenderOrder order = grid.render_order;
    const bool leftwards = order == RenderOrder::left_down || order == RenderOrder::left_up;
    const bool upwards = order == RenderOrder::right_up || order == RenderOrder::left_up;
    const Point first{leftwards ? cells.right() - 1 : cells.x,
                      upwards ? cells.bottom() - 1 : cells.y};
    const Point down{0, upwards ? -1 : 1};
    return with_origins(grid, {first, {leftwards ? -1 : 1, 0}, down, down * 2}, cells.size());
}

/// The steps that go left to right, and top to bottom, on the screen.
TileSteps<Point> screen_steps(const Grid& grid) {
    if (grid.orientation == Orientation::isometric) return {{}, {1, -1}, {1, 0}, {1, 1}};
    if (!grid.stagger_x) return {{}, {1, 0}, {0, 1}, {0, 2}};
    // Each row is drawn in two passes: first the columns that are not shifted down.
    return {{grid.stagger_even ? 1 : 0, 0}, {2, 0}, {1, 0}, {0, 1}};
}

}  // namespace

TileWalk walk_over(const Grid& grid, Rect cells, Box origins) {
    cells = intersection(cells, grid.cells_with_origin_in(origins));
    if (cells.empty()) return {};
    if (grid.orientation == Orientation::orthogonal || grid.orientation == Orientation::oblique) {
        return walk_rows(grid, cells);
    }

    const Box held = grid.bounds(cells).grown({2, 2});
    const Box wanted{{std::max(origins.min.x, held.min.x), std::max(origins.min.y, held.min.y)},
                     {std::min(origins.max.x, held.max.x), std::min(origins.max.y, held.max.y)}};
    TileSteps<Point> steps = screen_steps(grid);
    const TileSteps<Vec2> at = with_origins(grid, steps, {}).origins;
    const Vec2 period{std::max(at.across.x, 1.0), std::max(at.down_two.y, 1.0)};
    const Rect pairs =
        chunks_touching((wanted + -at.first).grown({std::abs(at.down.x), 0}), period);
    steps.first = steps.first + steps.across * pairs.x + steps.down_two * pairs.y;
    return with_origins(grid, steps, {pairs.width, 2 * pairs.height});
}

}  // namespace sw
