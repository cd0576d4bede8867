// Energy, weapon, score, speed, progress, the mini-map and the boss's health.
#pragma once

#include "scrollwork/app/game.hpp"

#include "art.hpp"
#include "tuning.hpp"

namespace updraft {

void add_hud(sw::Game& game, const Tuning& tuning, const std::shared_ptr<const Art>& art);

}  // namespace updraft
