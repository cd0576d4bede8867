// The forms of the selected objects, the chosen layer and the level.
#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/level/level.hpp"

#include "editor/layers.hpp"
#include "editor/map.hpp"
#include "editor/objects.hpp"
#include "editor_ui/commands.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

/// One line of a form: `edit` changes a copy of the value, and `keep` is given it if it did.
template <class Value, class Edit, class Keep>
void form_line(Desk& desk, const char* label, Value value, Edit&& edit, Keep&& keep) {
    ImGui::PushID(label);
    form_row(label);
    const bool changed = edit(value);
    ImGui::PopID();
    if (!changed) return;
    touch(desk, fmt::format("Change {:c}{}", label[0] | 0x20, label + 1));
    keep(value);
}

constexpr auto as_text = [](std::string& text) { return edit_text(text); };
constexpr auto as_pixels = [](Vec2& pair) { return edit_pair(pair); };
constexpr auto as_share = [](double& share) { return edit_number(share, 0.01, 0, 1); };

template <class Value, class Edit>
void object_line(Desk& desk, const char* label, Value Object::*member, Edit&& edit) {
    const std::vector<ObjectId>& ids = desk.draft->selection;
    form_line(desk, label, desk.document().object(ids[0]).*member, edit, [&](const Value& value) {
        for (const ObjectId id : ids) {
            editor::change_object(desk.document(), id,
                                  [&](Object& object) { object.*member = value; });
        }
    });
}

template <class Value, class Edit>
void look_line(Desk& desk, const char* label, Value LayerLook::*member, Edit&& edit) {
    const LayerId id = desk.draft->layer;
    form_line(desk, label, desk.document().layer(id).look.*member, edit, [&](const Value& value) {
        editor::change_layer(desk.document(), id, {},
                             [&](Layer& layer) { layer.look.*member = value; });
    });
}

/// `reach` gives the member of a layer, for reading and for writing.
template <class Reach, class Edit>
void layer_line(Desk& desk, const char* label, Reach&& reach, Edit&& edit) {
    const LayerId id = desk.draft->layer;
    form_line(desk, label, reach(desk.document().layer(id)), edit, [&](const auto& value) {
        editor::change_layer(desk.document(), id, {}, [&](Layer& layer) { reach(layer) = value; });
    });
}

bool edit_class(const Desk& desk, std::string& name) {
    ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - ImGui::GetFrameHeight());
    bool changed = edit_text(name);
    ImGui::SameLine(0, 0);
    if (!ImGui::BeginCombo("##classes", nullptr,
                           ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft |
                               ImGuiComboFlags_HeightLarge)) {
        return changed;
    }
    const auto offer = [&](const std::string& other) {
        if (!ImGui::Selectable(other.c_str(), other == name)) return;
        name = other;
        changed = true;
    };
    for (const Prefab& prefab : desk.rules().prefabs()) offer(prefab.name);
    ImGui::Separator();
    for (const Role role : {Role::collision, Role::one_way, Role::ladder})
        offer(std::string(to_string(role)));
    ImGui::EndCombo();
    return changed;
}

bool edit_object_layer(const Desk& desk, LayerId& chosen) {
    const Document& document = desk.document();
    if (!ImGui::BeginCombo("##layer", document.layer(chosen).name.c_str())) return false;
    const LayerId before = chosen;
    for (auto flat = document.layers().rbegin(); flat != document.layers().rend(); ++flat) {
        const Layer& layer = *flat->layer;
        if (!layer_holds<ObjectLayer>(desk, layer.id) || document.is_locked(layer.id)) continue;
        const std::string label = fmt::format("{}##{}", layer.name, layer.id);
        if (ImGui::Selectable(label.c_str(), layer.id == before)) chosen = layer.id;
    }
    ImGui::EndCombo();
    return chosen != before;
}

