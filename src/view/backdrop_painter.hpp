#pragma once

#include "gfx/draw_list.hpp"
#include "image/tile_cache.hpp"
#include "view/backdrop.hpp"

namespace sw {

/// The texture that holds the cache's slots, and how a backdrop is drawn from it.
class BackdropPainter {
public:
    /// Takes up to `cache_mb`, or less if that holds all of `tile_count`.
    BackdropPainter(Device& device, int cache_mb, std::int64_t tile_count);

    /// White, and fading out around a square that covers a tile.
    [[nodiscard]] static Image fog_image();

    [[nodiscard]] int capacity() const { return grid_.x * grid_.y; }
    void upload(int slot, const TilePixels& pixels);

    /// Draws each cell in view from the best that the cache holds, in one call.
    void draw(DrawList& list, TileCache& cache, const Backdrop& backdrop, Vec2 offset, Color tint);
    /// Covers the cells whose tiles have yet to arrive.
    static void draw_fog(DrawList& list, const Backdrop& backdrop, Vec2 offset, Picture fog,
                         Color color);

private:
    [[nodiscard]] Point corner_of(int slot) const;
    /// Draws `part` of the picture from one tile, moved by `shift`.
    void add(DrawList& list, int slot, PyramidTile tile, Rect part, Vec2 shift) const;
    /// From the four finer tiles, if all are there.
    bool add_from_finer(DrawList& list, TileCache& cache, const BackdropCell& cell,
                        Vec2 shift) const;

    Texture texture_;
    Point grid_;
};

}  // namespace sw
