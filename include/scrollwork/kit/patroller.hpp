#pragma once

#include "scrollwork/collision/obstacles.hpp"
#include "scrollwork/kit/steering.hpp"

namespace sw {

class Rules;

/// Walks on, and turns round at walls and ledges.
struct Patroller {
    double speed = 40;  ///< px/s.
    bool leftwards = false;
    bool turns_at_ledges = true;
    Footing footing;

    double velocity_y = 0;
    bool grounded = false;

    void fields(Fields& list) {
        list("speed", speed);
        list("leftwards", leftwards);
        list("turns_at_ledges", turns_at_ledges);
        list.members_of(footing);
        list("velocity_y", velocity_y);
        list("grounded", grounded);
    }
};

/// One tick of a body of that size. Gives where the middle of its feet is afterwards.
[[nodiscard]] Vec2 advance(Patroller& self, Vec2 feet, Vec2 size, const Obstacles& ground);

/// Moves each entity that has a `Patroller` and a `Body`, and adds the prefab `patroller`.
void add_patrollers(Rules& rules);

}  // namespace sw
