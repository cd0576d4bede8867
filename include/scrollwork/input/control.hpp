#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "scrollwork/core/geometry.hpp"
#include "scrollwork/input/keys.hpp"

namespace sw {

/// Something on a device that gives a value from 0 to 1: a key, a button, or half of an axis.
struct Control {
    enum class Kind : std::uint8_t { key, mouse, pad_button, pad_axis, touch, touch_stick, tilt };
    static constexpr double default_dead_zone = 0.25;

    Kind kind = Kind::key;
    /// A `Key`, a mouse button, a `PadButton` or a `PadAxis`; else 0 for x and 1 for y.
    int code = 0;
    bool negative = false;                 ///< The half of an axis below zero: left or up.
    double dead_zone = default_dead_zone;  ///< The share of an axis's travel that counts as none.
    /// Where a finger presses it or starts its stick, in fractions of the logical screen.
    Box area{{0, 0}, {1, 1}};

    friend constexpr bool operator==(const Control&, const Control&) = default;
};

/// Reads text such as `key:space`, `pad:left_x- dead_zone=0.1` or `touch:0.5,0,1,1`, in any
/// letter case. Throws, with the nearest name, if it is not a control.
[[nodiscard]] Control parse_control(std::string_view text);

/// The text that `parse_control` reads back.
[[nodiscard]] std::string to_string(const Control& control);

/// Such as `space`; empty for a key that has no name.
[[nodiscard]] std::string_view key_name(Key key);

}  // namespace sw
