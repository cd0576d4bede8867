// The view goes down with the crew while they are in sight, and otherwise where the player puts it.
#pragma once

#include "controls.hpp"
#include "tuning.hpp"

namespace burrow {

void add_scrolling(sw::Rules& rules, const Tuning& tuning, const Actions& actions);

/// Sends the middle of the view to that depth.
void look_at(sw::Stage& stage, double depth);

}  // namespace burrow
