#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// Plays with the mouse alone: it clicks where the pointer leads, and on foes that attack.
void play_demo(const sw::Stage& stage, sw::InputRecord& input);

}  // namespace frontier
