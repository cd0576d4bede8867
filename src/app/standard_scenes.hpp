#pragma once

#include "scrollwork/app/game.hpp"

namespace sw {

/// The scenes "level", "pause", "won" and "lost" that a game has until it gives its own.
void add_standard_scenes(Game& game);

}  // namespace sw
