#include "editor_ui/chord.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "scrollwork/input/control.hpp"

namespace sw::editor_ui {
namespace {

std::string key_label(Key key) {
    constexpr std::array<std::pair<Key, std::string_view>, 13> signs{{
        {Key::minus, "-"},
        {Key::equals, "="},
        {Key::left_bracket, "["},
        {Key::right_bracket, "]"},
        {Key::comma, ","},
        {Key::period, "."},
        {Key::slash, "/"},
        {Key::semicolon, ";"},
        {Key::apostrophe, "'"},
        {Key::page_up, "PgUp"},
        {Key::page_down, "PgDn"},
        {Key::del, "Del"},
        {Key::escape, "Esc"},
    }};
    for (const auto& [signed_key, sign] : signs) {
        if (signed_key == key) return std::string(sign);
    }
    std::string name(key_name(key));
    if (name.starts_with("digit_")) name.erase(0, 6);
    if (!name.empty() && name[0] >= 'a') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

}  // namespace

std::string chord_text(Chord chord) {
    std::string text;
    if ((chord.modifiers & Chord::ctrl) != 0) text += "Ctrl+";
    if ((chord.modifiers & Chord::alt) != 0) text += "Alt+";
    if ((chord.modifiers & Chord::shift) != 0) text += "Shift+";
    return text + key_label(chord.key);
}

Key key_meant(const Event& event) {
    if (event.symbol >= 'a' && event.symbol <= 'z') {
        return static_cast<Key>(static_cast<char32_t>(Key::a) + (event.symbol - 'a'));
    }
    switch (event.symbol) {
        case ',': return Key::comma;
        case ';': return Key::semicolon;
        case '.': return Key::period;
        default: return event.key == Key::keypad_enter ? Key::enter : event.key;
    }
}

}  // namespace sw::editor_ui
