#include "scrollwork/kit/pointer_trail.hpp"

namespace sw {
namespace {

/// Whether a stroke that is drawn on to `point` covers just what it and a second one would.
bool leads_straight_to(const Stroke& stroke, Vec2 point) {
    const Vec2 so_far = stroke.to - stroke.from;
    const Vec2 further = point - stroke.to;
    return cross(so_far, further) == 0 && dot(so_far, further) >= 0;
}

}  // namespace

Strokes PointerTrail::follow(const InputRecord& input, const Camera& camera, double radius,
                             std::uint16_t buttons) {
    Strokes strokes;
    const auto move_to = [&](PointerPoint point) {
        const bool held = (point.buttons & buttons) != 0;
        const Vec2 to = camera.to_world(point.position());
        Stroke* latest = strokes.count > 0 ? &strokes.slots[strokes.count - 1] : nullptr;
        // The way to where the button is let go is still drawn.
        if (down && latest != nullptr && leads_straight_to(*latest, to)) {
            latest->to = to;
        } else if (down || held) {
            strokes.slots[strokes.count++] = {down ? last : to, to, radius};
        }
        last = to;
        down = held;
    };
    for (const PointerPoint point : input.points()) move_to(point);
    if (input.points().empty()) move_to(input.pointer);
    return strokes;
}

}  // namespace sw