bool edit_words(ObjectText& text) {
    bool changed =
        ImGui::InputTextMultiline("##words", &text.words, {-1, 3 * ImGui::GetFrameHeight()});
    form_row("Text size");
    changed = edit_whole(text.pixel_size, 1, 999) || changed;
    form_row("Text colour");
    return edit_color(text.color) || changed;
}

void show_roles(Desk& desk) {
    Document& document = desk.document();
    const LayerId id = desk.draft->layer;
    constexpr std::array meanings{
        "Solid",          "Solid from above only", "Destructible pixels", "Where one can walk",
        "Can be climbed", "Reports what enters it"};
    const float half = ImGui::GetContentRegionAvail().x / 2;
    for (std::size_t at = 0; at < all_roles.size(); ++at) {
        const Role role = all_roles[at];
        if (at % 2 == 1) ImGui::SameLine(half);
        bool has = has_role(document.flat(id), role, document.load_settings().role_names);
        if (ImGui::Checkbox(std::string(to_string(role)).c_str(), &has)) {
            end_form_step(desk);
            editor::set_role(document, id, role, has);
        }
        tool_tip(meanings[at]);
    }
}

void show_layer_content(Desk& desk) {
    const LayerId id = desk.draft->layer;
    if (layer_holds<ObjectLayer>(desk, id)) {
        layer_line(
            desk, "Sort by height",
            [](auto& layer) -> auto& { return std::get<ObjectLayer>(layer.content).sorted_by_y; },
            edit_flag);
    }
    if (!layer_holds<ImageLayer>(desk, id)) return;
    const ImageLink& image = std::get<ImageLayer>(desk.document().layer(id).content).image;
    form_row("Image");
    const std::string name =
        image.source.empty() ? "Choose..." : to_utf8(to_path(image.source).filename());
    if (filled_button(name, ink::raised, -1)) choose_layer_image(desk, id);
    layer_line(
        desk, "Repeat across",
        [](auto& layer) -> auto& { return std::get<ImageLayer>(layer.content).repeat_x; },
        edit_flag);
    layer_line(
        desk, "Repeat down",
        [](auto& layer) -> auto& { return std::get<ImageLayer>(layer.content).repeat_y; },
        edit_flag);
}

}  // namespace

std::vector<editor::Owner> selected_owners(const Desk& desk) {
    std::vector<editor::Owner> owners;
    for (const ObjectId id : desk.draft->selection)
        owners.push_back({editor::Owner::Kind::object, id});
    return owners;
}

void inspect_objects(Desk& desk) {
    Document& document = desk.document();
    const std::vector<ObjectId>& ids = desk.draft->selection;
    const Object first = document.object(ids[0]);
    ImGui::PushID(first.id);
    write_bold(ids.size() == 1 ? label_of(first) : fmt::format("{} objects", ids.size()));
    ImGui::SameLine();
    write(ids.size() == 1 ? fmt::format("object {}", std::max(first.id, 0)) : "changed together",
          ink::faint);

    object_line(desk, "Name", &Object::name, as_text);
    object_line(desk, "Class", &Object::class_name,
                [&](std::string& name) { return edit_class(desk, name); });
    form_line(desk, "Position", first.position, as_pixels, [&](Vec2 to) {
        editor::move_objects(document, ids,
                             desk.level().grid.object_to_world().linear(to - first.position));
    });
    if (first.shape < Shape::point || first.shape > Shape::polyline) {
        object_line(desk, "Size", &Object::size, [](Vec2& size) { return edit_pair(size, 1, 0); });
    }
    if (first.shape == Shape::text) object_line(desk, "Text", &Object::text, edit_words);

    std::vector<std::string> shown;
    const Prefab* prefab = desk.rules().find_prefab(first.class_name);
    const auto is_alike = [&](ObjectId id) {
        return document.object(id).class_name == first.class_name;
    };
    if (section("Layer and look", prefab == nullptr)) {
        form_line(
            desk, "Layer", document.layer_of(first.id),
            [&](LayerId& layer) { return edit_object_layer(desk, layer); },
            [&](LayerId layer) {
                editor::move_to_layer(document, ids, layer);
                set_layer(desk, layer);
            });
        object_line(desk, "Rotation", &Object::rotation,
                    [](double& angle) { return edit_number(angle); });
        object_line(desk, "Opacity", &Object::opacity, as_share);
        object_line(desk, "Visible", &Object::visible, edit_flag);
    }
    if (prefab != nullptr && std::all_of(ids.begin(), ids.end(), is_alike)) {
        shown = inspect_components(desk, *prefab);
    }
    inspect_properties(desk, selected_owners(desk), shown);
    ImGui::PopID();
}

