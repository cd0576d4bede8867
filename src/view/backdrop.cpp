#include "view/backdrop.hpp"

#include <algorithm>
#include <cmath>

namespace sw {

Glimpse Backdrop::seen_through(const Transform& to_pixels, Point screen) const {
    const Transform back = (to_pixels * placed).inverse();
    const double texels_a_pixel = std::sqrt(std::abs(cross(back.x_axis, back.y_axis)));
    // A level shows from 1.2 times its size down to 0.6, where a smooth filter still hardly
    // aliases.
    const int level = floor_to_int(std::log2(texels_a_pixel) + 0.25);
    return {back(Box{{}, to_vec(screen)}), std::clamp(level, 0, pyramid().top())};
}

void Backdrop::follow(Glimpse next) {
    const Vec2 step = next.visible.center() - glimpse.visible.center();
    // What follows a jump cannot be told from it.
    const bool moved = !next.visible.empty() && overlaps(next.visible, glimpse.visible);
    velocity = moved ? lerp(velocity, step, 0.5) : Vec2{};
    glimpse = next;
}

int Backdrop::most_tiles(Glimpse seen) const {
    if (seen.visible.empty() || seen.level >= pyramid().top()) return 0;  // The top is pinned.
    // Pictures that lie side by side share the view, so each counts only its part of it.
    const auto shown = [&](double Vec2::*axis, bool wraps) {
        const Box own = wraps ? seen.visible : to_box(area);
        return std::min(seen.visible.max.*axis, own.max.*axis) -
               std::max(seen.visible.min.*axis, own.min.*axis);
    };
    const Vec2 span = Vec2{shown(&Vec2::x, source->wraps_x), shown(&Vec2::y, source->wraps_y)} /
                      (baked_tile_side << seen.level);
    if (!(span.x > 0 && span.y > 0)) return 0;
    // A view that starts within a tile touches one more, and a repeat's last may be narrow.
    const Point across =
        Point{source->wraps_x ? 2 : 1, source->wraps_y ? 2 : 1} - floor_to_point(-span);
    const Point all = pyramid().tiles(seen.level);
    return std::min(across.x, all.x) * std::min(across.y, all.y);
}

Rect Backdrop::copies(Box visible) const {
    if (visible.empty()) return {};
    const Rect all = chunks_touching(visible, to_vec(pyramid().size()));
    return {source->wraps_x ? all.x : 0, source->wraps_y ? all.y : 0,
            source->wraps_x ? all.width : 1, source->wraps_y ? all.height : 1};
}

Rect Backdrop::pixels_in(Box box) {
    const Point first = floor_to_point(box.min);
    const Point size = Point{} - floor_to_point(-box.max) - first;
    return {first.x, first.y, size.x, size.y};
}

}  // namespace sw
