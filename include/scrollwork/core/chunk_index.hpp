// Internal: it is here because a `TilePlane` holds one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw::detail {

/// Numbers the chunks of an endless grid that are in use 0, 1, 2..., and finds them by position.
class ChunkIndex {
public:
    static constexpr std::uint32_t absent = 0xffffffff;

    [[nodiscard]] std::uint32_t find(Point chunk) const {
        return slots_.empty() ? absent : slots_[slot_of(chunk)].number;
    }
    /// Gives an absent chunk the next number.
    void add(Point chunk);
    /// Removes a chunk that is present; the last chunk takes over its number.
    void remove(Point chunk);
    /// Makes room, so that `add` allocates nothing until there are `count` chunks.
    void reserve(std::size_t count);
    void clear();
    /// By number.
    [[nodiscard]] std::span<const Point> positions() const { return positions_; }

private:
    struct Slot {
        Point chunk;
        std::uint32_t number = absent;
    };

    [[nodiscard]] std::size_t home_of(Point chunk) const {
        const auto x = static_cast<std::uint32_t>(chunk.x);
        const auto y = static_cast<std::uint32_t>(chunk.y);
        const std::uint64_t hash = x * 0x9e3779b97f4a7c15 + y * 0xc2b2ae3d27d4eb4f;
        return static_cast<std::size_t>(hash >> shift_);
    }
    [[nodiscard]] std::size_t slot_of(Point chunk) const {
        std::size_t at = home_of(chunk);
        while (slots_[at].number != absent && slots_[at].chunk != chunk) {
            at = (at + 1) & (slots_.size() - 1);
        }
        return at;
    }

    std::vector<Slot> slots_;  // Open addressing: a power of two, at most half full.
    std::vector<Point> positions_;
    int shift_ = 0;
};

}  // namespace sw::detail
