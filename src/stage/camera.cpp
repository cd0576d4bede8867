#include "scrollwork/stage/camera.hpp"

#include <algorithm>

#include "scrollwork/core/random.hpp"
#include "scrollwork/core/tick.hpp"

namespace sw {
namespace {

Viewpoint steady_viewpoint(const Camera& camera) {
    return {camera.center, camera.zoom, camera.rotation};
}

/// With the shake of this tick, which takes nothing from the game's own random numbers.
Viewpoint shaken_viewpoint(const Camera& camera) {
    Viewpoint view = steady_viewpoint(camera);
    const double reach = camera.memory.shake_pixels;
    if (reach > 0) {
        Random random{static_cast<std::uint64_t>(camera.memory.ticks)};
        view.center += {random.between(-reach, reach), random.between(-reach, reach)};
    }
    return view;
}

double follow_axis(const Camera& camera, double Vec2::*axis, Vec2 target) {
    const double center = camera.center.*axis;
    const double goal = target.*axis;
    const double half_zone = std::abs(camera.dead_zone.*axis) / 2;
    const double free = camera.whole_pixels ? std::floor(half_zone) : half_zone;
    const double wanted = std::clamp(center, goal - free, goal + free);
    const double share = tick_seconds / (tick_seconds + std::max(0.0, camera.lag_seconds));
    const double next = center + (wanted - center) * share;

    // Two things that travel together round alike only if they are whole pixels apart.
    const double pace = goal - camera.memory.target.*axis;
    const bool travelling =
        wanted != center && std::abs(next - center - pace) < std::min(std::abs(pace), 1.0) / 2;
    return camera.whole_pixels && travelling ? goal + std::floor(next - goal + 0.5) : next;
}

}  // namespace

Transform Viewpoint::to_screen(Vec2 screen_size) const {
    return Transform::translation(screen_size / 2) * Transform::scaling({zoom, zoom}) *
           Transform::rotation(-rotation) * Transform::translation(-center);
}

void Camera::begin_tick() {
    memory.before = shaken_viewpoint(*this);
    memory.shake_pixels = std::max(0.0, memory.shake_pixels - memory.shake_decay);
    ++memory.ticks;
}

void Camera::follow(Vec2 target) {
    center = {follow_axis(*this, &Vec2::x, target), follow_axis(*this, &Vec2::y, target)};
    memory.target = target;
    keep_in_bounds();
}

void Camera::jump_to(Vec2 target) {
    center = memory.target = target;
    keep_in_bounds();
    memory.before = shaken_viewpoint(*this);
}

void Camera::shake(double pixels, double seconds) {
    if (pixels <= memory.shake_pixels) return;
    memory.shake_pixels = pixels;
    memory.shake_decay = pixels / std::max(1.0, seconds * ticks_per_second);
}

void Camera::keep_in_bounds() {
    if (bounds.empty()) return;
    const Box room = bounds.grown(visible().size() / -2);
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        center.*axis = room.min.*axis <= room.max.*axis
                           ? std::clamp(center.*axis, room.min.*axis, room.max.*axis)
                           : bounds.center().*axis;
    }
}

Box Camera::visible() const {
    return Transform::rotation(rotation)(Box::around({}, view_size / zoom)) + center;
}

Vec2 Camera::to_world(Vec2 screen) const {
    return steady_viewpoint(*this).to_screen(view_size).inverse()(screen);
}

Vec2 Camera::to_screen(Vec2 world) const {
    return steady_viewpoint(*this).to_screen(view_size)(world);
}

Viewpoint Camera::viewpoint(double fraction) const {
    const Viewpoint& from = memory.before;
    const Viewpoint to = shaken_viewpoint(*this);
    if (fraction >= 1) return to;
    const double turn = std::remainder(to.rotation - from.rotation, 360);
    return {lerp(from.center, to.center, fraction), from.zoom + (to.zoom - from.zoom) * fraction,
            from.rotation + turn * fraction};
}

}  // namespace sw
