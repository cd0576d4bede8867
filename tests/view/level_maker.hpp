#pragma once

#include <string>

#include "scrollwork/view/level_view.hpp"

#include "core/chunk_window.hpp"
#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw::test {

/// Builds a level in code, with its images in a scratch folder.
struct LevelMaker {
    ImageLink link(const Image& image) {
        ImageLink made;
        made.source = std::to_string(++image_count) + ".png";
        made.file = scratch / made.source;
        made.size = image.size();
        save_png(image, made.file);
        return made;
    }

    /// Returns its first gid.
    std::uint32_t add_sheet(const Image& image, Point tile_size) {
        Tileset tileset;
        tileset.first_gid = 1 + 1000 * static_cast<std::uint32_t>(level.tilesets.size());
        tileset.tile_size = tile_size;
        tileset.image = link(image);
        level.tilesets.push_back(tileset);
        return tileset.first_gid;
    }

    template <class Content>
    Content& add_layer(LayerLook look = {}, const Properties& properties = {}) {
        level.layers.push_back({.look = look, .properties = properties, .content = Content{}});
        return std::get<Content>(level.layers.back().content);
    }

    /// Draws the part of the world whose top left corner is `corner`.
    Image look(LevelView& view, Vec2 corner, Point size, double seconds = 0) {
        return screen.frame(size, [&](Canvas& canvas) {
            view.draw(canvas, {.center = corner + to_vec(size) / 2}, seconds);
        });
    }
    Pictures& pictures() { return screen.renderer.pictures(); }

    Screen screen;
    Scratch scratch;
    Level level;
    int image_count = 0;
};

/// A row of tiles, each of one colour.
inline Image color_row(std::initializer_list<Color> colors, int side) {
    Image image({side * static_cast<int>(colors.size()), side});
    for_each_point(image.area(), [&](Point p) { image.at(p.x, p.y) = colors.begin()[p.x / side]; });
    return image;
}

}  // namespace sw::test
