#pragma once

#include <array>

#include "scrollwork/core/fields.hpp"
#include "scrollwork/nav/path_finder.hpp"

namespace sw {

class Rules;

/// Walks the shortest way across a nav mesh to its goal, or to as near as it can get.
struct PathFollower {
    double speed = 110;  ///< px/s.
    Polyline patrol;     ///< Whenever it has no goal, the next of these points becomes one.

    bool moving = false;
    Vec2 goal;
    Vec2 heading;         ///< Of its latest step, at length 1.
    int patrol_stop = 0;  ///< The point of `patrol` that it is bound for, or will be next.

    /// Internal, as is `way`: its first few turns. It searches again when it has used them up.
    struct Way {
        std::array<Vec2, 8> turns;
        int count = 0;
        int next = 0;
        bool whole = false;  ///< The last turn is the end.

        void fields(Fields& list) {
            list("turns", turns);
            list("count", count);
            list("next", next);
            list("whole", whole);
        }
    } way;

    /// Sets off in its next step. Giving it the goal that it is going to costs nothing.
    void go_to(Vec2 point) {
        if (!moving || point != goal) way = {};
        goal = point;
        moving = true;
    }
    /// Call `go_to` after this if something else has moved it.
    void stop() { moving = false; }

    void fields(Fields& list) {
        list("speed", speed);
        list("patrol", patrol);
        list("moving", moving);
        list("goal", goal);
        list("heading", heading);
        list("patrol_stop", patrol_stop);
        list("way", way);
    }
};

/// Sent to a follower when its way ends.
struct Arrived {
    bool at_goal = false;  ///< Otherwise the goal is out of reach.
};

/// One tick. Gives where it is afterwards. One that is off the mesh first goes straight onto it.
[[nodiscard]] Vec2 advance(PathFollower& self, Vec2 feet, PathFinder& finder);

/// Moves each entity that has a `PathFollower` across the stage's mesh.
void add_path_followers(Rules& rules);

}  // namespace sw
