// The words for keys, buttons and axes, each in the order of their numbers.
#pragma once

#include <array>
#include <string_view>

namespace sw {

template <class... Word>
constexpr std::array<std::string_view, sizeof...(Word)> word_list(Word... words) {
    return {words...};
}

// clang-format off
/// From `Key::a` on.
inline constexpr auto plain_key_names = word_list(
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r",
    "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
    "right_bracket", "backslash", "non_us_hash", "semicolon", "apostrophe", "grave", "comma",
    "period", "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10",
    "f11", "f12", "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete",
    "end", "page_down", "right", "left", "down", "up", "num_lock", "keypad_divide",
    "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1", "keypad_2",
    "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9",
    "keypad_0", "keypad_period", "non_us_backslash", "menu", "power", "keypad_equals", "f13",
    "f14", "f15", "f16", "f17", "f18", "f19", "f20", "f21", "f22", "f23", "f24");

/// From `Key::left_ctrl` on.
inline constexpr auto modifier_key_names = word_list(
    "left_ctrl", "left_shift", "left_alt", "left_meta", "right_ctrl", "right_shift",
    "right_alt", "right_meta");

inline constexpr auto pad_button_names = word_list(
    "a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick", "left_shoulder",
    "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "misc", "paddle_1",
    "paddle_2", "paddle_3", "paddle_4", "touchpad");
// clang-format on

/// From button 1 on.
inline constexpr auto mouse_button_names = word_list("left", "middle", "right", "back", "forward");

/// Each axis has a half below zero and a half above.
inline constexpr auto stick_half_names = word_list("left_x-", "left_x+", "left_y-", "left_y+",
                                                   "right_x-", "right_x+", "right_y-", "right_y+");
inline constexpr auto plane_half_names = word_list("x-", "x+", "y-", "y+");

inline constexpr auto trigger_names = word_list("left_trigger", "right_trigger");

}  // namespace sw
