#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "scrollwork/core/chunk_index.hpp"
#include "scrollwork/core/geometry.hpp"
#include "scrollwork/level/cell.hpp"

namespace sw {

/// An endless grid of cells, kept in square chunks. A chunk with no tile takes no memory.
class TilePlane {
public:
    static constexpr int chunk_side = 32;
    /// In reading order.
    using Chunk = std::array<Cell, std::size_t{chunk_side} * chunk_side>;

    TilePlane() = default;
    /// The block of `size` cells at the origin that `fill` writes, all of them, in reading order.
    /// They are sorted into chunks where they lie, so a huge layer is never in memory twice.
    TilePlane(Point size, const std::function<void(std::span<Cell>)>& fill);
    TilePlane(const TilePlane& other);
    TilePlane(TilePlane&&) noexcept = default;
    TilePlane& operator=(const TilePlane& other) { return *this = TilePlane(other); }
    TilePlane& operator=(TilePlane&&) noexcept = default;
    ~TilePlane() = default;

    [[nodiscard]] static constexpr Point chunk_of(Point cell) {
        return {floor_div(cell.x, chunk_side), floor_div(cell.y, chunk_side)};
    }

    [[nodiscard]] Cell at(Point cell) const;
    /// Allocates only for the first tile of a chunk, and then only beyond what was reserved.
    void set(Point cell, Cell value);
    /// Sets every cell of `area` from `values`, which are in reading order.
    void set(Rect area, std::span<const Cell> values);
    /// Makes room for this many chunks in all.
    void reserve(std::size_t chunks);

    /// Null where the chunk has never held a tile. Chunks do not move when others are added.
    [[nodiscard]] const Chunk* find_chunk(Point chunk) const {
        const std::uint32_t number = index_.find(chunk);
        return number == detail::ChunkIndex::absent ? nullptr : slots_[number];
    }
    /// Those for which `find_chunk` is not null.
    [[nodiscard]] std::span<const Point> chunks() const { return index_.positions(); }
    /// No cell has ever held a higher one.
    [[nodiscard]] std::uint32_t highest_gid() const { return highest_gid_; }
    [[nodiscard]] static std::uint32_t highest_gid(const Chunk& chunk);

private:
    struct Release {
        std::size_t bytes;
        void operator()(Chunk* block) const;
    };

    Chunk* add_block(std::size_t chunks);
    Chunk& add_chunk(Point chunk);
    void set_run(Point first, std::span<const Cell> values);

    detail::ChunkIndex index_;
    std::vector<Chunk*> slots_;  // By the index's numbers; spare ones follow, uninitialised.
    std::vector<std::unique_ptr<Chunk, Release>> blocks_;
    std::uint32_t highest_gid_ = 0;
};

}  // namespace sw
