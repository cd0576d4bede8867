#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "editor_ui/commands.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/tools.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

constexpr double bar_button_units = 28;

void bar_buttons(Desk& desk, std::initializer_list<const char*> labels) {
    for (const char* label : labels) {
        command_button(desk, label, px(bar_button_units));
        ImGui::SameLine(0, px(2));
    }
}

void bar_line() {
    ImGui::Dummy({px(13), px(bar_button_units)});
    const Box box = last_item_box();
    const double x = std::floor(box.center().x);
    ImGui::GetWindowDrawList()->AddRectFilled(
        to_im({x, box.min.y + px(4)}), to_im({x + 1, box.max.y - px(4)}), packed(ink::raised));
    ImGui::SameLine(0, px(2));
}

/// A word, and room for a field after it.
void bar_label(const char* label, double field_units) {
    ImGui::AlignTextToFramePadding();
    write(label, ink::faint);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(field_units));
}

void show_ground_options(Desk& desk) {
    Habits& habits = desk.habits;
    bar_label("Radius", 56);
    edit_number(habits.ground.radius, 1, 1, 512);
    ImGui::SameLine();
    if (icon_button(Icon::eraser, habits.ground.erases))
        habits.ground.erases = !habits.ground.erases;
    tool_tip("Erase with the left button", {}, "The right button always does the opposite");
    ImGui::SameLine();
    const bool textured = habits.ground_texture.size() != Point{};
    if (icon_button(Icon::image, textured)) {
        habits.ground_texture = {};
        if (!textured) {
            choose_image(desk, "Paint ground with an image",
                         [&habits](const auto& file) { habits.ground_texture = load_image(file); });
        }
    }
    tool_tip("Paint with an image", {}, "It is repeated, in place of the colour");
    ImGui::SameLine();
    if (textured) return;
    ImGui::SetNextItemWidth(px(130));
    edit_color(habits.ground.color);
    ImGui::SameLine();
}

void show_snap_options(Desk& desk) {
    bar_buttons(desk, {"Snap to the grid"});
    const Command& refine = command_named("Snap to cells, halves or quarters");
    const int parts = desk.habits.snap_parts;
    if (filled_button(parts == 1   ? "Cells"
                      : parts == 2 ? "Halves"
                                   : "Quarters",
                      ink::bar, px(72))) {
        request(desk, refine);
    }
    tool_tip(refine.label, shortcut_of(refine));
    ImGui::SameLine(0, px(2));
}

void show_mode_options(Desk& desk) {
    if (desk.mode == Mode::ground) return show_ground_options(desk);
    if (desk.mode == Mode::eraser) {
        bar_label("Size", 56);
        edit_whole(desk.habits.eraser_side, 1, 64);
        ImGui::SameLine();
    } else if (desk.mode >= Mode::brush && desk.mode <= Mode::fill) {
        bar_buttons(desk,
                    {"Flip sideways", "Flip upside down", "Turn clockwise", "Random variants"});
    } else if (desk.mode >= Mode::select && desk.mode < Mode::brush) {
        show_snap_options(desk);
        bar_line();
        bar_buttons(desk,
                    {"Flip sideways", "Flip upside down", "Turn clockwise", "Duplicate", "Delete"});
        if (desk.mode == Mode::place) bar_buttons(desk, {"Random variants"});
    }
}

std::string place_of_pointer(const Desk& desk) {
    const Point cell = cell_under(desk, desk.pointer.world);
    return fmt::format("Cell {}, {}     Pixel {:.0f}, {:.0f}     {:.0f}%", cell.x, cell.y,
                       std::floor(desk.pointer.world.x), std::floor(desk.pointer.world.y),
                       desk.draft->view.zoom * 100);
}

}  // namespace

