#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "image/tile_store.hpp"

namespace sw {

/// What one thread needs for reading tiles.
struct TileWorkspace {
    TileDecoder decoder;
    std::unique_ptr<TilePixels> neighbour = std::make_unique<TilePixels>();
};

/// A baked picture that is being streamed.
struct TileSource {
    // In `slots`, for a tile that has none.
    static constexpr std::int16_t absent = -1;
    static constexpr std::int16_t blank = -2;
    static constexpr std::int16_t damaged = -3;

    TileSource(TileStore opened, bool repeats_x, bool repeats_y);

    /// Whether all that `read` takes for this tile has come. See `ByteStore::is_ready`.
    [[nodiscard]] bool is_ready(PyramidTile tile) const;
    /// Where the picture repeats, a tile at its edge gets its border from the far side.
    [[nodiscard]] bool read(PyramidTile tile, TileWorkspace& workspace, TilePixels& pixels,
                            TexelOrder order) const;

    TileStore store;
    bool wraps_x;
    bool wraps_y;

    // No worker touches these.
    std::vector<std::int16_t> slots;  ///< Where each tile is in the cache.
    std::optional<PyramidTile> first_damage;
};

/// One tile of one source.
struct TileKey {
    TileSource* source = nullptr;
    PyramidTile tile;

    friend bool operator==(TileKey, TileKey) = default;
    [[nodiscard]] int number() const { return source->store.pyramid().number(tile); }
    [[nodiscard]] std::int16_t& slot() const { return source->slots[number()]; }
    /// Whether it can be shown as it is: it is in the cache, or blank.
    [[nodiscard]] bool is_settled() const { return slot() >= 0 || slot() == TileSource::blank; }
    [[nodiscard]] bool is_top() const { return tile.level == source->store.pyramid().top(); }
    [[nodiscard]] TileKey parent() const { return {source, tile.above(1)}; }
};

}  // namespace sw
