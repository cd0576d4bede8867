#pragma once

#include <cstdint>

namespace sw {

/// What a cell of a tile layer or a tile object shows: a tile's global id and its flips, in the
/// bits that Tiled uses. Flips apply in this order: diagonal, horizontal, vertical.
struct Cell {
    static constexpr std::uint32_t flip_horizontal = 1U << 31;
    static constexpr std::uint32_t flip_vertical = 1U << 30;
    static constexpr std::uint32_t flip_diagonal = 1U << 29;  ///< On hexagonal grids: turn by 60.
    static constexpr std::uint32_t turn_120 = 1U << 28;       ///< On hexagonal grids only.
    static constexpr std::uint32_t gid_mask = turn_120 - 1;

    std::uint32_t bits = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    /// 0 where there is no tile.
    [[nodiscard]] constexpr std::uint32_t gid() const { return bits & gid_mask; }
    [[nodiscard]] constexpr std::uint32_t flips() const { return bits & ~gid_mask; }
    [[nodiscard]] constexpr bool empty() const { return gid() == 0; }
    [[nodiscard]] constexpr bool has(std::uint32_t flip) const { return (bits & flip) != 0; }
};

}  // namespace sw
