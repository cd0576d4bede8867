#pragma once

#include <array>
#include <functional>

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;
class Stage;

/// An area that reports the visitors in it: its `shape`, or its `tile_layer`, or else its `Body`.
struct Trigger {
    Polyline shape;  ///< As it was drawn. It moves with the entity.
    Vec2 drawn_at;   ///< Where the entity was then.
    int tile_layer = -1;
    bool enabled = true;

    void fields(Fields& list) {
        list("shape", shape);
        list("drawn_at", drawn_at);
        list("tile_layer", tile_layer);
        list("enabled", enabled);
    }
};

/// Lets an entity set off triggers.
struct Visitor {
    std::array<Entity, 8> inside{};  ///< The triggers that it is in. A ninth waits for a place.

    void fields(Fields& list) { list("inside", inside); }
};

/// Each of these is sent to the trigger.
struct TriggerEnter {
    Entity visitor;
};
/// In each tick after that of entering, until it leaves.
struct TriggerStay {
    Entity visitor;
};
struct TriggerLeave {
    Entity visitor;
};

/// Adds the prefab `trigger`, makes triggers of all that is on a `trigger` layer, and sends the
/// messages in `Phase::collide`.
void add_triggers(Rules& rules);

/// Calls `visit` for the edges of the enabled, awake triggers in and around `area`.
void each_trigger_edge(const Stage& stage, Box area,
                       const std::function<void(Entity trigger, Vec2 from, Vec2 to)>& visit);

}  // namespace sw