void inspect_layer(Desk& desk) {
    const LayerId id = desk.draft->layer;
    if (id == 0) return write_wrapped("Add a layer to begin.");
    const Layer& chosen = desk.document().layer(id);
    constexpr std::array kinds{"tile layer", "object layer", "image layer", "group"};
    write_bold(chosen.name);
    ImGui::SameLine();
    write(kinds[chosen.content.index()], ink::faint);
    if (desk.document().is_drawing(id)) {
        const Level& level = desk.level();
        return write_wrapped(fmt::format(
            "This is drawn in {}. Edit it in a drawing program: it reloads here when it is saved.",
            to_utf8((chosen.borrowed ? level.geometry_file : level.file).filename())));
    }
    ImGui::PushID(id);
    layer_line(
        desk, "Name", [](auto& layer) -> auto& { return layer.name; }, as_text);
    if (section("Role")) show_roles(desk);
    if (section("Look")) {
        look_line(desk, "Parallax", &LayerLook::parallax,
                  [](Vec2& pair) { return edit_pair(pair, 0.01); });
        look_line(desk, "Offset", &LayerLook::offset, as_pixels);
        look_line(desk, "Opacity", &LayerLook::opacity, as_share);
        look_line(desk, "Tint", &LayerLook::tint, edit_color);
        look_line(desk, "Blend", &LayerLook::blend, [](BlendMode& blend) {
            int number = static_cast<int>(blend);
            const bool changed =
                ImGui::Combo("##blend", &number, "normal\0add\0multiply\0screen\0");
            blend = static_cast<BlendMode>(number);
            return changed;
        });
        show_layer_content(desk);
        layer_line(
            desk, "Class", [](auto& layer) -> auto& { return layer.class_name; }, as_text);
    }
    inspect_properties(desk, std::array{editor::Owner{editor::Owner::Kind::layer, id}});
    ImGui::PopID();
}

void inspect_level(Desk& desk) {
    using editor::MapSettings;
    Document& document = desk.document();
    const MapSettings map = document.map_settings();
    const auto keep = [&](auto member) {
        return [&document, member](const auto& value) {
            editor::change_map(document, {},
                               [&](MapSettings& settings) { settings.*member = value; });
        };
    };
    const Command& resize = command_named("Resize...");
    form_row("Cells");
    if (filled_button(fmt::format("{} × {}", map.grid.size.x, map.grid.size.y), ink::raised, -1)) {
        request(desk, resize);
    }
    tool_tip(resize.label, shortcut_of(resize));
    form_line(
        desk, "Cell size", map.grid, [](Grid& grid) { return edit_size(grid.tile_size, 1, 4096); },
        keep(&MapSettings::grid));
    form_line(desk, "Infinite", map.infinite, edit_flag,
              [&](bool infinite) { editor::set_infinite(document, infinite); });
    form_line(desk, "Background", map.background.value_or(Color::rgb(0x1b1d26)), edit_color,
              keep(&MapSettings::background));
    form_line(desk, "Parallax origin", map.parallax_origin, as_pixels,
              keep(&MapSettings::parallax_origin));
    form_line(desk, "Class", map.class_name, as_text, keep(&MapSettings::class_name));
    inspect_properties(desk, std::array{editor::Owner{}});
}

}  // namespace sw::editor_ui
