#pragma once

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;

/// Makes an entity's `Body` ground that carries and pushes the kit's controllers. With neither a
/// `path` nor `travel`, it goes wherever the game moves its `Placement` before `Phase::move`.
struct MovingPlatform {
    Polyline path;  ///< It copies this line's course: round if it is closed, else there and back.
    Vec2 travel;    ///< With no path, it goes this far and back.
    double speed = 40;        ///< px/s.
    double wait_seconds = 0;  ///< At each end.
    bool one_way = false;

    double progress = 0;  ///< Pixels since it last set out from its start.
    int wait_ticks_left = 0;

    void fields(Fields& list) {
        list("path", path);
        list("travel", travel);
        list("speed", speed);
        list("wait_seconds", wait_seconds);
        list("one_way", one_way);
        list("progress", progress);
        list("wait_ticks_left", wait_ticks_left);
    }
};

/// Adds the prefab `moving_platform` and its systems. Call it before adding the controllers.
void add_moving_platforms(Rules& rules);

}  // namespace sw
