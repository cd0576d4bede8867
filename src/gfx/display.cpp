#include "scrollwork/gfx/display.hpp"

namespace sw {

Rect letterbox(const Display& display, Point window_pixels) {
    const Vec2 logical = to_vec({std::max(display.size.x, 1), std::max(display.size.y, 1)});
    const Vec2 room = to_vec(window_pixels) / logical;
    double scale = std::min(room.x, room.y);
    if (display.pixel_art && scale > 1) scale = std::floor(scale);
    const Point size = floor_to_point(logical * scale + Vec2{0.5, 0.5});
    return {(window_pixels.x - size.x) / 2, (window_pixels.y - size.y) / 2, std::max(size.x, 1),
            std::max(size.y, 1)};
}

}  // namespace sw
