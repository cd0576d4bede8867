// One attempt at a level: what it asks for, how it is going, and how it ends.
#pragma once

#include <array>
#include <cstdint>

#include "scrollwork/app/menus.hpp"

#include "tuning.hpp"

namespace burrow {

/// The terms of a level, from its object of class `orders`.
struct Orders {
    int quota = 1;      ///< Miners to bring to the lift.
    int spade = 30000;  ///< Pixels that may be dug.
    int dynamite = 0;
    double seconds = 240;

    void fields(sw::Fields& list) {
        list("quota", quota);
        list("spade", spade);
        list("dynamite", dynamite);
        list("seconds", seconds);
    }
};

/// The ways to lose a miner.
enum class Fate : std::uint8_t { fell, drowned, burnt, blasted };

/// On the blackboard.
struct Shift {
    Orders orders;
    int crew = 0;  ///< Miners who are neither saved nor lost, in the hatch or out of it.
    int saved = 0;
    std::array<int, 4> lost{};  ///< By `Fate`.
    int ore = 0;                ///< Nuggets brought to the lift.
    int gems = 0;
    int gems_in_level = 0;
    int spade = 0;  ///< What is left, here and below.
    int dynamite = 0;
    int ticks = 0;
    bool hurried = false;

    void fields(sw::Fields& list) {
        list("orders", orders);
        list("crew", crew);
        list("saved", saved);
        list("lost", lost);
        list("ore", ore);
        list("gems", gems);
        list("gems_in_level", gems_in_level);
        list("spade", spade);
        list("dynamite", dynamite);
        list("ticks", ticks);
        list("hurried", hurried);
    }
};

/// Starts the shift, runs its clock, and wins or loses the level.
void add_shift(sw::Rules& rules, const Tuning& tuning);

/// For the screen at the end of a level.
[[nodiscard]] sw::Result report(const Shift& shift, const Tuning& tuning);

}  // namespace burrow
