#pragma once

#include "scrollwork/app/game.hpp"

namespace frontier {

/// Adds all of Frontier to a game that reads its folder.
void set_up(sw::Game& game);

}  // namespace frontier
