// Ore, which miners hack out and carry to the lift, and gems, which they only have to reach.
#pragma once

#include "scrollwork/stage/rules.hpp"

#include "tuning.hpp"

namespace burrow {

struct Gem {};

void add_treasure(sw::Rules& rules, const Tuning& tuning);

}  // namespace burrow
