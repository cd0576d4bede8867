// The boss. A level that has one is not won while it lives.
#pragma once

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace updraft {

struct Leviathan {
    int phase = -1;  ///< Of `Tuning::phases`, once it has woken.
    double full_health = 1;
    double seconds = 0;  ///< Since it woke.
    double escort_seconds = 0;

    void fields(sw::Fields& list) {
        list("phase", phase);
        list("full_health", full_health);
        list("seconds", seconds);
        list("escort_seconds", escort_seconds);
    }
};

/// Its tail or its fin.
struct Flipper {
    sw::Vec2 hinge;  ///< From the Leviathan's feet.
    double rest = 0;
    double swing = 0;  ///< Degrees to either side of `rest`.
    sw::Text layer;    ///< Of the level, to be drawn with. With none it is in front.

    void fields(sw::Fields& list) {
        list("hinge", hinge);
        list("rest", rest);
        list("swing", swing);
        list("layer", layer);
    }
};

void add_leviathan(sw::Rules& rules, const Tuning& tuning);

}  // namespace updraft
