#pragma once

#include <cstdint>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// A key by its place on the keyboard, whatever the layout: its USB usage number.
enum class Key : std::uint16_t {
    none = 0,
    a = 4,
    d = 7,
    e = 8,
    q = 20,
    s = 22,
    w = 26,
    enter = 40,
    escape = 41,
    minus = 45,
    equals = 46,
    f1 = 58,
    f11 = 68,
    home = 74,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    left_shift = 225,
    left_alt = 226,
};

/// One thing that the player did to a device or to the window.
struct Event {
    enum class Kind : std::uint8_t { quit, focus_lost, key, pointer_move, pointer_button, wheel };

    Kind kind = Kind::quit;
    Key key = Key::none;
    int button = 0;    ///< Of the pointer: 1 is left, 2 middle, 3 right.
    double value = 0;  ///< 1 for down and 0 for up, or the wheel's notches away from the player.
    Vec2 position;     ///< Of the pointer, in the window's pixels.
};

}  // namespace sw
