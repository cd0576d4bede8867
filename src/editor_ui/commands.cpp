#include "editor_ui/commands.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {

const std::vector<Menu>& menus() {
    static const std::vector<Menu> all{
        file_menu(),
        edit_menu(),
        view_menu(),
        tools_menu(),
        objects_menu(),
        layer_menu(),
        level_menu(),
        {"Help",
         {{"Commands and keys...", {Key::f1}, open_help, {}, "Find any command, and run it"}}}};
    return all;
}

const Command& command_named(std::string_view label) {
    for (const Menu& menu : menus()) {
        for (const Command& command : menu.commands) {
            if (command.label != nullptr && command.label == label) return command;
        }
    }
    throw Error(fmt::format("there is no command \"{}\"", label));
}

std::string shortcut_of(const Command& command) {
    const std::string keys = chord_text(command.keys);
    return command.is_held ? "Hold " + keys + " and drag" : keys;
}

bool is_possible(const Desk& desk, const Command& command) {
    return !command.possible || command.possible(desk);
}

void request(Desk& desk, const Command& command) {
    desk.later = [&desk, &command] {
        end_form_step(desk);
        if (is_possible(desk, command)) command.run(desk);
    };
}

void take_shortcut(Desk& desk, const Press& press) {
    if (!desk.dialogs.empty()) return;
    const Chord chord = press.chord;
    if (desk.gesture) {
        if (chord.key == Key::escape) cancel_gesture(desk);
        return;
    }
    if (chord.key == Key::escape && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        return ImGui::ClosePopupToLevel(0, true);
    }
    const bool is_urgent = (chord.key >= Key::f1 && chord.key <= Key::f12) ||
                           chord == Chord{Key::s, with_ctrl} || chord == Chord{Key::q, with_ctrl};
    if ((ImGui::GetIO().WantTextInput || ImGui::IsAnyMouseDown()) && !is_urgent) return;
    for (const Menu& menu : menus()) {
        for (const Command& command : menu.commands) {
            if (chord.key == Key::none || (command.keys != chord && command.other_keys != chord) ||
                command.is_held || (press.repeated && !command.repeats)) {
                continue;
            }
            ImGui::FocusWindow(nullptr);  // Which ends any typing, and closes any menu.
            return request(desk, command);
        }
    }
}

void command_button(Desk& desk, std::string_view label, float side) {
    const Command& command = command_named(label);
    ImGui::PushID(command.label);
    ImGui::BeginDisabled(!is_possible(desk, command));
    if (icon_button(command.icon, command.is_on && command.is_on(desk), side))
        request(desk, command);
    ImGui::EndDisabled();
    ImGui::PopID();
    tool_tip(command.label, shortcut_of(command), command.help);
}

void command_item(Desk& desk, const Command& command) {
    if (command.label == nullptr) return ImGui::Separator();
    const std::string label = glyph(command.icon) + "  " + command.label;
    if (ImGui::MenuItem(label.c_str(), shortcut_of(command).c_str(),
                        command.is_on && command.is_on(desk), is_possible(desk, command))) {
        request(desk, command);
    }
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) desk.hint = command.help;
}

Command toggle(const char* label, Chord keys, bool Habits::*habit, const char* help, Icon icon) {
    return {label,
            keys,
            [habit](Desk& desk) { desk.habits.*habit = !(desk.habits.*habit); },
            {},
            help,
            icon,
            [habit](const Desk& desk) { return desk.habits.*habit; }};
}

Command repeating(Command command) {
    command.repeats = true;
    return command;
}

}  // namespace sw::editor_ui
