#include "ui/map_window.hpp"

#include "gfx/draw_list.hpp"
#include "ui/skin.hpp"
#include "ui/tree.hpp"

namespace sw::ui {
namespace {

/// Cuts a stretch of texels into the part of one, the whole ones, and the part of one.
std::array<double, 4> texel_stops(double from, double to) {
    const double first_whole = std::min(std::ceil(from), to);
    return {from, first_whole, std::max(std::floor(to), first_whole), to};
}

}  // namespace

MapWindow MapWindow::of(Box room, double width, const MapScope& scope) {
    const Vec2 all = scope.world.size();
    if (!(all.x > 0 && all.y > 0 && room.size().x > 0 && room.size().y > 0)) {
        return {Box::none(), {{}, {1, 1}}};
    }
    const Vec2 fit = room.size() / all;
    const double scale = width > 0 ? room.size().x / width : std::min(fit.x, fit.y);
    const Vec2 shown = Box{{}, all}.nearest(room.size() / scale);
    const Vec2 size = Box{{1, 1}, room.size()}.nearest(rounded(shown * scale));
    const Vec2 corner =
        Box{scope.world.min, scope.world.max - shown}.nearest(scope.camera.center() - shown / 2);
    return {Box::at(rounded(room.center() - size / 2), size), Box::at(corner, shown)};
}

// The batch cannot clip, and a picture is whole texels, so the texels at the window's edges are
// pieces of their own, drawn narrower. The map then scrolls smoothly however coarse it is.
void draw_map_picture(Canvas& canvas, const MapWindow& window, Picture picture, Box world,
                      std::span<const Picture, 9> pieces, Color tint) {
    Atlas& atlas = canvas.list().atlas();
    const AtlasPlace whole = atlas.placement(picture);
    if (whole.texels.empty()) return;
    const Vec2 texel = world.size() / to_vec(whole.size);
    const Box stored = Box::at(to_vec(whole.offset), to_vec(whole.texels.size()));
    const auto in_texels = [&](Vec2 at) { return stored.nearest((at - world.min) / texel); };
    Vec2 from = in_texels(window.world.min);
    Vec2 to = in_texels(window.world.max);
    if (canvas.list().frame().display.pixel_art && length(texel * window.scale()) < 1.5) {
        to = stored.nearest(rounded(to - from) + rounded(from));
        from = rounded(from);
        const Vec2 slip = world.min + from * texel - window.world.min;
        if (dot(slip, slip) < dot(texel, texel)) world = world + -slip;
    }
    const std::array xs = texel_stops(from.x, to.x);
    const std::array ys = texel_stops(from.y, to.y);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Box part{{xs[i % 3], ys[i / 3]}, {xs[i % 3 + 1], ys[i / 3 + 1]}};
        if (!(part.size().x > 1e-6 && part.size().y > 1e-6)) continue;
        const Point first = floor_to_point(part.min);
        const Point size = Point{} - floor_to_point(-part.max) - first;
        const Point corner = whole.texels.corner() + first - whole.offset;
        atlas.point(pieces[i], {whole.page, {corner.x, corner.y, size.x, size.y}, {}, size});
        stretch(canvas, pieces[i],
                {window.to_screen(world.min + part.min * texel),
                 window.to_screen(world.min + part.max * texel)},
                tint);
    }
}

void draw_camera_frame(Canvas& canvas, const MapWindow& window, Box camera, Color color,
                       double width) {
    if (!overlaps(camera, window.world)) return;
    const DrawList& list = canvas.list();
    const Vec2 size = list.snapped(camera.size() * window.scale() + Vec2{0.5, 0.5});
    const Vec2 corner = list.snapped(window.to_screen(camera.min));
    const Box frame{window.screen.nearest(corner), window.screen.nearest(corner + size)};
    canvas.outline(frame.grown(Vec2{width, width} / -2), color, width);
}

void draw_marker(Canvas& canvas, const MapWindow& window, const MapMarker& marker, Picture dot) {
    if (!marker.stays_inside && !window.world.contains(marker.position)) return;
    const Vec2 center = window.screen.nearest(window.to_screen(marker.position));
    if (marker.picture != Picture{}) {
        return canvas.draw({.picture = marker.picture, .position = center, .tint = marker.color});
    }
    const Vec2 size{marker.size, marker.size};
    const Box box = Box::at(canvas.list().snapped(center - size / 2), size);
    const double rim = canvas.list().frame().display.pixel_art ? 1 : marker.size / 5;
    if (marker.size > 2) {
        stretch(canvas, dot, box.grown({rim, rim}), Color::rgb(0).faded(marker.color.a / 400.0));
    }
    stretch(canvas, dot, box, marker.color);
}

}  // namespace sw::ui
