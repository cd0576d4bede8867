// The player's ship: steering it, and what hurts it.
#pragma once

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace updraft {

struct Ship {
    static constexpr int top_power = 3;

    double energy = 0;
    Weapon weapon = Weapon::cannon;
    int power = 1;
    sw::Vec2 velocity;  ///< Apart from the scroll.
    int reload_ticks = 0;
    int shield_ticks = 0;

    void fields(sw::Fields& list) {
        list("energy", energy);
        list("weapon", weapon, {"cannon", "spread", "lance"});
        list("power", power);
        list("velocity", velocity);
        list("reload_ticks", reload_ticks);
        list("shield_ticks", shield_ticks);
    }
};

/// Where the middle of the ship may go.
[[nodiscard]] sw::Box airspace(const sw::Stage& stage);

/// Takes energy from the ship, and loses the level with the last. False if the ship was shielded.
bool hurt_ship(sw::Stage& stage, const Tuning& tuning, double harm);

void add_ship(sw::Rules& rules, const Tuning& tuning);

}  // namespace updraft
