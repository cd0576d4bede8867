// The player of --demo.
#pragma once

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace updraft {

/// Works the stick and the trigger. It knows only where things are and how they are moving now,
/// and thinks 15 times a second.
void fly_demo(const sw::Stage& stage, const Tuning& tuning, sw::PlayerInput& input);

}  // namespace updraft
