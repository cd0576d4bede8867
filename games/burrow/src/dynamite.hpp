#pragma once

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace burrow {

void add_dynamite(sw::Rules& rules, const Tuning& tuning);

/// Lights one of the shift's sticks at a point of the world, if any is left.
void light_dynamite(sw::Stage& stage, sw::Vec2 point, const Tuning& tuning);

}  // namespace burrow
