#include "stage/live_ground.hpp"

#include "scrollwork/stage/stage.hpp"

namespace sw {

LiveGround::LiveGround(const Stage& stage, const TileOverlay& tiles)
    : ground_(stage.level(),
              {.role_names = stage.settings().role_names,
               .is_live = [&stage](const Object& object) { return stage.is_spawned(object); },
               .cell_at = [&stage](int layer, Point cell) { return stage.tile(layer, cell); },
               .differs_in = [&](int layer, Rect chunks) { return tiles.any_in(layer, chunks); }}),
      watcher_(stage) {}

bool LiveGround::set_tile(TileOverlay& tiles, int layer, Point cell, Cell value) {
    const std::uint64_t before = tiles.hash();
    if (!tiles.set(layer, cell, value)) return false;
    if (tiles.hash() == before) return true;
    ground_.cells_changed(layer, {cell.x, cell.y, 1, 1});
    // The watcher would name the whole chunk; it only needs to know that this one has been seen.
    (void)watcher_.changes();
    return true;
}

void LiveGround::catch_up() {
    constexpr int side = TilePlane::chunk_side;
    for (const auto [layer, chunk] : watcher_.changes()) {
        ground_.cells_changed(layer, {chunk.x * side, chunk.y * side, side, side});
    }
}

}  // namespace sw
