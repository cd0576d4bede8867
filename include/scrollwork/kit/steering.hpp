#pragma once

#include "scrollwork/core/fields.hpp"

namespace sw {

/// What a controller is asked to do in this tick. A game's own system can write it, as a player's
/// input does.
struct Steering {
    Vec2 move;          ///< Each from -1 to 1. Down is positive.
    bool jump = false;  ///< Held.

    void fields(Fields& list) {
        list("move", move);
        list("jump", jump);
    }
};

/// What a body that walks under gravity can do.
struct Footing {
    double gravity = 1300;        ///< px/s².
    double max_fall_speed = 520;  ///< px/s.
    double slope_limit = 50;      ///< Degrees. It slides down what is steeper.
    double step_height = 4;       ///< It walks up and down ledges this high, in pixels.
    bool point = false;           ///< It collides as the middle of its feet alone.

    void fields(Fields& list) {
        list("gravity", gravity);
        list("max_fall_speed", max_fall_speed);
        list("slope_limit", slope_limit);
        list("step_height", step_height);
        list("point", point);
    }
};

}  // namespace sw
