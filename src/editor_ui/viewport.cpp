#include "editor_ui/viewport.hpp"

#include <algorithm>
#include <array>

namespace sw::editor_ui {
namespace {

// Whole numbers where it matters, so that pixel art stays even.
constexpr std::array zoom_steps{1.0 / 64, 1.0 / 48, 1.0 / 32, 1.0 / 24, 1.0 / 16, 1.0 / 12,
                                0.125,    1.0 / 6,  0.25,     1.0 / 3,  0.5,      0.75,
                                1.0,      1.5,      2.0,      3.0,      4.0,      6.0,
                                8.0,      12.0,     16.0,     24.0,     32.0};

}  // namespace

Transform Viewport::to_screen() const {
    const Vec2 origin = area.center() - center * zoom;
    return {{zoom, 0}, {0, zoom}, {std::round(origin.x), std::round(origin.y)}};
}

Viewpoint Viewport::viewpoint() const {
    return {to_world(window / 2), zoom};
}

void Viewport::set_zoom(double wanted, Vec2 screen) {
    const Vec2 arm = screen - area.center();
    const Vec2 held = center + arm / zoom;
    zoom = std::clamp(wanted, zoom_steps.front(), zoom_steps.back());
    center = held - arm / zoom;
}

void Viewport::zoom_by(int steps, Vec2 screen) {
    if (steps == 0) return;
    const auto* first = zoom_steps.data();
    const auto* last = first + zoom_steps.size();
    const auto* from =
        steps > 0 ? std::upper_bound(first, last, zoom) - 1 : std::lower_bound(first, last, zoom);
    const auto wanted = std::clamp<std::ptrdiff_t>(from - first + steps, 0, last - first - 1);
    set_zoom(zoom_steps[wanted], screen);
}

void Viewport::frame(Box world, double most) {
    if (world.empty()) return;
    const Vec2 fits = area.size() * 0.96 / (world.size() + Vec2{1, 1});
    set_zoom(std::min({fits.x, fits.y, most}), area.center());
    if (zoom > 1) zoom = std::floor(zoom);
    center = world.center();
}

void Viewport::set_area(Box room, Vec2 window_pixels) {
    if (window == window_pixels) center += (room.center() - area.center()) / zoom;
    area = room;
    window = window_pixels;
}

}  // namespace sw::editor_ui
