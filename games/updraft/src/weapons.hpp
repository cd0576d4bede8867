// Every kind of shot, and the ship's three weapons.
#pragma once

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace updraft {

/// As the prefabs' `target` tables number them.
inline constexpr int ship_team = 1;
inline constexpr int fleet_team = 2;

/// Whether the fleet fired it.
[[nodiscard]] bool is_hostile(const sw::Projectile& shot);

/// What one of the ship's shots takes from an enemy.
[[nodiscard]] double damage_of(sw::Text kind, const Tuning& tuning);

void add_weapons(sw::Rules& rules, const Tuning& tuning);

}  // namespace updraft
