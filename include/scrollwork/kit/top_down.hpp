#pragma once

#include "scrollwork/collision/obstacles.hpp"
#include "scrollwork/kit/steering.hpp"

namespace sw {

class Rules;

/// Moves any way that its `Steering` says, and slides along walls.
struct TopDown {
    double speed = 110;            ///< px/s.
    double run_up_seconds = 0.08;  ///< From rest to full speed.
    double corner_slip = 4;        ///< It steps round a corner that it clips by so many pixels.
    bool point = false;            ///< It collides as the middle of its feet alone.

    Vec2 velocity;  ///< px/s.

    void fields(Fields& list) {
        list("speed", speed);
        list("run_up_seconds", run_up_seconds);
        list("corner_slip", corner_slip);
        list("point", point);
        list("velocity", velocity);
    }
};

/// One tick of a body of that size. Gives where the middle of its feet is afterwards.
[[nodiscard]] Vec2 advance(TopDown& self, Vec2 feet, Vec2 size, Steering steering,
                           const Obstacles& ground);

/// Moves each entity that has a `TopDown`, a `Steering` and a `Body`, and keeps its feet on the
/// walkable layers if there are any.
void add_top_down(Rules& rules);

}  // namespace sw
