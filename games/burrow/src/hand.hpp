// The player's cursor, which a mouse, a finger, a stick and the keys all move.
#pragma once

#include "scrollwork/kit/pointer_trail.hpp"

#include "controls.hpp"
#include "hud.hpp"
#include "tuning.hpp"

namespace burrow {

/// On the blackboard.
struct Hand {
    /// What the pointer is doing, from when it is pressed until it is let go.
    enum class Grip : std::uint8_t { none, spade, map, dynamite };

    sw::Vec2 position;  ///< On the screen.
    Grip grip = Grip::none;
    bool armed = false;  ///< The next press places dynamite.
    bool digging = false;
    bool button_digs = false;
    sw::PointerTrail trail;
    sw::Entity cursor;  ///< What shows it.

    void fields(sw::Fields& list) {
        list("position", position);
        list("grip", grip, {"none", "spade", "map", "dynamite"});
        list("armed", armed);
        list("digging", digging);
        list("button_digs", button_digs);
        list("trail", trail);
        list("cursor", cursor);
    }
};

void add_hand(sw::Rules& rules, const Tuning& tuning, const Actions& actions, const Hud& hud);

}  // namespace burrow
