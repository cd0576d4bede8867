#pragma once

#include <string>

#include "scrollwork/input/event.hpp"

namespace sw::editor_ui {

/// A key, and the modifiers that are held with it.
struct Chord {
    static constexpr unsigned ctrl = 1;
    static constexpr unsigned shift = 2;
    static constexpr unsigned alt = 4;

    Key key = Key::none;
    unsigned modifiers = 0;

    friend constexpr bool operator==(Chord, Chord) = default;
};

/// As a menu shows it: `Ctrl+Shift+Z`.
[[nodiscard]] std::string chord_text(Chord chord);

/// The key that an event means: a letter is the one that the user's layout prints on it.
[[nodiscard]] Key key_meant(const Event& event);

}  // namespace sw::editor_ui
