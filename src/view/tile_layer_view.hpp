#pragma once

#include <bitset>
#include <functional>

#include "core/chunk_window.hpp"
#include "gfx/draw_list.hpp"
#include "view/as_exported.hpp"
#include "view/tile_art.hpp"
#include "view/tile_shuffle.hpp"

namespace sw {

/// Draws a tile layer in one call, from a ring of chunks on the GPU that follows the view.
class TileLayerView {
public:
    using FindChunk = std::function<const TilePlane::Chunk*(Point)>;

    /// `chunks` are those that hold tiles at first.
    TileLayerView(const Grid& grid, TileArt& art, Device& device, std::span<const Point> chunks,
                  FindChunk find_chunk, TileShuffle shuffle, const TileSlip& slip);

    void draw(DrawList& list, Vec2 offset, Color tint);
    void refresh(Point chunk);
    /// Builds every chunk again when it is next drawn.
    void forget() { window_ = {}; }
    [[nodiscard]] std::size_t chunks_built() const { return chunks_built_; }

private:
    static constexpr int max_ring_chunks = 128;  // A side.

    [[nodiscard]] Rect fit_ring(Rect chunks);
    [[nodiscard]] std::size_t place_of(Point chunk) const;
    void build(Point chunk);
    void find_filled();

    const Grid& grid_;
    TileArt& art_;
    FindChunk find_chunk_;
    TileShuffle shuffle_;
    TileSlip slip_;
    Texture ring_;
    int max_side_;
    Rect extent_;  // Of the chunks that may hold tiles.
    ChunkWindow window_;
    std::bitset<std::size_t{max_ring_chunks} * max_ring_chunks> blank_;  // By place in the ring.
    Rect filled_;  // The cells of the window's chunks that hold tiles.
    Box reach_;    // Of the tiles met so far, which is often far less than the level's widest.
    std::uint32_t pages_ = 1;
    std::size_t chunks_built_ = 0;
};

}  // namespace sw
