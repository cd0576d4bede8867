#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "editor_ui/playing.hpp"
#include "editor_ui/widgets.hpp"
#include "stage/cast.hpp"

namespace sw::editor_ui {
namespace {

std::string entity_label(const Stage& stage, Entity entity) {
    const World& world = stage.world();
    if (const Object* object = stage.object_of(entity)) return label_of(*object);
    // The last registered is the most particular: the game's own come after the engine's.
    const std::span<const ComponentType> types = world.component_types();
    for (std::size_t id = types.size(); id-- > 0;) {
        if (world.find(entity, static_cast<ComponentId>(id)) != nullptr)
            return types[id].layout.name;
    }
    return "entity";
}

/// Edits a copy of each field, so that looking changes nothing. `reach` gives the struct to write.
void show_live_fields(Desk& desk, const Layout& layout, const void* object,
                      const std::function<void*()>& reach) {
    ImGui::PushID(layout.name.c_str());
    for (const Field& field : layout.fields) {
        std::array<std::byte, 16> value{};
        Field alone = field;
        alone.offset = 0;
        std::memcpy(value.data(), static_cast<const std::byte*>(object) + field.offset,
                    size_of(field.type));
        ImGui::PushID(field.name.c_str());
        form_row(field.name);
        if (edit_field(alone, value.data())) {
            desk.shop.spoil_recording("a value was changed in the inspector");
            set_field(field, reach(), get_field(alone, value.data()));
            if (Stage* stage = desk.shop.playthrough().stage()) stage->keep_changes();
        }
        ImGui::PopID();
    }
    ImGui::PopID();
}

Box body_of(const World& world, Entity entity) {
    const auto* body = world.find<Body>(entity);
    return (body != nullptr ? *body : Body{})
        .box(world.get<Placement>(entity).position)
        .grown({2, 2});
}

std::vector<Entity> awake_entities(const World& world) {
    std::vector<Entity> found;
    world.each<Placement>([&](Entity entity, const Placement&) { found.push_back(entity); });
    std::sort(found.begin(), found.end(), [](Entity a, Entity b) { return a.index < b.index; });
    return found;
}

/// A click on the game picks the smallest entity there, and the picked one is outlined.
void point_at_entities(Desk& desk, const Stage& stage) {
    const World& world = stage.world();
    if (desk.shop.game().hooks().free_camera && !stage.player())
        return;  // The view is not the stage's.
    const Display& display = desk.shop.playthrough().files().settings.display;
    const Box screen = to_box(letterbox(display, desk.shop.window().size_pixels()));
    const Transform to_screen = Transform::translation(screen.min) *
                                Transform::scaling(screen.size() / to_vec(display.size)) *
                                stage.camera().viewpoint().to_screen(to_vec(display.size));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::GetIO().WantCaptureMouse) {
        const Vec2 at = to_screen.inverse()(from_im(ImGui::GetMousePos()));
        double least = 1e300;
        for (const Entity entity : awake_entities(world)) {
            const Box box = body_of(world, entity);
            if (!box.contains(at) || length(box.size()) >= least) continue;
            least = length(box.size());
            desk.inspected = entity;
        }
    }
    if (!world.has<Placement>(desk.inspected)) return;
    const Box box = to_screen(body_of(world, desk.inspected));
    ImGui::GetBackgroundDrawList()->AddRect(to_im(box.min), to_im(box.max), packed(ink::accent),
                                            px(2), 0, px(2));
}

void show_entity_list(Desk& desk, const Stage& stage) {
    const std::vector<Entity> entities = awake_entities(stage.world());
    if (!section(fmt::format("Awake entities ({})###entities", entities.size()))) return;
    ImGui::BeginChild("list", {0, px(130)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entities.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Entity entity = entities[row];
            const std::string label =
                fmt::format("{}  ({})", entity_label(stage, entity), entity.index);
            if (ImGui::Selectable(label.c_str(), entity == desk.inspected)) desk.inspected = entity;
        }
    }
    ImGui::EndChild();
}

void show_live_entity(Desk& desk, Stage& stage) {
    const World& world = std::as_const(stage).world();
    if (!world.alive(desk.inspected)) desk.inspected = stage.player();
    if (!world.alive(desk.inspected)) return;
    write_bold(entity_label(stage, desk.inspected), ink::accent);
    for (std::size_t number = 0; number < world.component_types().size(); ++number) {
        const auto id = static_cast<ComponentId>(number);
        const Layout& layout = world.component_types()[number].layout;
        const void* part = world.find(desk.inspected, id);
        if (part == nullptr || layout.fields.empty()) continue;
        if (!section(layout.name, id == id_of(BuiltIn::placement))) continue;
        show_live_fields(desk, layout, part,
                         [&] { return stage.world().find(desk.inspected, id); });
    }
}

void show_blackboard(Desk& desk) {
    ImGui::PushID("blackboard");
    const std::span<const Blackboard::Part> parts = desk.shop.playthrough().blackboard().parts();
    const auto has_fields = [](const Blackboard::Part& part) {
        return !part.layout.fields.empty();
    };
    if (std::any_of(parts.begin(), parts.end(), has_fields)) write_bold("Blackboard", ink::accent);
    for (const Blackboard::Part& part : parts) {
        if (!has_fields(part) || !section(part.layout.name, part.layout.fields.size() <= 8))
            continue;
        show_live_fields(desk, part.layout, part.object.get(), [&] { return part.object.get(); });
    }
    ImGui::PopID();
}

}  // namespace

void show_live_panel(Desk& desk) {
    Stage* stage = desk.shop.playthrough().stage();
    const Vec2 window = from_im(ImGui::GetIO().DisplaySize);
    begin_pane("live", {{window.x - px(desk.habits.right_width), 0}, window}, ink::panel);
    if (icon_button(desk.paused ? Icon::play : Icon::pause, desk.paused))
        desk.paused = !desk.paused;
    tool_tip("Pause or go on", "F7");
    ImGui::SameLine();
    if (icon_button(Icon::step)) desk.paused = desk.steps = true;
    tool_tip("One tick", "F8");
    ImGui::SameLine();
    if (icon_button(Icon::pencil)) desk.later = [&desk] { start_editing(desk); };
    tool_tip("Edit the level", "F2");
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    write(stage != nullptr ? fmt::format("Tick {}", stage->tick()) : "No level", ink::faint);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
    if (icon_button(Icon::revert)) desk.inspecting = desk.paused = false;
    tool_tip("Close", "F4");
    show_blackboard(desk);
    if (stage != nullptr) {
        show_entity_list(desk, *stage);
        show_live_entity(desk, *stage);
        point_at_entities(desk, *stage);
    }
    ImGui::End();
}

}  // namespace sw::editor_ui
