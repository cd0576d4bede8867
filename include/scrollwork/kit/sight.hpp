#pragma once

#include "scrollwork/stage/rules.hpp"

namespace sw {

/// What an entity can see from its position. The stage's ground blocks it, but for one-way lines.
struct Sight {
    double range = 300;
    double arc = 360;       ///< Degrees, from one side of what it sees to the other.
    double near_range = 0;  ///< This near, it also notices what is behind it.
    double eye_height = 0;  ///< Above the feet, its own and another's; for a view from the side.
    Vec2 facing{1, 0};      ///< With `watch_for`, it turns to where the entity moves.
    Entity seen;            ///< What `watch_for` has in sight.
    Vec2 last_seen_at;

    void fields(Fields& list) {
        list("range", range);
        list("arc", arc);
        list("near_range", near_range);
        list("eye_height", eye_height);
        list("facing", facing);
        list("seen", seen);
        list("last_seen_at", last_seen_at);
    }
};

/// Whether one who stands at `from` sees one who stands at `to`.
[[nodiscard]] bool can_see(const Stage& stage, const Sight& sight, Vec2 from, Vec2 to);

/// Sent to a watcher that has something new in sight.
struct Spotted {
    Entity quarry;
};

/// Sent to a watcher that has nothing in sight any more.
struct LostSight {
    Vec2 last_seen_at;
};

/// Has each entity with a `Sight` and a `watcher` look for the nearest that has a `quarry`. It
/// keeps to that one for as long as it sees it.
void watch_for(Rules& rules, ComponentId watcher, ComponentId quarry,
               Schedule schedule = {.phase = Phase::react, .every = 4});

template <class Watcher, class Quarry>
void watch_for(Rules& rules, Schedule schedule = {.phase = Phase::react, .every = 4}) {
    const ComponentId watcher = rules.component<Watcher>();
    watch_for(rules, watcher, rules.component<Quarry>(), schedule);
}

}  // namespace sw
