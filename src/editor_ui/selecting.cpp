#include <algorithm>
#include <array>

#include "editor_ui/marks.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/tools.hpp"

namespace sw::editor_ui {
namespace {

constexpr std::size_t most_outlines = 2000;
constexpr int most_labels = 150;

bool is_selected(const Desk& desk, ObjectId id) {
    const std::vector<ObjectId>& selection = desk.draft->selection;
    return std::find(selection.begin(), selection.end(), id) != selection.end();
}

Box box_of(const Desk& desk, ObjectId id) {
    return editor::bounds_of(desk.document(), {&id, 1}, desk.eye());
}

Gesture drag_selection_box(Desk& desk, const Pointer& pressed) {
    const auto box = [from = pressed.world](const Pointer& now) {
        return merged(Box{from, from}, now.world);
    };
    return {.show = [&desk, box](const Pointer& now) { mark_box(desk, box(now), ink::accent); },
            .finish =
                [&desk, box](const Pointer& now) {
                    std::vector<ObjectId> ids =
                        editor::objects_in(desk.document(), box(now), desk.eye());
                    const std::vector<ObjectId>& old = desk.draft->selection;
                    if (now.shift) ids.insert(ids.end(), old.begin(), old.end());
                    select(desk, editor::in_list_order(desk.document(), ids));
                }};
}

void show_links(const Desk& desk, ObjectId id) {
    if (const Vec2 travel = travel_of(desk, desk.document().object(id)); travel != Vec2{}) {
        const Box box = box_of(desk, id);
        mark_path(desk, std::array{box.center(), box.center() + travel}, false, ink::caution);
        mark_box(desk, box + travel, ink::caution);
    }
    for (const Property& property : desk.document().object(id).properties) {
        const ObjectId target = floor_to_int(property.number().value_or(0));
        if (property.type != PropertyType::object || !desk.document().find_object(target)) continue;
        const std::array ends{box_of(desk, id).center(), box_of(desk, target).center()};
        mark_path(desk, ends, false, ink::caution);
        mark_object(desk, target, ink::caution);
        mark_words(desk.draft->view.to_screen()(lerp(ends[0], ends[1], 0.5)), property.name,
                   ink::caution);
    }
}

/// Names what has no picture to say what it is, where that covers no other name.
void show_labels(const Desk& desk) {
    const Document& document = desk.document();
    const Viewport& view = desk.draft->view;
    std::vector<Box> taken;
    int looked_at = 0;
    for (const FlatLayer& flat : document.layers()) {
        const LayerId layer = flat.layer->id;
        if (!flat.look.visible || !layer_holds<ObjectLayer>(desk, layer)) continue;
        const Box seen = view.visible() + -editor::layer_shift(document, layer, desk.eye());
        for (const Object* object : document.objects_near(layer, seen)) {
            if (!object->visible || object->shape >= Shape::text) continue;
            if (object->name.empty() && (object->class_name.empty() || flat.layer->borrowed))
                continue;
            const Prefab* prefab = desk.rules().find_prefab(object->class_name);
            if (object->name.empty() && prefab != nullptr &&
                desk.draft->picture.prefab_picture(*prefab) != Picture{}) {
                continue;
            }
            if (++looked_at > most_labels) return;
            if (desk.mode == Mode::select && desk.draft->selection == std::vector{object->id})
                continue;
            const Box box = view.to_screen()(box_of(desk, object->id));
            const Vec2 foot{box.center().x, box.min.y - px(box.size() == Vec2{} ? 8 : 2)};
            const std::string words = label_of(*object);
            const Box plate = Box::around(foot, from_im(ImGui::CalcTextSize(words.c_str())));
            const auto meets = [&](Box other) { return overlaps(plate, other); };
            if (std::any_of(taken.begin(), taken.end(), meets)) continue;
            taken.push_back(plate.grown({px(8), px(2)}));
            mark_words(foot, words);
        }
    }
}

}  // namespace

std::vector<ObjectId> objects_under(const Desk& desk, const Pointer& pointer) {
    std::vector<ObjectId> ids = editor::objects_at(desk.document(), pointer.world,
                                                   px(4) / desk.draft->view.zoom, desk.eye());
    const auto girth = [&](ObjectId id) { return length(box_of(desk, id).size()); };
    std::stable_sort(ids.begin(), ids.end(),
                     [&](ObjectId a, ObjectId b) { return girth(a) < girth(b); });
    return ids;
}

void click_on_objects(Desk& desk, const Pointer& pointer) {
    const std::vector<ObjectId> under = objects_under(desk, pointer);
    std::vector<ObjectId> ids = desk.draft->selection;
    if (under.empty()) {
        if (!pointer.shift) ids.clear();
    } else if (pointer.shift) {
        if (std::erase(ids, under.front()) == 0) ids.push_back(under.front());
    } else {
        const auto old =
            ids.size() == 1 ? std::find(under.begin(), under.end(), ids[0]) : under.end();
        ids = {old == under.end() || old + 1 == under.end() ? under.front() : old[1]};
    }
    select(desk, std::move(ids));
}

Gesture press_to_select(Desk& desk, const Pointer& pointer) {
    if (desk.mode == Mode::select) {
        if (std::optional<Gesture> handled = press_on_handle(desk, pointer)) return *handled;
    }
    const std::vector<ObjectId> under = objects_under(desk, pointer);
    const auto click = [&desk, pointer] { click_on_objects(desk, pointer); };
    if (under.empty() || pointer.shift) {
        Gesture gesture = drag_selection_box(desk, pointer);
        gesture.click = click;
        return gesture;
    }
    const auto held = std::find_if(under.begin(), under.end(),
                                   [&](ObjectId id) { return is_selected(desk, id); });
    const bool is_new = held == under.end();
    if (is_new) select(desk, {under.front()});
    Gesture gesture = grip_selection(desk, pointer, Grip::move);
    gesture.click = click;
    if (is_new) {
        gesture.click = [] {};
    } else if (const Shape shape = desk.document().object(*held).shape;
               ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
               (shape == Shape::polygon || shape == Shape::polyline)) {
        gesture.click = [&desk] { set_mode(desk, Mode::points); };
    }
    return gesture;
}

void hover_to_select(Desk& desk, const Pointer& pointer) {
    if (desk.mode == Mode::hand || desk.on_pick) desk.gui.show_cursor(Cursor::hand);
    const std::vector<ObjectId> under = objects_under(desk, pointer);
    if (under.empty() || is_selected(desk, under.front())) return;
    mark_object(desk, under.front(), desk.on_pick ? ink::caution : Color{}.faded(0.7));
}

void show_objects(const Desk& desk) {
    const Draft& draft = *desk.draft;
    // Further out, the names would cover the level and take long to find.
    if (desk.habits.shapes && draft.view.zoom >= 0.24 * px(1)) show_labels(desk);
    if (draft.selection.size() > most_outlines) return;
    for (const ObjectId id : draft.selection) {
        mark_object(desk, id, ink::accent);
        if (draft.selection.size() == 1) show_links(desk, id);
    }
}

}  // namespace sw::editor_ui
