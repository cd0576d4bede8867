// What Updraft adds to the engine's ready menus: the title's scenery, and a level's result.
#pragma once

#include "scrollwork/app/game.hpp"

#include "art.hpp"
#include "tuning.hpp"

namespace updraft {

void add_menus(sw::Game& game, const Tuning& tuning, const std::shared_ptr<const Art>& art);

}  // namespace updraft
