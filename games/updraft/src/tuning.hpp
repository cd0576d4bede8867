// The values of [tuning] in game.toml, which says what each is for.
#pragma once

#include <array>
#include <cstdint>

#include "scrollwork/kit/auto_scroll.hpp"
#include "scrollwork/kit/projectiles.hpp"

namespace updraft {

enum class Weapon : std::uint8_t { cannon, spread, lance };
/// Of the weapons, and of their projectiles, sounds and pictures.
inline constexpr std::array weapon_names{"cannon", "spread", "lance"};

struct ShipTuning {
    double speed = 0;
    double grip = 1;
    double energy = 1;
    double scrape_harm = 0;
    double shot_harm = 0;
    int shield_ticks = 0;
    double magnet = 0;

    void fields(sw::Fields& list) {
        list("speed", speed);
        list("grip", grip);
        list("energy", energy);
        list("scrape_harm", scrape_harm);
        list("shot_harm", shot_harm);
        list("shield_ticks", shield_ticks);
        list("magnet", magnet);
    }
};

struct ScoreTuning {
    int chain_step = 1;
    int top_multiplier = 1;
    int energy_bonus = 0;

    void fields(sw::Fields& list) {
        list("chain_step", chain_step);
        list("top_multiplier", top_multiplier);
        list("energy_bonus", energy_bonus);
    }
};

struct WeaponTuning {
    int shots = 1;
    int more_shots = 0;
    double gap = 0;  ///< Pixels between the shots of a volley.
    double fan = 0;  ///< Degrees between them.
    double speed = 0;
    int reload_ticks = 1;
    double damage = 0;

    void fields(sw::Fields& list) {
        list("shots", shots);
        list("more_shots", more_shots);
        list("gap", gap);
        list("fan", fan);
        list("speed", speed);
        list("reload_ticks", reload_ticks);
        list("damage", damage);
    }
};

struct Arsenal {
    std::array<WeaponTuning, weapon_names.size()> all;

    [[nodiscard]] const WeaponTuning& operator[](Weapon weapon) const {
        return all[static_cast<std::size_t>(weapon)];
    }
    void fields(sw::Fields& list) {
        for (std::size_t i = 0; i < all.size(); ++i) list(weapon_names[i], all[i]);
    }
};

struct BossPhase {
    double sway = 0;            ///< Pixels up and down.
    double lunge = 0;           ///< Pixels towards the ship.
    double escort_seconds = 0;  ///< Between hornets; 0 for none.
    sw::Gun gun;

    void fields(sw::Fields& list) {
        list("sway", sway);
        list("lunge", lunge);
        list("escort_seconds", escort_seconds);
        list("gun", gun);
    }
};

struct Tuning {
    sw::ScrollPace scroll;
    ShipTuning ship;
    ScoreTuning score;
    Arsenal weapons;
    std::array<BossPhase, 3> phases;

    void fields(sw::Fields& list) {
        list("scroll", scroll);
        list("ship", ship);
        list("score", score);
        list("weapons", weapons);
        list("phases", phases);
    }
};

}  // namespace updraft
