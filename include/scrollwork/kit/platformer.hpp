#pragma once

#include "scrollwork/collision/obstacles.hpp"
#include "scrollwork/kit/steering.hpp"

namespace sw {

class Rules;

/// Runs, jumps, drops through one-way lines and climbs ladders, as its `Steering` says.
struct Platformer {
    double speed = 150;           ///< px/s.
    double run_up_seconds = 0.1;  ///< From rest to full speed.
    double jump_height = 64;      ///< Pixels, with jump held.
    double jump_cut = 0.45;       ///< How much of its rising speed it keeps when jump is let go.
    double climb_speed = 90;      ///< px/s.
    int coyote_ticks = 6;         ///< It can still jump this long after running off a ledge.
    int buffer_ticks = 6;         ///< A jump pressed this long before landing still counts.
    Footing footing;

    Vec2 velocity;  ///< px/s. A game may set it, for a spring or a blow.
    bool grounded = false;
    bool climbing = false;
    bool jumping = false;  ///< It is rising from a jump that can still be cut short.
    bool jump_held = false;
    int coyote_ticks_left = 0;
    int buffer_ticks_left = 0;
    double drop_pixels_left = 0;  ///< Pixels to fall before one-way lines hold it again.

    void fields(Fields& list) {
        list("speed", speed);
        list("run_up_seconds", run_up_seconds);
        list("jump_height", jump_height);
        list("jump_cut", jump_cut);
        list("climb_speed", climb_speed);
        list("coyote_ticks", coyote_ticks);
        list("buffer_ticks", buffer_ticks);
        list.members_of(footing);
        list("velocity", velocity);
        list("grounded", grounded);
        list("climbing", climbing);
        list("jumping", jumping);
        list("jump_held", jump_held);
        list("coyote_ticks_left", coyote_ticks_left);
        list("buffer_ticks_left", buffer_ticks_left);
        list("drop_pixels_left", drop_pixels_left);
    }
};

/// One tick of a body of that size. Gives where the middle of its feet is afterwards.
[[nodiscard]] Vec2 advance(Platformer& self, Vec2 feet, Vec2 size, Steering steering,
                           const Obstacles& ground);

/// Moves each entity that has a `Platformer`, a `Steering` and a `Body`.
void add_platformers(Rules& rules);

}  // namespace sw
