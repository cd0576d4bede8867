#pragma once

#include "scrollwork/app/game.hpp"

namespace burrow {

/// Makes `game` into Burrow.
void set_up(sw::Game& game);

}  // namespace burrow
