// What all enemies share: being shot, ramming, crashing and blowing up.
#pragma once

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace updraft {

struct Enemy {
    double health = 1;
    int points = 100;
    double harm = 16;         ///< To a ship that touches it.
    double burn_seconds = 0;  ///< For how long it is a `Wreck` before it blows up.
    sw::Text drop;            ///< The prefab that it leaves behind, if it is shot down.

    [[nodiscard]] bool is_large() const { return burn_seconds > 0; }
    void fields(sw::Fields& list) {
        list("health", health);
        list("points", points);
        list("harm", harm);
        list("burn_seconds", burn_seconds);
        list("drop", drop);
    }
};

/// An enemy that the ground destroys.
struct Flier {};

/// A large enemy that is going down, and is harmless.
struct Wreck {
    double seconds = 0;

    void fields(sw::Fields& list) { list("seconds", seconds); }
};

enum class Blast : std::uint8_t { small, large };

/// Shows and sounds an explosion, which hurts nothing.
void explode(sw::Stage& stage, sw::Vec2 place, Blast blast);

void add_enemies(sw::Rules& rules, const Tuning& tuning);

}  // namespace updraft
