// Adding, removing and describing objects.
#include "editor/objects.hpp"

#include <algorithm>
#include <cstring>
#include <unordered_map>

#include "scrollwork/level/outline.hpp"

#include "core/text.hpp"
#include "editor/inheritance.hpp"
#include "editor/layers.hpp"
#include "editor/object_edits.hpp"
#include "level/walk.hpp"
#include "stage/cast.hpp"
#include "stage/prefab_parts.hpp"

namespace sw::editor {
namespace {

void redirect(Properties& properties, const std::unordered_map<int, ObjectId>& copies,
              bool keep_others) {
    for (Property& property : properties) {
        if (property.inherited) continue;
        redirect(property.members, copies, keep_others);
        if (property.type != PropertyType::object) continue;
        const auto copy = copies.find(floor_to_int(property.number().value_or(0)));
        if (copy != copies.end()) {
            property.text = std::to_string(copy->second);
        } else if (!keep_others) {
            property.text = "0";
        }
    }
}

ObjectId add_new_object(Document& document, LayerId layer, Object object) {
    require_unlocked(document, layer);
    if (object.own.cell) use_tile(document, object.cell);
    inherit(document, object);
    return document.add_object(layer, std::move(object));
}

/// A template's cell is numbered as the level's are only if an instance showed it at loading.
bool template_tile_is_known(const LiveLevel& live, const Object& instance, const Object& base) {
    if (base.cell.empty() || base.cell.gid() == instance.cell.gid()) return true;
    const auto shows_it = [&](const Object& other) {
        return other.template_index == instance.template_index && !other.own.cell;
    };
    return std::any_of(live.layers().begin(), live.layers().end(), [&](const FlatLayer& flat) {
        const auto* content = std::get_if<ObjectLayer>(&flat.layer->content);
        return content != nullptr &&
               std::any_of(content->objects.begin(), content->objects.end(), shows_it);
    });
}

}  // namespace

std::vector<ObjectId> editable(const LiveLevel& live, Selection ids) {
    std::vector<ObjectId> sorted = in_list_order(live, ids);
    std::erase_if(sorted, [&](ObjectId id) { return live.is_locked(live.layer_of(id)); });
    return sorted;
}

double tidied(double number) {
    return std::abs(number) < 1e9 ? std::round(number * 1e4) / 1e4 + 0.0 : number;
}

Vec2 tidied(Vec2 point) {
    return {tidied(point.x), tidied(point.y)};
}

void shift(const Grid& grid, Object& object, Vec2 step) {
    const Vec2 way = grid.object_to_world().inverse().linear(step);
    if (way.x != 0) object.position.x = tidied(object.position.x + way.x);
    if (way.y != 0) object.position.y = tidied(object.position.y + way.y);
}

std::vector<ObjectId> add_copies(Document& document, std::vector<SitedObject> copies,
                                 bool keep_other_references) {
    std::unordered_map<int, ObjectId> new_ids;
    ObjectId next = document.level().next_object_id;
    for (const SitedObject& copy : copies) new_ids.emplace(copy.object.id, next++);
    new_ids.erase(0);
    std::vector<ObjectId> ids;
    ids.reserve(copies.size());
    for (SitedObject& copy : copies) {
        redirect(copy.object.properties, new_ids, keep_other_references);
        ids.push_back(document.add_object(copy.layer, std::move(copy.object)));
    }
    return ids;
}

Object tile_object(const Level& level, Cell cell) {
    Object object{.shape = Shape::tile, .cell = cell, .own = {.class_name = false}};
    const auto [tileset, id] = find_tile(level, cell.gid());
    if (tileset == nullptr) return object;
    object.size = to_vec(tileset->picture(id).area.size());
    if (const Tile* tile = tileset->find(id)) object.class_name = tile->class_name;
    return object;
}

Object prefab_object(const Level& level, const Prefab& prefab, Vec2 size) {
    for (const Tileset& tileset : level.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            const bool shows = tileset.picture(id).image != nullptr &&
                               find_tile(level, tileset.first_gid + id).tileset == &tileset;
            if (shows && same_letters(tile.class_name, prefab.name)) {
                return tile_object(level, {tileset.first_gid + id});
            }
        }
    }
    const Vec2 body = prefab_part<Body>(prefab, id_of(BuiltIn::body)).value_or(Body{}).size;
    if (body != Vec2{}) size = body;
    return {.class_name = prefab.name,
            .size = size != Vec2{} ? size : to_vec(level.grid.tile_size)};
}

