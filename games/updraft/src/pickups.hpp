// Power-ups and sunmotes.
#pragma once

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace updraft {

struct Pickup {
    enum class Gift : std::uint8_t { points, energy, weapon };

    Gift gift = Gift::points;
    int amount = 0;  ///< Of points or of energy.
    Weapon weapon = Weapon::cannon;

    void fields(sw::Fields& list) {
        list("gift", gift, {"points", "energy", "weapon"});
        list("amount", amount);
        list("weapon", weapon, {"cannon", "spread", "lance"});
    }
};

/// Leaves one of that prefab in the air, on the layer that makes it glow.
void drop_pickup(sw::Stage& stage, std::string_view prefab, sw::Vec2 place);

void add_pickups(sw::Rules& rules, const Tuning& tuning);

}  // namespace updraft
