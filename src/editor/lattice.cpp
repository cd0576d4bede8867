#include "editor/lattice.hpp"

#include <array>

#include "stage/ground_roles.hpp"

namespace sw::editor {
namespace {

bool has_shifted_rows(const Grid& grid) {
    return grid.orientation == Orientation::staggered || grid.orientation == Orientation::hexagonal;
}

bool nearly_same(const Transform& a, const Transform& b) {
    return length(a.x_axis - b.x_axis) + length(a.y_axis - b.y_axis) < 1e-6;
}

}  // namespace

// Both go through halves: a shifted row or column lies half a cell further along.

Point to_lattice(const Grid& grid, Point cell) {
    if (!has_shifted_rows(grid)) return cell;
    const auto half_shift = [&](int line) { return grid.stagger_even ? -(line & 1) : line & 1; };
    const Point halves = grid.stagger_x ? Point{cell.x, 2 * cell.y + half_shift(cell.x)}
                                        : Point{2 * cell.x + half_shift(cell.y), cell.y};
    return {(halves.x + halves.y) / 2, (halves.y - halves.x) / 2};
}

Point from_lattice(const Grid& grid, Point place) {
    if (!has_shifted_rows(grid)) return place;
    const Point halves{place.x - place.y, place.x + place.y};
    const auto whole = [&](int count) { return floor_div(count + (grid.stagger_even ? 1 : 0), 2); };
    return grid.stagger_x ? Point{halves.x, whole(halves.y)} : Point{whole(halves.x), halves.y};
}

std::span<const Point> side_steps(const Grid& grid) {
    // Hexagons in shifted columns take the first six, and those in shifted rows the last six.
    static constexpr std::array<Point, 8> steps{
        {{1, 1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}};
    if (grid.orientation != Orientation::hexagonal) return std::span(steps).subspan(2, 4);
    return std::span(steps).subspan(grid.stagger_x ? 0 : 2, 6);
}

std::vector<Point> line_of_cells(const Grid& grid, Point from, Point to) {
    const Point start = to_lattice(grid, from);
    const Point way = to_lattice(grid, to) - start;
    const int count = std::max(std::abs(way.x), std::abs(way.y));
    // Of the two diagonals, hexagons touch along only one.
    const bool takes_corners = grid.orientation == Orientation::hexagonal &&
                               ((way.x > 0) == (way.y > 0)) != grid.stagger_x;
    std::vector<Point> cells{from};
    Point last = start;
    for (int i = 1; i <= count; ++i) {
        const Point next = start + floor_to_point(to_vec(way) * i / count + Vec2{0.5, 0.5});
        if (takes_corners && next.x != last.x && next.y != last.y) {
            cells.push_back(from_lattice(grid, {next.x, last.y}));
        }
        cells.push_back(from_lattice(grid, last = next));
    }
    return cells;
}

Rect block_between(Point one, Point other) {
    return merged(Rect{one.x, one.y, 1, 1}, Rect{other.x, other.y, 1, 1});
}

std::vector<Vec2> cell_outline(const Grid& grid, Point cell) {
    std::vector<Vec2> corners = cell_corners(grid);
    for (Vec2& corner : corners) corner += grid.tile_origin(cell);
    return corners;
}

Vec2 cell_middle(const Grid& grid, Point cell) {
    return grid.bounds({cell.x, cell.y, 1, 1}).center();
}

Transform flip_transform(Orientation orientation, Cell cell) {
    return TileFrame{}.placed(cell, orientation);
}

Cell flipped(Orientation orientation, Cell cell, Flip flip) {
    if (cell.empty()) return cell;
    if (flip == Flip::horizontal || flip == Flip::vertical) {
        // Mirrors apply last, but for the turns of hexagons.
        const std::uint32_t bit =
            flip == Flip::horizontal ? Cell::flip_horizontal : Cell::flip_vertical;
        if (orientation != Orientation::hexagonal) return {cell.bits ^ bit};
    }
    const double turn = orientation == Orientation::hexagonal ? 60 : 90;
    const std::array changes{Transform::scaling({-1, 1}), Transform::scaling({1, -1}),
                             Transform::rotation(turn), Transform::rotation(-turn)};
    const Transform wanted =
        changes[static_cast<std::size_t>(flip)] * flip_transform(orientation, cell);
    for (std::uint32_t flips = 0; flips < 16; ++flips) {
        const Cell candidate{flips * Cell::turn_120 | cell.gid()};
        // Both turns together are the same as both mirrors, which is how Tiled writes it.
        if (candidate.has(Cell::flip_diagonal) && candidate.has(Cell::turn_120)) continue;
        if (nearly_same(flip_transform(orientation, candidate), wanted)) return candidate;
    }
    return cell;
}

Point flipped(const Grid& grid, Point step, Flip flip) {
    const auto [x, y] = step;
    const bool upright =
        grid.orientation == Orientation::orthogonal || grid.orientation == Orientation::oblique;
    if (flip == Flip::horizontal) return upright ? Point{-x, y} : Point{y, x};
    if (flip == Flip::vertical) return upright ? Point{x, -y} : Point{-y, -x};
    const bool clockwise = flip == Flip::clockwise;
    if (grid.orientation != Orientation::hexagonal) return clockwise ? Point{-y, x} : Point{y, -x};
    if (grid.stagger_x) return clockwise ? Point{x - y, x} : Point{y, y - x};
    return clockwise ? Point{-y, x + y} : Point{x + y, -x};
}

}  // namespace sw::editor
