#include "image/tile_store.hpp"

#include <fmt/format.h>

#include "core/chunk_window.hpp"

namespace sw {

TileStore::TileStore(std::unique_ptr<ByteStore> bytes, Place place)
    : bytes_(std::move(bytes)),
      place_(std::move(place)),
      index_(read_index(*bytes_, place_)),
      pyramid_(index_.size) {}

bool TileStore::is_whole() const {
    char last = 0;
    return bytes_->read(index_.file_bytes - 1, {&last, 1});
}

bool TileStore::is_ready(int number) const {
    const TileEntry& entry = index_.entries[number];
    return bytes_->is_ready(entry.offset, entry.size);
}

bool TileStore::read(PyramidTile tile, TileDecoder& decoder, TilePixels& pixels,
                     TexelOrder order) const {
    const TileEntry& entry = index_.entries[pyramid_.number(tile)];
    if (entry.size == 0) {
        pixels.colors.fill(Color::transparent());
        return true;
    }
    if (entry.size > max_tile_bytes) return false;
    const std::span<char> bytes = decoder.input(entry.size);
    return bytes_->read(entry.offset, bytes) && baked_checksum(bytes) == entry.checksum &&
           decoder.decode(bytes, pixels, order);
}

Image TileStore::read(Rect area, int level) const {
    Image image(area.size());
    const Point size = pyramid_.size(level);
    const Rect held = intersection(area, {0, 0, size.x, size.y});
    if (held.empty()) return image;
    TileDecoder decoder;
    const auto pixels = std::make_unique<TilePixels>();
    const Box centers = to_box(held).grown({-0.5, -0.5});
    for_each_point(chunks_touching(centers, {baked_tile_side, baked_tile_side}), [&](Point at) {
        if (!read({level, at}, decoder, *pixels)) throw Error(damage({level, at}));
        const Rect whole = pyramid_.area({level, at});
        const Rect part = intersection(whole, held);
        for (int y = part.y; y < part.bottom(); ++y) {
            std::copy_n(pixels->row(y - whole.y + 1) + (part.x - whole.x + 1), part.width,
                        &image.at(part.x - area.x, y - area.y));
        }
    });
    return image;
}

void TileStore::verify() const {
    TileDecoder decoder;
    const auto pixels = std::make_unique<TilePixels>();
    for (int level = pyramid_.top(); level >= 0; --level) {
        const Point tiles = pyramid_.tiles(level);
        for_each_point({0, 0, tiles.x, tiles.y}, [&](Point at) {
            if (!read({level, at}, decoder, *pixels)) throw Error(damage({level, at}));
        });
    }
}

Problem TileStore::damage(PyramidTile tile) const {
    const Point corner = tile.at * (baked_tile_side << tile.level);
    return {place_, fmt::format("the tile at {}, {} of level {} is damaged or cut off; copy or "
                                "bake the picture again",
                                corner.x, corner.y, tile.level)};
}

BakedImage::BakedImage(const std::filesystem::path& file)
    : BakedImage(open_byte_store(file), {file}) {}

BakedImage::BakedImage(std::unique_ptr<ByteStore> bytes, const Place& place)
    : store_(std::make_shared<const TileStore>(std::move(bytes), place)) {}

int BakedImage::level_count() const {
    return store_->pyramid().top() + 1;
}

Point BakedImage::size(int level) const {
    if (level < 0 || level >= level_count()) {
        throw Error(store_->place(), fmt::format("the picture has levels 0 to {}, not {}",
                                                 level_count() - 1, level));
    }
    return store_->pyramid().size(level);
}

Image BakedImage::read(Rect area, int level) const {
    (void)size(level);
    return store_->read(area, level);
}

}  // namespace sw
