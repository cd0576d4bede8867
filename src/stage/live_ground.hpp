#pragma once

#include "scrollwork/stage/ground.hpp"
#include "scrollwork/stage/tile_watcher.hpp"

#include "stage/tile_overlay.hpp"

namespace sw {

/// Keeps a stage's ground in step with its tiles.
class LiveGround {
public:
    LiveGround(const Stage& stage, const TileOverlay& tiles);

    [[nodiscard]] Ground& get() { return ground_; }
    /// As `Stage::set_tile`.
    bool set_tile(TileOverlay& tiles, int layer, Point cell, Cell value);
    /// Call it when the tiles have changed in any other way.
    void catch_up();

private:
    Ground ground_;
    TileWatcher watcher_;
};

}  // namespace sw
