// The crew: how they come out, walk and go home. The engine's `CrowdWalker` moves them.
#pragma once

#include <cstdint>

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace burrow {

struct Miner {
    enum class Task : std::uint8_t { walking, hacking, cheering };

    static constexpr int height = 14;

    Task task = Task::walking;
    int task_ticks = 0;  ///< Until it walks again, or is gone.
    int ore = 0;         ///< Nuggets in its sack.
    int submerged_ticks = 0;
    bool wading = false;

    void fields(sw::Fields& list) {
        list("task", task, {"walking", "hacking", "cheering"});
        list("task_ticks", task_ticks);
        list("ore", ore);
        list("submerged_ticks", submerged_ticks);
        list("wading", wading);
    }
};

/// Lets miners out, one by one.
struct Hatch {
    int waiting = 20;
    double delay = 2;  ///< Seconds until the next.

    void fields(sw::Fields& list) {
        list("waiting", waiting);
        list("delay", delay);
    }
};

/// Takes miners home.
struct Lift {};

void add_miners(sw::Rules& rules, const Tuning& tuning);

/// One of the crew, in the colours that `number` picks, who sets off to the right.
sw::Entity spawn_miner(sw::Stage& stage, sw::Vec2 feet, int number = 0);

/// How far down the foremost miner is; 0 if none is out.
[[nodiscard]] double lead_depth(const sw::Stage& stage);

}  // namespace burrow
