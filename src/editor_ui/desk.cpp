#include "editor_ui/desk.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "scrollwork/level/level.hpp"

#include "editor/layers.hpp"

namespace sw::editor_ui {
namespace {

editor::PictureSettings picture_settings(Workshop& shop, const Level& level) {
    const GameFiles& files = shop.playthrough().files();
    StreamSettings streaming = files.settings.streaming;
    streaming.wait = shop.window().is_offscreen();
    const bool is_lone = shop.game().hooks().source.empty();
    return {&files.rules, is_lone ? level.file.parent_path() : files.folder, streaming};
}

bool suits(const Desk& desk, Mode mode, LayerId layer) {
    if (desk.document().find_layer(layer) == nullptr) return false;
    if (mode == Mode::ground) return editor::is_ground(desk.document(), layer);
    if (paints_tiles(mode)) return layer_holds<TileLayer>(desk, layer);
    return !adds_objects(mode) || layer_holds<ObjectLayer>(desk, layer);
}

/// The one that a designer most likely means: where the ground or the entities already are.
LayerId likeliest_layer(const Desk& desk, Mode mode) {
    const Document& document = desk.document();
    LayerId best = 0;
    int best_score = -1;
    for (const FlatLayer& flat : document.layers()) {
        const LayerId id = flat.layer->id;
        if (!suits(desk, mode, id) || document.is_locked(id)) continue;
        int score = (flat.look.visible ? 4 : 0) + (flat.look.parallax == Vec2{1, 1} ? 2 : 0);
        if (const auto* content = std::get_if<ObjectLayer>(&flat.layer->content)) {
            const auto is_entity = [&](const Object& object) {
                return desk.rules().find_prefab(object.class_name) != nullptr;
            };
            score +=
                std::any_of(content->objects.begin(), content->objects.end(), is_entity) ? 1 : 0;
        } else if (has_role(flat, Role::collision, document.load_settings().role_names)) {
            ++score;
        }
        if (score < best_score) continue;
        best = id;
        best_score = score;
    }
    return best;
}

void note_layer(Desk& desk, LayerId layer) {
    Draft& draft = *desk.draft;
    desk.reveals_layer = desk.reveals_layer || draft.layer != layer;
    draft.layer = layer;
    if (layer_holds<TileLayer>(desk, layer)) draft.last_tile_layer = layer;
    if (layer_holds<ObjectLayer>(desk, layer)) draft.last_object_layer = layer;
}

}  // namespace

Draft::Draft(Workshop& shop, editor::LevelFile level_file, std::unique_ptr<Document> opened)
    : file(std::move(level_file)),
      document(std::move(opened)),
      picture(*document, shop.renderer().pictures(), picture_settings(shop, document->level())),
      overlays(*document, &shop.playthrough().files().rules),
      floors(*document,
             [&rules = shop.playthrough().files().rules](const Object& object) {
                 return rules.find_prefab(object.class_name) != nullptr;
             }),
      troubles(document->level().warnings) {
    note_samples(*this, document->level());
}

void note_samples(Draft& draft, const Level& level) {
    for (const FlatLayer& flat : flatten(level)) {
        const auto* content = std::get_if<ObjectLayer>(&flat.layer->content);
        if (content == nullptr || flat.layer->borrowed) continue;
        for (const Object& object : content->objects) {
            if (object.class_name.empty()) continue;
            draft.samples.try_emplace(object.class_name, object);
            draft.homes.try_emplace(object.class_name, flat.layer->id);
        }
    }
}

Draft::~Draft() {
    if (discarded || !document->modified()) return;
    try {
        file.autosave_now(document->work());
    } catch (const Error& error) {
        Notices::warn(error.problem());
    }
}

editor::Eye Desk::eye() const {
    return habits.parallax ? editor::Eye(draft->view.viewpoint().center) : std::nullopt;
}

void say(Desk& desk, std::string words, Color color) {
    desk.message_until = desk.seconds + 2.5 + static_cast<double>(words.size()) / 25;
    desk.message = std::move(words);
    desk.message_color = color;
}

void attempt(Desk& desk, const std::function<void()>& part) {
    try {
        part();
    } catch (const Error& error) {
        ImGui::ErrorCheckEndFrameRecover(nullptr);
        if (desk.gesture) cancel_gesture(desk);
        say(desk, to_string(error.problem()), ink::caution);
    }
}

void touch(Desk& desk, std::string_view step) {
    if (!std::exchange(desk.form_step, true)) desk.document().begin_step(step);
}

void end_form_step(Desk& desk) {
    if (std::exchange(desk.form_step, false)) desk.document().end_step();
}

void cancel_gesture(Desk& desk) {
    if (!desk.gesture) return;
    if (!desk.gesture->step.empty()) desk.document().cancel_step();
    desk.gesture.reset();
    forget_the_missing(desk);
}

void set_mode(Desk& desk, Mode mode) {
    Draft& draft = *desk.draft;
    desk.mode = mode;
    desk.armed = Grip::none;
    desk.on_pick = nullptr;
    draft.corners.clear();
    draft.point.reset();
    if (mode >= Mode::brush) draft.selection.clear();
    if (mode == Mode::terrain) desk.habits.left_tab = Tab::terrain;
    if (mode >= Mode::brush && mode <= Mode::fill) desk.habits.left_tab = Tab::tiles;
    if (mode == Mode::place && !draft.to_place) desk.habits.left_tab = Tab::prefabs;
    if (suits(desk, mode, draft.layer)) return;
    const LayerId last = adds_objects(mode) ? draft.last_object_layer : draft.last_tile_layer;
    const LayerId next = suits(desk, mode, last) ? last : likeliest_layer(desk, mode);
    if (next != 0) note_layer(desk, next);
}

void set_layer(Desk& desk, LayerId layer) {
    note_layer(desk, layer);
    if (suits(desk, desk.mode, layer)) return;
    const bool is_tiles = layer_holds<TileLayer>(desk, layer);
    const Mode other = suits(desk, Mode::ground, layer) ? Mode::ground : Mode::select;
    set_mode(desk, is_tiles ? Mode::brush : other);
}

LayerId working_layer(const Desk& desk) {
    const LayerId layer = desk.draft->layer;
    if (!suits(desk, desk.mode, layer)) {
        const char* kind = adds_objects(desk.mode) ? "an object" : "a tile";
        throw Error(fmt::format("This needs {} layer: choose one, or add one in the Layer menu",
                                desk.mode == Mode::ground ? "a ground" : kind));
    }
    editor::require_unlocked(desk.document(), layer);
    if (!desk.document().flat(layer).look.visible) {
        throw Error(fmt::format("The layer \"{}\" is hidden: show it to edit it",
                                desk.document().layer(layer).name));
    }
    return layer;
}

void select(Desk& desk, std::vector<ObjectId> ids) {
    Draft& draft = *desk.draft;
    if (ids != draft.selection) draft.point.reset();
    draft.selection = std::move(ids);
    if (draft.selection.empty()) return;
    desk.habits.right_tab = Tab::inspector;
    if (desk.mode == Mode::hand || desk.mode >= Mode::brush) desk.mode = Mode::select;
    note_layer(desk, desk.document().layer_of(draft.selection.back()));
}

void forget_the_missing(Desk& desk) {
    Draft& draft = *desk.draft;
    const Document& document = desk.document();
    std::erase_if(draft.selection,
                  [&](ObjectId id) { return document.find_object(id) == nullptr; });
    if (draft.point && (draft.selection.size() != 1 ||
                        *draft.point >= document.object(draft.selection[0]).points.size())) {
        draft.point.reset();
    }
    if (document.find_layer(draft.layer) == nullptr) {
        LayerId next = likeliest_layer(desk, desk.mode < Mode::place ? Mode::brush : desk.mode);
        if (next == 0 && !document.layers().empty()) next = document.layers().back().layer->id;
        note_layer(desk, next);
    }
    const std::vector<Tileset>& tilesets = desk.level().tilesets;
    if (draft.tilesets_read == tilesets.size()) return;
    if (tilesets.size() < draft.tilesets_read) {
        draft.stamp = {};
        draft.to_place.reset();
        draft.variants.clear();
    }
    draft.tilesets_read = tilesets.size();
    draft.terrain_sets = editor::terrain_sets(desk.level());
    if (draft.tileset >= tilesets.size()) draft.tileset = 0;
}

std::string label_of(const Object& object) {
    constexpr std::array shapes{"rectangle", "ellipse", "capsule", "point", "polygon",
                                "polyline",  "text",    "tile",    "image"};
    if (!object.name.empty()) return object.name;
    return object.class_name.empty() ? shapes[static_cast<std::size_t>(object.shape)]
                                     : object.class_name;
}

}  // namespace sw::editor_ui