ObjectId place_object(Document& document, LayerId layer, Object object, Vec2 feet, Eye eye) {
    const Step step(document, "Place object");
    const Level& level = document.level();
    inherit(document, object);
    const Vec2 now = stance_of(level, {&object, 0, layer_shift(document, layer, eye)}).feet;
    shift(level.grid, object, feet - now);
    return add_new_object(document, layer, std::move(object));
}

ObjectId place_shape(Document& document, LayerId layer, Shape shape, std::span<const Vec2> points,
                     Eye eye) {
    const bool has_points = shape == Shape::polygon || shape == Shape::polyline;
    if (shape == Shape::tile || shape == Shape::image) throw Error("that is no shape to draw");
    if (points.size() < (shape == Shape::polygon ? 3U : has_points ? 2U : 1U)) {
        throw Error("a polygon needs three points, a line two, and any other shape one");
    }
    const Transform to_file = document.level().grid.object_to_world().inverse() *
                              Transform::translation(-layer_shift(document, layer, eye));
    Object object{.shape = shape, .position = tidied(to_file(points.front()))};
    if (has_points) {
        for (const Vec2 point : points) {
            object.points.push_back(tidied(to_file(point) - object.position));
        }
    } else if (shape == Shape::text) {  // It stands upright on every grid.
        const Box box = merged(Box{points.front(), points.front()}, points.back());
        object.position = tidied(to_file(box.min));
        object.size = tidied(box.size());
        object.text = {.words = "Text", .wrap = object.size.x > 0};
    } else if (shape != Shape::point) {
        const Box box = merged(Box{object.position, object.position}, to_file(points.back()));
        object.position = tidied(box.min);
        object.size = tidied(box.size());
    }
    const Step step(document, "Draw shape");
    return add_new_object(document, layer, std::move(object));
}

void remove_objects(Document& document, Selection ids) {
    const Step step(document, "Delete");
    for (const ObjectId id : editable(document, ids)) document.remove_object(id);
}

std::vector<ObjectId> duplicate_objects(Document& document, Selection ids, Vec2 step) {
    std::vector<SitedObject> copies;
    for (const ObjectId id : editable(document, ids)) {
        copies.push_back({document.layer_of(id), document.object(id)});
        shift(document.level().grid, copies.back().object, step);
    }
    const Step duplicating(document, "Duplicate");
    return add_copies(document, std::move(copies), true);
}

void change_object(Document& document, ObjectId id, const std::function<void(Object&)>& change) {
    require_unlocked(document, document.layer_of(id));
    Object changed = document.object(id);
    change(changed);
    changed.id = id;
    changed.opacity = std::clamp(changed.opacity, 0.0, 1.0);
    if (!note_overrides(document.object(id), changed)) return;
    const Step step(document, "Change object");
    if (changed.cell != document.object(id).cell) use_tile(document, changed.cell);
    inherit(document, changed);
    // What was cleared may have been inherited again.
    if (Object probe = changed; note_overrides(document.object(id), probe)) {
        document.set_object(std::move(changed));
    }
}

void reset_to_template(Document& document, Selection ids) {
    const Step step(document, "Reset to template");
    for (const ObjectId id : editable(document, ids)) {
        Object object = document.object(id);
        const Object* base = template_of(document.level(), object);
        if (base == nullptr) continue;
        const bool own_cell = !template_tile_is_known(document, object, *base);
        object.own = {false, false, false, false, false, false, false, own_cell};
        object.properties.clear();
        inherit(document, object);
        document.set_object(std::move(object));
    }
}

void detach_from_template(Document& document, Selection ids) {
    const Step step(document, "Detach from template");
    for (const ObjectId id : editable(document, ids)) {
        Object object = document.object(id);
        const Object* base = template_of(document.level(), object);
        if (base == nullptr) continue;
        for (Property& property : object.properties) {
            if (find_property(base->properties, property.name) != nullptr) {
                property.inherited = false;
            }
        }
        object.own = {.class_name = object.own.class_name || !base->class_name.empty()};
        object.template_index.reset();
        use_tile(document, object.cell);
        document.set_object(std::move(object));
    }
}

}  // namespace sw::editor
