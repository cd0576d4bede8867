#include <array>
#include <utility>

#include "scrollwork/level/level.hpp"

#include "editor/layers.hpp"
#include "editor_ui/commands.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

Icon icon_of_layer(const Desk& desk, const Layer& layer) {
    constexpr std::array icons{Icon::tiles, Icon::objects, Icon::image, Icon::folder};
    return editor::is_ground(desk.document(), layer.id) ? Icon::ground
                                                        : icons[layer.content.index()];
}

/// Those that its name does not already say.
std::string roles_of(const Desk& desk, const Layer& layer) {
    const Document& document = desk.document();
    std::string roles;
    for (const Role role : all_roles) {
        if (has_role(document.flat(layer.id), role, document.load_settings().role_names) &&
            role_named(layer.name) != role) {
            roles += (roles.empty() ? "" : ", ") + std::string(to_string(role));
        }
    }
    return roles;
}

/// The upper half of a row takes a layer in front of it; the lower one behind it, or into a group.
void take_dropped_layer(Desk& desk, const Layer& target, Box row) {
    if (!ImGui::BeginDragDropTarget()) return;
    const ImGuiPayload* payload =
        ImGui::AcceptDragDropPayload("layer", ImGuiDragDropFlags_AcceptPeekOnly);
    ImGui::EndDragDropTarget();
    if (payload == nullptr) return;
    const bool in_front = ImGui::GetMousePos().y < row.center().y;
    const double y = in_front ? row.min.y : row.max.y;
    ImGui::GetWindowDrawList()->AddLine(to_im({row.min.x, y}), to_im({row.max.x, y}),
                                        packed(ink::accent), px(2));
    const LayerId moved = *static_cast<const LayerId*>(payload->Data);
    if (!payload->IsDelivery() || moved == target.id) return;
    editor::LayerPlace to = desk.document().place_of(target.id);
    const auto* group = std::get_if<GroupLayer>(&target.content);
    if (in_front) ++to.index;
    if (!in_front && group != nullptr) to = {target.id, group->layers.size()};
    const editor::LayerPlace from = desk.document().place_of(moved);
    if (from.group == to.group && from.index < to.index) --to.index;
    desk.later = [&desk, moved, to] { editor::move_layer(desk.document(), moved, to); };
}

void show_rename_field(Desk& desk, const Layer& layer) {
    std::string name = layer.name;
    if (desk.renaming == Renaming::asked && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        desk.renaming = Renaming::typing;
    }
    ImGui::SetNextItemWidth(-1);
    if (edit_text(name)) {
        desk.later = [&desk, id = layer.id, name] {
            touch(desk, "Rename layer");
            editor::change_layer(desk.document(), id, {}, [&](Layer& copy) { copy.name = name; });
        };
    }
    if (ImGui::IsItemDeactivated()) desk.renaming = Renaming::no;
}

void show_layer_switches(Desk& desk, const Layer& layer, bool lit) {
    Document& document = desk.document();
    const float side = ImGui::GetFrameHeight();
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 2 * side);
    const bool is_drawing = document.is_drawing(layer.id);
    const bool locked = layer.locked || is_drawing;
    if (icon_button(locked ? Icon::lock : Icon::unlocked, false, side,
                    locked ? ink::caution : ink::faint.faded(lit ? 0.7 : 0)) &&
        !is_drawing) {
        desk.later = [&document, id = layer.id] { toggle_locked(document, id); };
    }
    tool_tip(is_drawing ? "From an SVG file: edit it in a drawing program" : "Lock or unlock");
    ImGui::SameLine(0, 0);
    if (icon_button(layer.look.visible ? Icon::eye : Icon::eye_shut, false, side,
                    lit ? ink::text : ink::faint)) {
        desk.later = [&document, id = layer.id] { toggle_visible(document, id); };
    }
    tool_tip("Hide or show", {}, "A hidden layer keeps its role");
}

void show_layer_row(Desk& desk, const Layer& layer) {
    const bool chosen = desk.draft->layer == layer.id;
    if (chosen && desk.renaming != Renaming::no) return show_rename_field(desk, layer);
    const Vec2 start = from_im(ImGui::GetCursorScreenPos());
    const float height = ImGui::GetFrameHeight();
    ImGui::Selectable("##layer", chosen, ImGuiSelectableFlags_AllowItemOverlap, {0, height});
    const Box row = last_item_box();
    const bool lit = chosen || ImGui::IsItemHovered(ImGuiHoveredFlags_RectOnly);
    const bool is_own = !desk.document().is_drawing(layer.id);
    if (ImGui::IsItemActivated() || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        select(desk, {});
        set_layer(desk, layer.id);
        desk.reveals_layer = false;
        const bool twice = is_own && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        desk.renaming = twice ? Renaming::asked : Renaming::no;
    }
    if (chosen && std::exchange(desk.reveals_layer, false)) ImGui::SetScrollHereY();
    if (is_own && ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("layer", &layer.id, sizeof layer.id);
        write(layer.name);
        ImGui::EndDragDropSource();
    }
    if (is_own) take_dropped_layer(desk, layer, row);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
        desk.later = [] { ImGui::OpenPopup("layer menu"); };

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool shown = desk.document().flat(layer.id).look.visible;
    const std::string label = glyph(icon_of_layer(desk, layer)) + "  " + layer.name;
    const Vec2 words = start + Vec2{px(4), ImGui::GetStyle().FramePadding.y};
    list.PushClipRect(to_im(row.min), to_im(row.max - Vec2{2 * height, 0}), true);
    list.AddText(to_im(words), packed(shown ? ink::text : ink::faint), label.c_str());
    list.AddText(to_im(words + Vec2{ImGui::CalcTextSize(label.c_str()).x + px(8), 0}),
                 packed(ink::caution.faded(0.8)), roles_of(desk, layer).c_str());
    list.PopClipRect();
    show_layer_switches(desk, layer, lit);
}

void show_layer_rows(Desk& desk, const std::vector<Layer>& layers) {
    // NOLINTNEXTLINE(modernize-loop-convert): the web's library has no ranges.
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        ImGui::PushID(layer->id);
        show_layer_row(desk, *layer);
        if (const auto* group = std::get_if<GroupLayer>(&layer->content)) {
            ImGui::Indent();
            show_layer_rows(desk, group->layers);
            ImGui::Unindent();
        }
        ImGui::PopID();
    }
}

}  // namespace

void toggle_visible(Document& document, LayerId layer) {
    const bool visible = document.layer(layer).look.visible;
    editor::change_layer(document, layer, visible ? "Hide layer" : "Show layer",
                         [&](Layer& copy) { copy.look.visible = !visible; });
}

void toggle_locked(Document& document, LayerId layer) {
    const bool locked = document.layer(layer).locked;
    editor::change_layer(document, layer, locked ? "Unlock layer" : "Lock layer",
                         [&](Layer& copy) { copy.locked = !locked; });
}

void show_layers(Desk& desk) {
    ImGui::AlignTextToFramePadding();
    write_bold("Layers");
    const auto buttons = {"Raise layer", "Lower layer", "Duplicate layer", "Delete layer"};
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 5 * ImGui::GetFrameHeight());
    if (icon_button(Icon::add)) desk.later = [] { ImGui::OpenPopup("new layer"); };
    tool_tip("Add a layer");
    for (const char* label : buttons) {
        ImGui::SameLine(0, 0);
        command_button(desk, label);
    }
    ImGui::BeginChild("rows");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    show_layer_rows(desk, desk.level().layers);
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace sw::editor_ui
