#include "editor_ui/dialogs.hpp"

#include <algorithm>

#include "scrollwork/core/error.hpp"

#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

bool is_possible(const Choice& choice) {
    return !choice.possible || choice.possible();
}

/// The row of buttons, against the right edge. Returns the one that was taken.
const Choice* show_choices(const std::vector<Choice>& choices) {
    const auto width_of = [](const Choice& choice) {
        return std::max(ImGui::CalcTextSize(choice.label.c_str()).x + px(24), px(84));
    };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const Choice& choice : choices)
        total += width_of(choice) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetCursorPosX(ImGui::GetWindowContentRegionMax().x - total);
    const Choice* taken = nullptr;
    for (const Choice& choice : choices) {
        if (&choice != choices.data()) ImGui::SameLine();
        const bool is_letter = choice.key != Key::enter && choice.key != Key::escape;
        const bool pressed = choice.key != Key::none &&
                             ImGui::IsKeyPressed(static_cast<int>(choice.key), false) &&
                             !(is_letter && ImGui::GetIO().WantTextInput);
        ImGui::BeginDisabled(!is_possible(choice));
        const Color fill = choice.key == Key::enter ? ink::chosen : ink::raised;
        if (filled_button(choice.label, fill, width_of(choice)) || pressed) taken = &choice;
        ImGui::EndDisabled();
        if (choice.key != Key::none) tool_tip(choice.label, chord_text({choice.key}));
    }
    return taken;
}

}  // namespace

void Dialogs::tell(std::string title, std::string text) {
    open({std::move(title), std::move(text), {{"Close", Key::enter}}});
}

bool Dialogs::has(std::string_view title) const {
    return std::any_of(pile_.begin(), pile_.end(),
                       [&](const auto& dialog) { return dialog->title == title; });
}

void Dialogs::show() {
    if (pile_.empty()) return;
    const std::shared_ptr<Dialog> dialog = pile_.back();
    const std::string name = "dialog " + dialog->title;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (!ImGui::IsPopupOpen(name.c_str())) ImGui::OpenPopup(name.c_str());
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(px(dialog->width), screen.x), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool shown = ImGui::BeginPopupModal(
        name.c_str(), nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(3);
    if (!shown) return;
    write_bold(dialog->title);
    ImGui::Spacing();
    if (!dialog->text.empty()) write_wrapped(dialog->text, ink::text);
    const bool submitted = dialog->form && dialog->form();
    ImGui::Dummy({0, px(6)});
    const Choice* taken = show_choices(dialog->choices);
    const bool only_tells = dialog->choices.size() == 1;
    if (submitted || (only_tells && ImGui::IsKeyPressed(static_cast<int>(Key::escape), false))) {
        taken = dialog->choices.data();
    }
    if (taken != nullptr && !is_possible(*taken)) taken = nullptr;
    if (taken != nullptr) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (taken != nullptr) choose(dialog, *taken);
}

void Dialogs::choose(const std::shared_ptr<Dialog>& dialog, const Choice& choice) {
    std::erase(pile_, dialog);
    try {
        if (choice.run) choice.run();
    } catch (const Error& error) {
        if (dialog->form) pile_.push_back(dialog);
        tell("That did not work", to_string(error.problem()));
    }
}

}  // namespace sw::editor_ui
