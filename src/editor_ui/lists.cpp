// The lists of prefabs, objects, steps and problems.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/kit/kit.hpp"

#include "core/text.hpp"
#include "editor/objects.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

/// Like one of its class that the level has, if there is one.
Object new_object_of(const Desk& desk, const std::string& class_name) {
    const Prefab* prefab = desk.rules().find_prefab(class_name);
    const auto found = desk.draft->samples.find(class_name);
    const Object* sample = found != desk.draft->samples.end() ? &found->second : nullptr;
    Object object =
        editor::prefab_object(desk.level(), prefab != nullptr ? *prefab : Prefab{class_name});
    if (sample != nullptr && sample->shape == Shape::tile) {
        object = editor::tile_object(desk.level(), Cell{sample->cell.gid()});
    } else if (sample != nullptr && sample->shape <= Shape::point && object.shape != Shape::tile) {
        object.shape = sample->shape;
    } else {
        sample = nullptr;
    }
    if (sample != nullptr) {
        object.size = sample->size;
        // Its looks and, for the player, its way of moving. The rest belongs to that one object.
        for (const Property& property : sample->properties) {
            const bool is_look = property.name == "image" || property.name == "clip";
            const bool is_shared =
                is_look || (class_name == "player" && property.type != PropertyType::object);
            if (is_shared && !property.inherited) object.properties.push_back(property);
        }
    }
    object.class_name = class_name;
    return object;
}

bool is_of_the_kit(std::string_view prefab) {
    static const Rules kit = [] {
        Rules rules;
        add_kit(rules);
        return rules;
    }();
    return kit.find_prefab(prefab) != nullptr;
}

std::string parts_of(const Rules& rules, const Prefab& prefab) {
    std::string parts;
    for (const Prefab::Part& part : prefab.parts) {
        const std::string& name = rules.components()[static_cast<std::size_t>(part.id)].layout.name;
        if (name == "look" || name == "body" || name == prefab.name) continue;
        parts += (parts.empty() ? "" : ", ") + name;
    }
    return parts;
}

void show_classes(Desk& desk, const char* title, std::vector<std::string> names, bool open_at_first,
                  bool& takes_first) {
    Draft& draft = *desk.draft;
    const std::string& words = desk.habits.prefab_search;
    std::erase_if(names, [&](const std::string& name) { return !matches(name, words); });
    std::sort(names.begin(), names.end());
    if (names.empty() || (words.empty() && !section(title, open_at_first))) return;
    // Enter takes the first, unless the words are the whole name of another.
    const bool is_known = desk.rules().find_prefab(words) != nullptr;
    for (const std::string& name : names) {
        const Prefab* prefab = desk.rules().find_prefab(name);
        Picture picture = prefab != nullptr ? draft.picture.prefab_picture(*prefab) : Picture{};
        const auto sample = draft.samples.find(name);
        if (picture == Picture{} && sample != draft.samples.end()) {
            picture = draft.picture.tile_picture(sample->second.cell.gid());
        }
        const bool chosen =
            desk.mode == Mode::place && draft.to_place && draft.to_place->class_name == name;
        const bool is_meant = !is_known || same_letters(name, words);
        ImGui::PushID(name.c_str());
        if (picture_row(desk, name, prefab != nullptr ? parts_of(desk.rules(), *prefab) : "",
                        picture, Icon::place, chosen) ||
            (is_meant && std::exchange(takes_first, false))) {
            draft.to_place = new_object_of(desk, name);
            draft.variants.clear();
            set_mode(desk, Mode::place);
            const auto home = draft.homes.find(name);
            if (home != draft.homes.end() && layer_holds<ObjectLayer>(desk, home->second) &&
                !desk.document().is_locked(home->second))
                set_layer(desk, home->second);
        }
        ImGui::PopID();
    }
}

void list_objects(Desk& desk) {
    Draft& draft = *desk.draft;
    const Document& document = desk.document();
    if (draft.listed_revision == document.revision() || document.in_step()) return;
    draft.listed_revision = document.revision();
    draft.listed.clear();
    const std::span<const FlatLayer> layers = document.layers();
    // NOLINTNEXTLINE(modernize-loop-convert): the web's library has no ranges.
    for (auto flat = layers.rbegin(); flat != layers.rend(); ++flat) {
        if (!layer_holds<ObjectLayer>(desk, flat->layer->id)) continue;
        const std::string& words = desk.habits.object_search;
        const bool all = matches(flat->layer->name, words);
        const editor::LiveLevel::Order& order = document.order(flat->layer->id);
        // NOLINTNEXTLINE(modernize-loop-convert): the web's library has no ranges.
        for (auto at = order.rbegin(); at != order.rend(); ++at) {
            const Object& object = document.object(at->second);
            if (all || matches(object.name, words) || matches(object.class_name, words)) {
                draft.listed.push_back(object.id);
            }
        }
    }
}

