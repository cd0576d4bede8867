#pragma once

#include <array>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/input/event.hpp"

namespace sw {

/// `up` points away from the ground, along axes that do not turn with the picture: x to the right
/// of an upright phone, y to its top, and z out of its screen. The phone has been turned
/// `turn_degrees` anticlockwise, and the picture back again.
[[nodiscard]] inline Event tilt_event(std::array<double, 3> up, double turn_degrees) {
    const Vec2 downhill = rotated({-up[0], up[1]}, -turn_degrees);
    const Vec2 from_the_side{up[2], downhill.y};
    return {.kind = Event::Kind::tilt,
            .position = {angle_of({length(from_the_side), downhill.x}), angle_of(from_the_side)}};
}

}  // namespace sw
