#include "scrollwork/view/level_picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/view/level_view.hpp"

#include "core/chunk_window.hpp"
#include "gfx/atlas.hpp"
#include "level/streamed.hpp"
#include "level/walk.hpp"
#include "view/as_exported.hpp"

namespace sw {
namespace {

Image blank_picture(const Level& level, Point size) {
    try {
        return Image({std::max(size.x, 1), std::max(size.y, 1)});
    } catch (const Error& error) {
        throw Error({level.file}, fmt::format("cannot draw this much at once: {}. Pick a part of "
                                              "the level, with --view X,Y,W,H",
                                              error.problem().cause));
    }
}

/// With room for a piece of every streamed image at once, so that none is drawn coarser.
StreamSettings waiting_for_all(const Level& level, StreamSettings settings) {
    constexpr int mb_an_image = 48;
    int large_images = 0;
    for_each_image(level, [&](const ImageLink& image) { large_images += is_large(image) ? 1 : 0; });
    settings.cache_mb = std::max(settings.cache_mb, std::min(large_images * mb_an_image, 1024));
    settings.wait = true;
    return settings;
}

}  // namespace

Image draw_level(Renderer& renderer, const Level& level, const LevelPictureSettings& settings) {
    // The streamed tiles of a piece must fit in one texture.
    const int piece_side =
        std::clamp(renderer.pictures().atlas().device().max_texture_size() / 4, 256, 1024);
    const Box area = settings.area ? to_box(*settings.area) : exported_bounds(level);
    Image picture = blank_picture(level, floor_to_point(area.size() + Vec2{0.5, 0.5}));
    LevelView view(level, renderer.pictures(),
                   {.as_exported = true, .streaming = waiting_for_all(level, settings.streaming)});
    view.show_shapes(settings.shapes);

    const Point size{std::min(piece_side, picture.size().x),
                     std::min(piece_side, picture.size().y)};
    const Box last_pixel{{}, to_vec(picture.size() - Point{1, 1})};
    for_each_point(chunks_touching(last_pixel, to_vec(size)), [&](Point place) {
        const Point corner{place.x * size.x, place.y * size.y};
        Canvas& canvas = renderer.begin_frame({.pixels = size,
                                               .display = {.size = size},
                                               .background = Color::transparent(),
                                               .offscreen = true});
        view.draw(canvas, {.center = area.min + to_vec(corner) + to_vec(size) / 2}, 0);
        if (const std::size_t refused = renderer.end_frame().refused; refused > 0) {
            throw Error({level.file}, fmt::format("{} things around {}, {} are more than the "
                                                  "renderer has room for",
                                                  refused, corner.x, corner.y));
        }
        const Image piece = renderer.capture();
        const Rect kept = intersection({corner.x, corner.y, size.x, size.y}, picture.area());
        for (int y = 0; y < kept.height; ++y) {
            std::copy_n(piece.row(y).begin(), kept.width, &picture.at(kept.x, kept.y + y));
        }
    });
    for (const Problem& problem : view.take_problems()) {
        if (settings.on_warning) settings.on_warning(problem);
    }
    return picture;
}

}  // namespace sw
