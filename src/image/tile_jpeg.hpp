// The lossy form of an opaque tile.
#pragma once

#include <string>
#include <string_view>

#include "image/pyramid.hpp"

namespace sw {

[[nodiscard]] std::string encode_tile_jpeg(const TilePixels& tile, int quality);
/// False if the bytes are not a JPEG image of a tile's size.
[[nodiscard]] bool decode_tile_jpeg(std::string_view bytes, TilePixels& tile);

}  // namespace sw
