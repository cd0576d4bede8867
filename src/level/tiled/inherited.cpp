#include "level/tiled/inherited.hpp"

#include <algorithm>

namespace sw::tiled {

void take_from_template(Object& object, const Object& base) {
    const Object::Own& own = object.own;
    if (!own.name) object.name = base.name;
    if (!own.class_name) object.class_name = base.class_name;
    if (!own.size) object.size = base.size;
    if (!own.rotation) object.rotation = base.rotation;
    if (!own.opacity) object.opacity = base.opacity;
    if (!own.visible) object.visible = base.visible;
    if (!own.cell) object.cell = base.cell;
    if (!own.shape) {
        object.shape = base.shape;
        object.points = base.points;
        object.text = base.text;
    }
}

const Tile* take_from_tile(Object& object, TileId tile) {
    object.shape = Shape::tile;
    if (tile.tileset == nullptr) return nullptr;
    const Rect area = tile.tileset->picture(tile.id).area;
    const Point size = area.empty() ? tile.tileset->tile_size : area.size();
    if (object.size.x == 0) object.size.x = size.x;
    if (object.size.y == 0) object.size.y = size.y;
    const Tile* entry = tile.tileset->find(tile.id);
    if (entry != nullptr && object.class_name.empty()) object.class_name = entry->class_name;
    return entry;
}

std::int64_t id_count(const Tileset& tileset) {
    const Point sheet = tileset.sheet_size();
    const std::int64_t listed = tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first;
    return std::max(std::int64_t{sheet.x} * sheet.y, listed + 1);
}

}  // namespace sw::tiled