void show_menu_bar(Desk& desk) {
    if (!ImGui::BeginMainMenuBar()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(7)});
    for (const Menu& menu : menus()) {
        if (!ImGui::BeginMenu(menu.name)) continue;
        for (const Command& command : menu.commands) command_item(desk, command);
        ImGui::EndMenu();
    }
    ImGui::PopStyleVar();
    const bool modified = desk.document().modified();
    const std::string name =
        to_utf8(desk.draft->file.path().filename()) + (modified ? "  •  not saved" : "");
    const float width = ImGui::CalcTextSize(name.c_str()).x;
    ImGui::SetCursorPosX(
        std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - width - px(12)));
    write(name, modified ? ink::caution : ink::faint);
    tool_tip(to_utf8(desk.draft->file.path()));
    ImGui::EndMainMenuBar();
}

void show_popup_menus(Desk& desk) {
    static const Menu layers = layer_menu();
    for (const bool only_new : {true, false}) {
        if (!ImGui::BeginPopup(only_new ? "new layer" : "layer menu")) continue;
        for (const Command& command : layers.commands) {
            if (only_new && command.label == nullptr) break;
            command_item(desk, command);
        }
        ImGui::EndPopup();
    }
    if (!ImGui::BeginPopup("object menu")) return;
    for (const std::string_view label :
         {"Cut", "Copy", "Paste", "Duplicate", "Delete", "", "Flip sideways", "Bring to the front",
          "Send to the back", "Select all of this class", "", "Play from the cursor"}) {
        label.empty() ? ImGui::Separator() : command_item(desk, command_named(label));
    }
    ImGui::EndPopup();
}

void show_tool_bar(Desk& desk) {
    const float pad = std::floor((px(bar_button_units) - ImGui::GetFontSize()) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), pad});
    bar_buttons(desk, {"Save", "Undo", "Redo"});
    bar_line();
    const float name_start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    write_bold(command_of(desk.mode).label);
    ImGui::SameLine(std::max(name_start + px(8) + ImGui::GetItemRectSize().x, px(236)));
    show_mode_options(desk);

    const float play_width = px(84);
    const float right_width = px(9 * (bar_button_units + 2) + 2 * 15 + 10) + play_width;
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - right_width));
    bar_buttons(desk, {"Grid", "Collision lines", "Triggers", "Nav mesh", "Shapes and names",
                       "Parallax", "Dim the other layers"});
    bar_line();
    bar_buttons(desk, {"Whole level"});
    bar_line();
    bar_buttons(desk, {"Inspect while playing"});
    const Command& play = command_named("Play from the start");
    if (filled_button(glyph(play.icon) + " Play", ink::go, play_width)) request(desk, play);
    tool_tip(play.label, shortcut_of(play), "F6 plays from the cursor, and F2 comes back");
    ImGui::PopStyleVar();
}

void show_tool_strip(Desk& desk) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (int number = 0; number <= static_cast<int>(Mode::ground); ++number) {
        const auto mode = static_cast<Mode>(number);
        if (mode == Mode::place || mode == Mode::brush || mode == Mode::terrain) {
            ImGui::Dummy({0, px(3)});
            ImGui::Separator();
            ImGui::Dummy({0, px(3)});
        }
        command_button(desk, command_of(mode).label, px(bar_button_units));
    }
    ImGui::PopStyleVar();
}

void show_status_bar(Desk& desk) {
    const std::string place = place_of_pointer(desk);
    const float split = ImGui::GetWindowWidth() - ImGui::CalcTextSize(place.c_str()).x - px(12);
    const std::string failure = desk.draft->file.autosave_failure();
    ImGui::PushClipRect({0, 0}, {split - px(12), ImGui::GetIO().DisplaySize.y}, true);
    ImGui::SetCursorPosX(px(10));
    if (!failure.empty()) {
        write("Edits cannot be kept for recovery, so save often: " + failure, ink::danger);
    } else if (desk.on_pick) {
        write("Click the object that it is to lead to. Esc backs out", ink::caution);
    } else {
        write(*desk.hint != 0 ? desk.hint : command_of(desk.mode).help, ink::faint);
    }
    ImGui::PopClipRect();
    ImGui::SameLine(split);
    write(place, ink::faint);
}

}  // namespace sw::editor_ui
