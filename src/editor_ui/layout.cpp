// Where the panels lie, and the order in which a frame goes through them.
#include <algorithm>
#include <array>
#include <utility>

#include "editor_ui/commands.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/tools.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

struct TabPage {
    Tab tab;
    const char* name;
    void (*show)(Desk&);
};

void show_inspector(Desk& desk) {
    if (desk.draft->selection.empty()) return inspect_layer(desk);
    inspect_objects(desk);
}

constexpr std::array<TabPage, 8> tab_pages{{{Tab::tiles, "Tiles", show_tiles},
                                            {Tab::terrain, "Terrain", show_terrains},
                                            {Tab::prefabs, "Prefabs", show_prefabs},
                                            {Tab::objects, "Objects", show_object_list},
                                            {Tab::inspector, "Inspector", show_inspector},
                                            {Tab::level, "Level", inspect_level},
                                            {Tab::history, "History", show_history},
                                            {Tab::problems, "Problems", show_problems}}};

void show_tabs(Desk& desk, std::span<const TabPage> pages, Tab& chosen) {
    float words = 0;
    for (const TabPage& page : pages) words += ImGui::CalcTextSize(page.name).x;
    const float spare =
        (ImGui::GetContentRegionAvail().x - words) / static_cast<float>(pages.size());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const TabPage& page : pages) {
        if (&page != pages.data()) ImGui::SameLine(0, 0);
        const Vec2 size = from_im(ImGui::CalcTextSize(page.name));
        const Vec2 room{std::max(std::floor(size.x + spare), 1.0), size.y + px(11)};
        if (ImGui::InvisibleButton(page.name, to_im(room))) chosen = page.tab;
        const Box box = last_item_box();
        const bool is_chosen = chosen == page.tab;
        list.AddText(to_im({box.center().x - size.x / 2, box.min.y + px(2)}),
                     packed(is_chosen || ImGui::IsItemHovered() ? ink::text : ink::faint),
                     page.name);
        list.AddRectFilled(to_im({box.min.x, box.max.y - px(is_chosen ? 2 : 1)}), to_im(box.max),
                           packed(is_chosen ? ink::accent : ink::raised));
    }
    for (const TabPage& page : pages) {
        if (page.tab != chosen) continue;
        ImGui::BeginChild(page.name);
        page.show(desk);
        ImGui::EndChild();
        return;
    }
}

/// A bar that can be dragged. Returns where the pointer has it, while it does.
std::optional<Vec2> divider(const char* name, Box box) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    begin_pane(name, box, ink::bar, ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("grip", ImGui::GetWindowSize());
    const bool held = ImGui::IsItemActive();
    if (held || ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(box.size().x < box.size().y ? ImGuiMouseCursor_ResizeEW
                                                          : ImGuiMouseCursor_ResizeNS);
    }
    ImGui::End();
    return held ? std::optional(from_im(ImGui::GetMousePos())) : std::nullopt;
}

void show_pane(Desk& desk, const char* name, Box box, const std::function<void()>& fill) {
    attempt(desk, [&] {
        begin_pane(name, box, ink::panel,
                   ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        fill();
        ImGui::End();
    });
}

void show_bar(Desk& desk, const char* name, Box box, void (*fill)(Desk&)) {
    attempt(desk, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(5), px(4)});
        begin_pane(name, box, ink::bar,
                   ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PopStyleVar();
        fill(desk);
        ImGui::End();
    });
}

/// Returns the room that they leave.
Box show_side_panels(Desk& desk, Box room) {
    Habits& habits = desk.habits;
    const double unit = px(100) / 100.0;
    const double most = room.size().x * 0.42;
    const double gap = px(4);
    const double left = room.min.x + std::floor(std::min<double>(px(habits.left_width), most));
    const double right = room.max.x - std::floor(std::min<double>(px(habits.right_width), most));
    const double split = room.min.y + std::floor(room.size().y * habits.layers_share);

    show_pane(desk, "details", {{right, split + gap}, room.max},
              [&] { show_tabs(desk, std::span(tab_pages).last(4), habits.right_tab); });
    if (!ImGui::IsAnyItemActive()) end_form_step(desk);
    show_pane(desk, "layers", {{right, room.min.y}, {room.max.x, split}},
              [&] { show_layers(desk); });
    forget_the_missing(desk);
    show_pane(desk, "palette", {room.min, {left, room.max.y}},
              [&] { show_tabs(desk, std::span(tab_pages).first(4), habits.left_tab); });

    if (const auto at = divider("left", {{left, room.min.y}, {left + gap, room.max.y}})) {
        habits.left_width = std::max(210.0, (at->x - room.min.x) / unit);
    }
    if (const auto at = divider("right", {{right - gap, room.min.y}, {right, room.max.y}})) {
        habits.right_width = std::max(240.0, (room.max.x - at->x) / unit);
    }
    if (const auto at = divider("split", {{right, split}, {room.max.x, split + gap}})) {
        habits.layers_share = std::clamp((at->y - room.min.y) / room.size().y, 0.15, 0.85);
    }
    return {{left + gap, room.min.y}, {right - gap, room.max.y}};
}

}  // namespace

void show_message(const Desk& desk, Vec2 foot) {
    const double left = desk.message_until - desk.seconds;
    if (left <= 0) return;
    const float wrap = std::min(px(560), ImGui::GetIO().DisplaySize.x * 0.8F);
    const Vec2 size = from_im(ImGui::CalcTextSize(desk.message.c_str(), nullptr, false, wrap));
    const Vec2 corner = to_vec(floor_to_point(foot - Vec2{size.x / 2, size.y + px(24)}));
    const Box plate = Box::at(corner, size).grown({px(12), px(7)});
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(to_im(plate.min), to_im(plate.max), packed(ink::bar.faded(0.93 * left * 3)),
                       px(6));
    list.AddText(nullptr, 0, to_im(corner), packed(desk.message_color.faded(left * 3)),
                 desk.message.c_str(), nullptr, wrap);
}

void show_editor(Desk& desk) {
    attempt(desk, [&] { desk.draft->picture.update(); });
    forget_the_missing(desk);
    desk.hint = "";
    const Vec2 window = from_im(ImGui::GetIO().DisplaySize);
    const double line = ImGui::GetFrameHeight();
    Box room{{px(38), line + px(36)}, {window.x, window.y - line}};

    attempt(desk, [&] { show_menu_bar(desk); });
    show_bar(desk, "options", {{0, line}, {window.x, room.min.y}}, show_tool_bar);
    show_bar(desk, "tools", {{0, room.min.y}, {room.min.x, room.max.y}}, show_tool_strip);
    if (desk.habits.panels) room = show_side_panels(desk, room);
    if (!ImGui::IsAnyItemActive()) end_form_step(desk);
    attempt(desk, [&] { use_level_area(desk, room); });
    attempt(desk, [&] { show_popup_menus(desk); });
    show_bar(desk, "status", {{0, room.max.y}, window}, show_status_bar);
    show_message(desk, {room.center().x, room.max.y});

    if (desk.gui.press()) take_shortcut(desk, *desk.gui.press());
    attempt(desk, [&] { desk.dialogs.show(); });
    if (desk.later) attempt(desk, std::exchange(desk.later, nullptr));
}

}  // namespace sw::editor_ui
