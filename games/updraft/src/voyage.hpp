// A level from start to end: the scroll, the wind, the score and the win.
#pragma once

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace updraft {

/// On the blackboard, and new in each level.
struct Tally {
    int points = 0;
    int chain = 0;  ///< Kills since the last blow.
    int kills = 0;
    int sunmotes = 0;

    [[nodiscard]] int multiplier(const ScoreTuning& tuning) const {
        return std::min(1 + chain / std::max(tuning.chain_step, 1), tuning.top_multiplier);
    }
    void fields(sw::Fields& list) {
        list("points", points);
        list("chain", chain);
        list("kills", kills);
        list("sunmotes", sunmotes);
    }
};

/// Adds points, times the multiplier, and shows them rising from `place`.
void award(sw::Stage& stage, const Tuning& tuning, int points, sw::Vec2 place);

void add_voyage(sw::Rules& rules, const Tuning& tuning);

}  // namespace updraft
