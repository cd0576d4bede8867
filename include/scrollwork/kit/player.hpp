#pragma once

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;

/// Has one player's input write the entity's `Steering`.
struct Pilot {
    int player = 1;  ///< From 1 to `max_players`. With any other, nobody steers it.

    void fields(Fields& list) { list("player", player); }
};

/// Has a controller choose the `Look`'s clip and mirror it. An empty name is never chosen.
struct Gait {
    Text idle_clip = "idle";
    Text run_clip = "run";
    Text jump_clip = "jump";
    Text fall_clip = "fall";
    Text climb_clip = "climb";

    void fields(Fields& list) {
        list("idle_clip", idle_clip);
        list("run_clip", run_clip);
        list("jump_clip", jump_clip);
        list("fall_clip", fall_clip);
        list("climb_clip", climb_clip);
    }
};

/// Adds the systems of `Pilot` and `Gait`, and makes the prefab `player` the built-in player:
/// `TopDown` in a level with a walkable layer, and otherwise a `Platformer`.
void add_player(Rules& rules);

}  // namespace sw