void show_object_row(Desk& desk, const Object& object) {
    std::vector<ObjectId> ids = desk.draft->selection;
    const LayerId layer = desk.document().layer_of(object.id);
    const bool locked = desk.document().is_locked(layer);
    ImGui::PushID(object.id);
    if (ImGui::Selectable("##object", std::find(ids.begin(), ids.end(), object.id) != ids.end())) {
        const ImGuiIO& io = ImGui::GetIO();
        if (!io.KeyShift && !io.KeyCtrl) ids.clear();
        if (std::erase(ids, object.id) == 0 && !locked) ids.push_back(object.id);
        select(desk, ids);
        const Vec2 middle =
            editor::bounds_of(desk.document(), {&object.id, 1}, desk.eye()).center();
        if (!desk.draft->view.visible().contains(middle)) desk.draft->view.center = middle;
    }
    ImGui::PopID();
    ImGui::SameLine(0, px(4));
    write(label_of(object), object.visible && !locked ? ink::text : ink::faint);
    ImGui::SameLine();
    write(desk.document().layer(layer).name, ink::faint.faded(0.7));
}

/// Checking costs what the level holds, so it waits until the list is looked at.
void check_draft(Desk& desk) {
    Draft& draft = *desk.draft;
    if (draft.checked_revision == desk.document().revision() || desk.document().in_step()) return;
    draft.checked_revision = desk.document().revision();
    draft.faults.clear();
    const ObjectProblems found = check_objects(*desk.document().snapshot(), desk.rules());
    draft.faults = found.errors;
    draft.faults.insert(draft.faults.end(), found.warnings.begin(), found.warnings.end());
}

}  // namespace

void show_prefabs(Desk& desk) {
    if (std::exchange(desk.searches, false)) ImGui::SetKeyboardFocusHere();
    const bool is_done = search_field(desk.habits.prefab_search);
    bool entered = is_done && !desk.habits.prefab_search.empty();
    const Rules& rules = desk.rules();
    std::vector<std::string> prefabs;
    std::vector<std::string> built_in;
    std::vector<std::string> components;
    std::vector<std::string> others;
    const auto is_in = [](const std::vector<std::string>& names, const std::string& name) {
        return std::find(names.begin(), names.end(), name) != names.end();
    };
    for (const Prefab& prefab : rules.prefabs()) {
        const bool is_plain = prefab.name != "player" && is_of_the_kit(prefab.name) &&
                              !desk.draft->samples.contains(prefab.name) &&
                              desk.draft->picture.prefab_picture(prefab) == Picture{};
        (is_plain ? built_in : prefabs).push_back(prefab.name);
    }
    for (const auto& [name, sample] : desk.draft->samples) {
        if (!is_in(prefabs, name))
            (rules.find_prefab(name) != nullptr ? prefabs : others).push_back(name);
    }
    for (const ComponentType& type : rules.components()) {
        const std::string& name = type.layout.name;
        if (rules.find_prefab(name) == nullptr || is_in(prefabs, name) || is_in(built_in, name))
            continue;
        components.push_back(name);
    }
    ImGui::BeginChild("classes");
    show_classes(desk, "The game's prefabs", prefabs, true, entered);
    show_classes(desk, "Other classes in this level", others, true, entered);
    show_classes(desk, "The engine's prefabs", built_in, true, entered);
    show_classes(desk, "Single components", components, false, entered);
    ImGui::EndChild();
    if (is_done) desk.habits.prefab_search.clear();
}

void show_object_list(Desk& desk) {
    Draft& draft = *desk.draft;
    const std::string before = desk.habits.object_search;
    if (std::exchange(desk.searches, false)) ImGui::SetKeyboardFocusHere();
    search_field(desk.habits.object_search);
    if (before != desk.habits.object_search) draft.listed_revision.reset();
    list_objects(desk);
    ImGui::BeginChild("objects");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(draft.listed.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Object* object = desk.document().find_object(draft.listed[row]);
            if (object == nullptr) ImGui::NewLine();
            if (object != nullptr) show_object_row(desk, *object);
        }
    }
    ImGui::EndChild();
}

void show_history(Desk& desk) {
    const std::vector<std::string_view> names = desk.document().step_names();
    const std::size_t done = desk.document().steps_done();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(names.size()) + 1, ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const std::size_t count = names.size() - row;  // The newest is on top.
            ImGui::PushID(row);
            if (ImGui::Selectable("##step", count == done)) {
                desk.later = [&document = desk.document(), count] {
                    while (document.steps_done() > count && document.undo()) continue;
                    while (document.steps_done() < count && document.redo()) continue;
                };
            }
            ImGui::PopID();
            ImGui::SameLine(0, px(4));
            write(count == 0 ? "As it was opened" : names[count - 1],
                  count <= done ? ink::text : ink::faint);
        }
    }
}

void show_problems(Desk& desk) {
    check_draft(desk);
    const Draft& draft = *desk.draft;
    if (draft.faults.empty() && draft.troubles.empty()) write_wrapped("Nothing is amiss.");
    for (const std::vector<Problem>* problems : {&draft.faults, &draft.troubles}) {
        for (Problem problem : *problems) {
            // The lines of the level's own file are out of date as soon as it is edited.
            const bool is_own = problem.place.file == desk.level().file;
            problem.place =
                is_own ? Place{} : Place{problem.place.file.filename(), problem.place.line};
            write(glyph(Icon::warning), ink::caution);
            ImGui::SameLine();
            write_wrapped(to_string(problem), ink::text);
        }
    }
}

void go_to_selection(Desk& desk) {
    Viewport& view = desk.draft->view;
    view.frame(editor::bounds_of(desk.document(), desk.draft->selection, desk.eye()),
               std::max<double>(view.zoom, px(1)));
}

}  // namespace sw::editor_ui
