#pragma once

#include "scrollwork/app/game.hpp"

namespace updraft {

/// Adds all of Updraft to a game whose files are in games/updraft.
void add_updraft(sw::Game& game);

}  // namespace updraft
