// The keys, buttons and axes of devices.
#pragma once

#include <cstdint>

namespace sw {

// clang-format off
/// A key by its place on the keyboard, whatever the layout: its USB usage number.
enum class Key : std::uint16_t {
    none = 0, a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    non_us_hash, semicolon, apostrophe, grave, comma, period, slash, caps_lock, f1, f2, f3, f4,
    f5, f6, f7, f8, f9, f10, f11, f12, print_screen, scroll_lock, pause, insert, home, page_up,
    del, end, page_down, right, left, down, up, num_lock, keypad_divide, keypad_multiply,
    keypad_minus, keypad_plus, keypad_enter, keypad_1, keypad_2, keypad_3, keypad_4, keypad_5,
    keypad_6, keypad_7, keypad_8, keypad_9, keypad_0, keypad_period, non_us_backslash, menu,
    power, keypad_equals, f13, f14, f15, f16, f17, f18, f19, f20, f21, f22, f23, f24,
    left_ctrl = 224, left_shift, left_alt, left_meta, right_ctrl, right_shift, right_alt,
    right_meta,
};

/// A gamepad's button by its place: `a` is the lowest of the four on the right, `b` the rightmost.
enum class PadButton : std::uint8_t {
    a, b, x, y, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    dpad_up, dpad_down, dpad_left, dpad_right, misc, paddle_1, paddle_2, paddle_3, paddle_4,
    touchpad,
};
// clang-format on

/// Sticks go from -1 (left or up) to 1, and triggers from 0 to 1.
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// Above every key's number, whether or not it has a name.
inline constexpr int key_limit = 512;

}  // namespace sw
