// What an object takes from its template and its tile, other than properties.
#pragma once

#include <cstdint>

#include "scrollwork/level/level.hpp"

namespace sw::tiled {

/// Sets the members that are not the object's own.
void take_from_template(Object& object, const Object& base);

/// Makes it a tile object, with the tile's size and class if it has none. Gives what the tileset
/// says about the tile, if anything.
const Tile* take_from_tile(Object& object, TileId tile);

/// One more than the highest id of its tiles; at least 1.
[[nodiscard]] std::int64_t id_count(const Tileset& tileset);

}  // namespace sw::tiled
