// How characters carry themselves. This listens to the fight, which knows nothing of it.
#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// One whose sheet has the clips "idle", "walk", "walk_away", "strike" and "fall".
struct Figure {
    double elbow_room = 22;  ///< Those who stand still edge apart until they have this much each.
    double height = 100;     ///< At which the gauge of its health hangs.
    sw::Text gauge;          ///< The prefab of that gauge, if it has one.
    std::int64_t striking_until = 0;

    void fields(sw::Fields& list) {
        list("elbow_room", elbow_room);
        list("height", height);
        list("gauge", gauge);
        list("striking_until", striking_until);
    }
};

/// Shows the health of its parent while that is hurt. Its sheet has a clip for each tenth.
struct Gauge {};

void add_figures(sw::Rules& rules);

}  // namespace frontier
