// What the party walks up to: triggers, whose shapes are drawn in land.svg.
#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// A banner, chest or beacon: a `Goal` that is met by going there. Its sheet has the clips
/// "waiting", "ready" and "done".
struct Site {
    int score = 0;
    double seconds = 0;  ///< More on a race's clock.
    double reveals = 0;  ///< The radius within which it lifts the fog when it is done.
    sw::Asset sound;

    void fields(sw::Fields& list) {
        list("score", score);
        list("seconds", seconds);
        list("reveals", reveals);
        list("sound", sound);
    }
};

/// A coin or a potion.
struct Pickup {
    int score = 0;
    int heals = 0;  ///< Every hero, by this many points.

    void fields(sw::Fields& list) {
        list("score", score);
        list("heals", heals);
    }
};

/// A circle in land.svg, within which the land is known from the start.
struct Charted {};

void add_sites(sw::Rules& rules);

}  // namespace frontier
