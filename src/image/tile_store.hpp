#pragma once

#include <memory>

#include "image/baked_format.hpp"
#include "image/tile_codec.hpp"

namespace sw {

/// The tiles of an open baked picture. Several threads may read them at once.
class TileStore {
public:
    /// Reads the index. Errors name `place`.
    TileStore(std::unique_ptr<ByteStore> bytes, Place place);

    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] const Pyramid& pyramid() const { return pyramid_; }
    /// Whether the file is as long as its header says.
    [[nodiscard]] bool is_whole() const;
    [[nodiscard]] bool is_blank(int number) const { return index_.entries[number].size == 0; }
    /// See `ByteStore::is_ready`.
    [[nodiscard]] bool is_ready(int number) const;

    /// False if the tile is damaged or missing.
    [[nodiscard]] bool read(PyramidTile tile, TileDecoder& decoder, TilePixels& pixels,
                            TexelOrder order = {}) const;
    /// A part of a level. Throws if a tile is damaged.
    [[nodiscard]] Image read(Rect area, int level) const;
    /// Reads every tile, and throws if one is damaged.
    void verify() const;
    /// Says which tile is damaged.
    [[nodiscard]] Problem damage(PyramidTile tile) const;

private:
    std::unique_ptr<ByteStore> bytes_;
    Place place_;
    BakedIndex index_;
    Pyramid pyramid_;
};

}  // namespace sw
