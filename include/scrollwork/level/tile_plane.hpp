#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "scrollwork/core/chunk_grid.hpp"
#include "scrollwork/core/geometry.hpp"
#include "scrollwork/level/cell.hpp"

namespace sw {

/// An endless grid of cells, kept in square chunks. A chunk with no tile takes no memory.
class TilePlane {
public:
    static constexpr int chunk_side = 32;
    /// In reading order.
    using Chunk = std::array<Cell, std::size_t{chunk_side} * chunk_side>;

    [[nodiscard]] static constexpr Point chunk_of(Point cell) {
        return {floor_div(cell.x, chunk_side), floor_div(cell.y, chunk_side)};
    }

    [[nodiscard]] Cell at(Point cell) const;
    /// Allocates only for the first tile of a chunk, and then only beyond what was reserved.
    void set(Point cell, Cell value);
    /// Makes room for this many chunks in all.
    void reserve(std::size_t chunks);

    /// Null where the chunk has never held a tile.
    [[nodiscard]] const Chunk* find_chunk(Point chunk) const;
    /// Those for which `find_chunk` is not null.
    [[nodiscard]] std::span<const Point> chunks() const;

private:
    ChunkGrid<Chunk> chunks_;
};

}  // namespace sw
