// Falls, water and lava, and what becomes of a miner who is lost.
#pragma once

#include "shift.hpp"

namespace burrow {

void add_hazards(sw::Rules& rules, const Tuning& tuning);

/// Counts the miner as lost and sends up its ghost, unless it has reached the lift.
void lose_miner(sw::Stage& stage, sw::Entity miner, Fate fate);

}  // namespace burrow
