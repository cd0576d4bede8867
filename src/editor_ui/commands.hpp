// The one table of all that the editor can be told, from which its menus, shortcuts, buttons, tips
// and help are made.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "editor_ui/desk.hpp"
#include "editor_ui/icons.hpp"

namespace sw::editor_ui {

struct Command {
    using Test = std::function<bool(const Desk&)>;

    const char* label = nullptr;  ///< Unique. Null for a line between groups.
    Chord keys;
    std::function<void(Desk&)> run;
    Test possible;  ///< Always, if there is none.
    const char* help = "";
    Icon icon = Icon::none;
    Test is_on;
    bool repeats = false;  ///< While its key is down.
    bool is_held = false;  ///< Its key is held during a drag, rather than pressed.
    Chord other_keys;
};

struct Menu {
    const char* name;
    std::vector<Command> commands;
};

[[nodiscard]] const std::vector<Menu>& menus();
/// Throws if there is none.
[[nodiscard]] const Command& command_named(std::string_view label);
[[nodiscard]] const Command& command_of(Mode mode);
[[nodiscard]] std::string shortcut_of(const Command& command);
[[nodiscard]] bool is_possible(const Desk& desk, const Command& command);

/// Has it run when the frame's panels are done, since it may replace what they show.
void request(Desk& desk, const Command& command);
/// Requests the command of a key, unless that key is being typed.
void take_shortcut(Desk& desk, const Press& press);
/// An icon that requests a command, with its tip.
void command_button(Desk& desk, std::string_view label, float side = 0);
void command_item(Desk& desk, const Command& command);

// The parts of the table.

[[nodiscard]] Menu file_menu();
[[nodiscard]] Menu edit_menu();
[[nodiscard]] Menu view_menu();
[[nodiscard]] Menu tools_menu();
[[nodiscard]] Menu objects_menu();
[[nodiscard]] Menu layer_menu();
[[nodiscard]] Menu level_menu();

/// A command that turns one of the habits on and off.
[[nodiscard]] Command toggle(const char* label, Chord keys, bool Habits::*habit, const char* help,
                             Icon icon = Icon::none);
[[nodiscard]] Command repeating(Command command);

inline constexpr unsigned with_ctrl = Chord::ctrl;
inline constexpr unsigned with_shift = Chord::shift;
inline constexpr unsigned with_alt = Chord::alt;

}  // namespace sw::editor_ui
