#pragma once

#include <array>
#include <cstdint>

#include "scrollwork/core/geometry.hpp"
#include "scrollwork/input/keys.hpp"

namespace sw {

/// One thing that the player did to a device or to the window.
struct Event {
    enum class Kind : std::uint8_t {
        quit,
        focus_lost,
        key,
        pointer_move,  ///< This and the next two are of the mouse.
        pointer_button,
        wheel,
        pad_added,
        pad_removed,
        pad_button,
        pad_axis,
        touch_down,
        touch_move,
        touch_up,
        tilt,
        key_repeat,  ///< A held key repeats. This and the next are for typing, not for actions.
        text,
    };

    Kind kind = Kind::quit;
    Key key = Key::none;
    int button = 0;  ///< Of the mouse: 1 is left, 2 middle, 3 right, 4 back, 5 forward.
    /// 1 for down and 0 for up, an axis's position, or the wheel's notches away from the player.
    double value = 0;
    /// Of the mouse or finger, in the window's pixels. For tilt, the degrees by which the screen's
    /// right edge (x) and bottom edge (y) are lowered.
    Vec2 position;
    std::int64_t device = 0;  ///< Tells one gamepad, or one finger, from another.
    PadButton pad_button = PadButton::a;
    PadAxis pad_axis = PadAxis::left_x;
    /// Of a key: its unshifted character in the user's layout, or 0 if it has none.
    char32_t symbol = 0;
    std::array<char, 32> text{};  ///< What was typed, in UTF-8, up to a zero.
};

}  // namespace sw
