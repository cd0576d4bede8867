#pragma once

#include <memory>
#include <span>

#include "image/pyramid.hpp"

namespace sw {

/// The rows of one level that a bake still needs: those being cut, and those being filled.
class RowBand {
public:
    explicit RowBand(Point size);

    [[nodiscard]] std::span<Color> row(int y);
    /// Copies a tile and its border. Pixels that cannot be seen lose their colour.
    /// Returns whether any can be seen.
    bool cut(Point at, TilePixels& tile);
    /// Fills the quarter of a tile that a tile of the next finer level shrinks to.
    void take_half(Point finer_at, const TilePixels& finer);

private:
    static constexpr int most_rows = bordered_tile_side + baked_tile_side;

    Point size_;
    // Left as it comes, so that a header that lies about its size costs no memory.
    std::unique_ptr<Color, void (*)(void*)> pixels_;
};

/// Averages each 2 x 2 pixels of two rows, weighted by alpha so that no edge turns dark.
void halve_rows(const Color* upper, const Color* lower, std::span<Color> half);

}  // namespace sw
