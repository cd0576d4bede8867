// How a baked picture is divided into levels and tiles.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"

namespace sw {

inline constexpr int baked_tile_side = 256;
/// A tile is stored with one pixel of each neighbour, so that a smooth filter shows no seam.
inline constexpr int bordered_tile_side = baked_tile_side + 2;

/// A tile with its border. Beyond the picture, its edge repeats.
struct TilePixels {
    static constexpr int count = bordered_tile_side * bordered_tile_side;
    static constexpr int slack = 16;  ///< The decoder writes this many pixels at a time.

    [[nodiscard]] Color* row(int y) { return &colors[y * bordered_tile_side]; }
    [[nodiscard]] const Color* row(int y) const { return &colors[y * bordered_tile_side]; }
    [[nodiscard]] std::span<Color> all() { return {colors.data(), count}; }
    [[nodiscard]] std::span<const Color> all() const { return {colors.data(), count}; }

    std::array<Color, count + slack> colors;
};

struct PyramidTile {
    int level = 0;
    Point at;  ///< Its column and row.

    friend constexpr bool operator==(PyramidTile, PyramidTile) = default;
    /// The tile that covers this one, `steps` levels coarser.
    [[nodiscard]] constexpr PyramidTile above(int steps) const {
        return {level + steps, {at.x >> steps, at.y >> steps}};
    }
};

/// `size` divided by two `times` over, rounded up.
[[nodiscard]] constexpr Point halved(Point size, int times) {
    return {((size.x - 1) >> times) + 1, ((size.y - 1) >> times) + 1};
}

/// The levels of a picture. Tiles are numbered from the coarsest level, each in reading order.
class Pyramid {
public:
    /// Each side must be from 1 to `max_baked_side`.
    explicit constexpr Pyramid(Point size) : size_(size) {
        while (tiles(top_) != Point{1, 1}) ++top_;
        for (int level = top_; level >= 0; --level) {
            first_[level] = tile_count_;
            tile_count_ += tiles(level).x * tiles(level).y;
        }
    }

    /// The level that is one tile.
    [[nodiscard]] constexpr int top() const { return top_; }
    [[nodiscard]] constexpr Point size(int level = 0) const { return halved(size_, level); }
    /// Columns and rows.
    [[nodiscard]] constexpr Point tiles(int level) const { return halved(size_, level + 8); }
    [[nodiscard]] constexpr int tile_count() const { return tile_count_; }
    [[nodiscard]] constexpr int number(PyramidTile tile) const {
        return first_[tile.level] + tile.at.y * tiles(tile.level).x + tile.at.x;
    }
    /// The pixels of its level that a tile holds, without its border.
    [[nodiscard]] constexpr Rect area(PyramidTile tile) const {
        const Point corner = tile.at * baked_tile_side;
        const Point rest = size(tile.level) - corner;
        return {corner.x, corner.y, std::min(rest.x, baked_tile_side),
                std::min(rest.y, baked_tile_side)};
    }

private:
    Point size_;
    int top_ = 0;
    int tile_count_ = 0;
    std::array<int, 11> first_{};
};

}  // namespace sw
