#pragma once

#include "scrollwork/app/game.hpp"

#include "hud.hpp"

namespace frontier {

/// Turns clicks and keys into `Select`, `March` and `Attack`, and gives the player the camera.
/// Nothing else in the game reads input.
void add_orders(sw::Game& game, const Hud& hud);

}  // namespace frontier
