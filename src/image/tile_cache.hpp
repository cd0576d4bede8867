#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "image/tile_loader.hpp"

namespace sw {

/// Decides which tiles are in a fixed number of slots. It works in rounds, one a frame: all that
/// is wanted is named, most urgent first, and what has gone unwanted for longest makes room.
class TileCache {
public:
    using Upload = std::function<void(int slot, const TilePixels& pixels)>;

    /// The sources that it is given must outlast it.
    TileCache(int capacity, int workers, TexelOrder order, Upload upload);

    /// Loads a tile now, for good.
    void pin(TileKey key);

    void begin_round();
    /// Keeps a tile or asks for it, or what replaces it if it is damaged. False if the cache is too
    /// full.
    bool want(TileKey key);
    /// Loads a tile that was wanted in this round, however long that takes.
    void require(TileKey key);
    /// The same without waiting for a fetch: it loads the nearest level that has come.
    void require_nearest(TileKey key);
    /// Hands the round's requests to the loader, and uploads up to `budget` tiles that it has
    /// ready.
    void serve(int budget);

    /// A tile's slot, or one of the negative values of `TileSource`. Using it delays its eviction.
    [[nodiscard]] int use(TileKey key);

    [[nodiscard]] int capacity() const { return static_cast<int>(slots_.size()); }
    /// The slots that are not pinned.
    [[nodiscard]] int room() const { return capacity() - pinned_; }
    [[nodiscard]] int held() const { return held_; }
    [[nodiscard]] std::int64_t uploaded() const { return uploaded_; }
    [[nodiscard]] std::int64_t dropped() const { return dropped_; }

private:
    struct Slot {
        TileKey key;
        std::int64_t used = 0;  ///< In which round.
    };

    void take(const TileLoader::Request& request);

    Upload upload_;
    std::vector<Slot> slots_;
    std::vector<TileKey> wishes_;
    std::int64_t round_ = 1;
    int wanted_ = 0;
    int pinned_ = 0;
    int held_ = 0;
    std::int64_t uploaded_ = 0;
    std::int64_t dropped_ = 0;
    TileLoader loader_;
};

}  // namespace sw
