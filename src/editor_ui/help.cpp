#include <utility>

#include "editor_ui/commands.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

/// Returns the one that was clicked, or else the first if Enter was pressed.
const Command* show_command_list(const Desk& desk, const std::string& words, bool entered) {
    const Command* chosen = nullptr;
    for (const Menu& menu : menus()) {
        bool titled = false;
        for (const Command& command : menu.commands) {
            if (command.label == nullptr || !matches(command.label, words)) continue;
            if (!std::exchange(titled, true)) write_bold(menu.name, ink::accent);
            ImGui::PushID(command.label);
            const bool clicked =
                ImGui::Selectable("##command", false, ImGuiSelectableFlags_DontClosePopups);
            ImGui::PopID();
            if (clicked || (entered && chosen == nullptr)) chosen = &command;
            ImGui::SameLine(0, 0);
            write(glyph(command.icon) + "  " + command.label,
                  is_possible(desk, command) ? ink::text : ink::faint);
            ImGui::SameLine(px(262));
            write(shortcut_of(command), ink::caution);
            ImGui::SameLine(px(390));
            write_wrapped(command.help);
        }
    }
    return chosen;
}

}  // namespace

void open_help(Desk& desk) {
    const auto form = [&desk, words = std::string(), takes_keys = true]() mutable {
        if (std::exchange(takes_keys, false)) ImGui::SetKeyboardFocusHere();
        const bool entered = search_field(words) && !words.empty();
        ImGui::BeginChild("commands", {0, ImGui::GetIO().DisplaySize.y * 0.62F});
        const Command* chosen = show_command_list(desk, words, entered);
        ImGui::EndChild();
        if (chosen != nullptr) request(desk, *chosen);
        return chosen != nullptr;
    };
    desk.dialogs.open({"Commands and keys", {}, {{"Close", Key::escape}}, form, 920});
}

}  // namespace sw::editor_ui
