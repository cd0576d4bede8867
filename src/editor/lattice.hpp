// Cells as a lattice, in which the same step leads to the same neighbour from every cell. Only on
// staggered and hexagonal grids does it differ from columns and rows: there x runs down to the
// right and y down to the left, as on an isometric grid.
#pragma once

#include <span>
#include <vector>

#include "scrollwork/level/cell.hpp"
#include "scrollwork/level/grid.hpp"

namespace sw::editor {

[[nodiscard]] Point to_lattice(const Grid& grid, Point cell);
[[nodiscard]] Point from_lattice(const Grid& grid, Point place);

/// The steps to the cells that share a side with one.
[[nodiscard]] std::span<const Point> side_steps(const Grid& grid);

/// The cells from one to another, both included, each touching the last.
[[nodiscard]] std::vector<Point> line_of_cells(const Grid& grid, Point from, Point to);

/// The block that has those two cells at its corners.
[[nodiscard]] Rect block_between(Point one, Point other);

/// The corners of a cell in the world.
[[nodiscard]] std::vector<Vec2> cell_outline(const Grid& grid, Point cell);
[[nodiscard]] Vec2 cell_middle(const Grid& grid, Point cell);

/// A mirroring, or a turn by a quarter, or by a sixth on a hexagonal grid.
enum class Flip { horizontal, vertical, clockwise, anticlockwise };

/// What a cell's flips do to its picture, about its middle.
[[nodiscard]] Transform flip_transform(Orientation orientation, Cell cell);
/// A cell whose picture has been flipped so on the screen.
[[nodiscard]] Cell flipped(Orientation orientation, Cell cell, Flip flip);
/// The same for a step in the lattice.
[[nodiscard]] Point flipped(const Grid& grid, Point step, Flip flip);

}  // namespace sw::editor
