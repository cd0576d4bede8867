#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// Stands guard or walks its beat, chases whom it sees, and goes back when it has lost them.
struct Foe {
    enum class Mood : std::uint8_t { calm, chasing, searching, returning };

    int score = 0;
    double leash = 900;    ///< It gives up this far from where it was roused.
    double earshot = 260;  ///< It answers an alarm from this near.
    Mood mood = Mood::calm;
    sw::Vec2 post;
    sw::Vec2 roused_at;
    sw::Polyline beat;  ///< Its patrol, which it leaves while it is not calm.

    void fields(sw::Fields& list) {
        list("score", score);
        list("leash", leash);
        list("earshot", earshot);
        list("mood", mood, {"calm", "chasing", "searching", "returning"});
        list("post", post);
        list("roused_at", roused_at);
        list("beat", beat);
    }
};

/// Broadcast by a foe that has found a hero.
struct Alarm {
    sw::Vec2 raised_at;
    sw::Entity hero;
};

void add_foes(sw::Rules& rules);

}  // namespace frontier
