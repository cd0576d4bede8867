// Moving, turning and stretching objects, and their points.
#include <algorithm>

#include "scrollwork/level/outline.hpp"

#include "editor/inheritance.hpp"
#include "editor/layers.hpp"
#include "editor/object_edits.hpp"
#include "level/findings.hpp"

namespace sw::editor {
namespace {

bool has_points(const Object& object) {
    return object.shape == Shape::polygon || object.shape == Shape::polyline;
}

/// Calls `change(Object&, Vec2 shift)` with a copy of each object, and the shift of its layer.
template <class ChangeOne>
void reshape(Document& document, Selection ids, std::string_view name, Eye eye, ChangeOne change) {
    const Step step(document, name);
    for (const ObjectId id : editable(document, ids)) {
        Object changed = document.object(id);
        change(changed, layer_shift(document, document.layer_of(id), eye));
        if (!note_overrides(document.object(id), changed)) continue;
        if (changed.cell != document.object(id).cell) use_tile(document, changed.cell);
        // A file cannot override a template's size with one that has a side of no length.
        if (changed.template_index) inherit(document, changed);
        document.set_object(std::move(changed));
    }
}

/// From an object's own coordinates to its layer's pixels.
Transform frame_of(const Grid& grid, const Object& object) {
    const Transform map = grid.object_to_world();
    const bool upright = object.shape == Shape::tile || object.shape == Shape::text;
    return Transform::translation(map(object.position)) * Transform::rotation(object.rotation) *
           (upright ? Transform{} : Transform{map.x_axis, map.y_axis, {}});
}

/// The point of an object that stays in step when it is stretched or mirrored.
Vec2 hub_of(const Level& level, const Object& object) {
    if (object.shape == Shape::tile) {
        const std::vector<Vec2> corners = object_paths(level, object, {}).front();
        return (corners[0] + corners[2]) / 2;
    }
    const bool has_box = !has_points(object) && object.shape != Shape::point;
    return frame_of(level.grid, object)(has_box ? object.size / 2 : Vec2{});
}

double tidied_angle(double degrees) {
    const double turn = tidied(std::remainder(degrees, 360));
    return turn == -180 ? 180 : turn;
}

/// Maps an object's place and points, once `adjust` has seen to its size, rotation and flips.
template <class Adjust>
void map_object(const Level& level, Object& object, const Transform& map, Adjust adjust) {
    const Vec2 hub = map(hub_of(level, object));
    const Transform before = map * frame_of(level.grid, object);
    adjust(before);
    const Transform back = frame_of(level.grid, object).inverse();
    for (Vec2& point : object.points) point = tidied(back.linear(before.linear(point)));
    shift(level.grid, object, hub - hub_of(level, object));
}

Transform about(Vec2 pivot, const Transform& map) {
    return Transform::translation(pivot) * map * Transform::translation(-pivot);
}

/// Mirrors across the upright or the level line through `pivot`, which is turned by `degrees`.
void mirror(const Level& level, Object& object, Vec2 pivot, Flip flip, double degrees) {
    const Vec2 signs = flip == Flip::horizontal ? Vec2{-1, 1} : Vec2{1, -1};
    const Transform map =
        Transform::rotation(degrees) * Transform::scaling(signs) * Transform::rotation(-degrees);
    map_object(level, object, about(pivot, map), [&](const Transform&) {
        if (object.shape == Shape::point) return;
        object.rotation = tidied_angle(2 * degrees - object.rotation);
        if (object.shape == Shape::tile) {
            object.cell = flipped(level.grid.orientation, object.cell, flip);
        } else if (level.grid.orientation == Orientation::isometric &&
                   object.shape != Shape::text) {
            std::swap(object.size.x, object.size.y);  // The axes of a diamond change places.
        }
    });
}

/// A box that is turned against the axes cannot be sheared, so it takes its sides' new lengths.
void stretch(const Level& level, Object& object, const Transform& map) {
    const Transform frame = frame_of(level.grid, object);
    map_object(level, object, map, [&](const Transform& mapped) {
        const auto scale = [](double& side, double factor) {
            constexpr double least = 0.01;
            const double scaled = std::max(std::abs(side) * factor, least);
            if (side != 0 && factor != 1) side = tidied(std::copysign(scaled, side));
        };
        scale(object.size.x, length(mapped.x_axis) / length(frame.x_axis));
        scale(object.size.y, length(mapped.y_axis) / length(frame.y_axis));
    });
}

/// Calls `change(points, Transform from_world)` for a polygon or a polyline.
template <class ChangePoints>
void change_points(Document& document, ObjectId id, std::string_view name, Eye eye,
                   ChangePoints change) {
    require_unlocked(document, document.layer_of(id));
    if (!has_points(document.object(id))) {
        throw Error(describe(document.object(id)) + " has no points; make it a polygon first");
    }
    reshape(document, {&id, 1}, name, eye, [&](Object& object, Vec2 layer) {
        const Transform frame = frame_of(document.level().grid, object);
        change(object, (Transform::translation(layer) * frame).inverse());
    });
}

auto point_at(Object& object, std::size_t index, std::size_t count) {
    if (index >= count) throw Error(describe(object) + " has no such point");
    return object.points.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

void move_objects(Document& document, Selection ids, Vec2 step) {
    reshape(document, ids, "Move", {},
            [&](Object& object, Vec2) { shift(document.level().grid, object, step); });
}

void rotate_objects(Document& document, Selection ids, Vec2 pivot, double degrees, Eye eye) {
    if (degrees == 0) return;
    const Grid& grid = document.level().grid;
    reshape(document, ids, "Rotate", eye, [&](Object& object, Vec2 layer) {
        const Vec2 position = grid.object_to_world()(object.position);
        const Transform turn = about(pivot - layer, Transform::rotation(degrees));
        shift(grid, object, turn(position) - position);
        if (object.shape != Shape::point) object.rotation = tidied_angle(object.rotation + degrees);
    });
}

void scale_objects(Document& document, Selection ids, Vec2 pivot, Vec2 factors, double degrees,
                   Eye eye) {
    if (factors == Vec2{1, 1}) return;
    const Level& level = document.level();
    const Vec2 sizes{std::abs(factors.x), std::abs(factors.y)};
    const Transform map =
        Transform::rotation(degrees) * Transform::scaling(sizes) * Transform::rotation(-degrees);
    reshape(document, ids, "Scale", eye, [&](Object& object, Vec2 layer) {
        if (factors.x < 0) mirror(level, object, pivot - layer, Flip::horizontal, degrees);
        if (factors.y < 0) mirror(level, object, pivot - layer, Flip::vertical, degrees);
        if (sizes != Vec2{1, 1}) stretch(level, object, about(pivot - layer, map));
    });
}

void flip_objects(Document& document, Selection ids, Flip flip, Eye eye) {
    const Box bounds = bounds_of(document, editable(document, ids), eye);
    if (bounds.empty()) return;
    if (flip == Flip::clockwise || flip == Flip::anticlockwise) {
        return rotate_objects(document, ids, bounds.center(), flip == Flip::clockwise ? 90 : -90,
                              eye);
    }
    const Step step(document, "Mirror");
    const Vec2 signs = flip == Flip::horizontal ? Vec2{-1, 1} : Vec2{1, -1};
    scale_objects(document, ids, bounds.center(), signs, 0, eye);
}

void snap_objects(Document& document, Selection ids, int parts) {
    const Grid& grid = document.level().grid;
    reshape(document, ids, "Snap to grid", {}, [&](Object& object, Vec2) {
        const Vec2 position = grid.object_to_world()(object.position);
        shift(grid, object, snapped(grid, position, parts) - position);
    });
}

void move_point(Document& document, ObjectId id, std::size_t index, Vec2 to, Eye eye) {
    change_points(document, id, "Move point", eye, [&](Object& object, const Transform& inwards) {
        *point_at(object, index, object.points.size()) = tidied(inwards(to));
    });
}

void insert_point(Document& document, ObjectId id, std::size_t index, Vec2 at, Eye eye) {
    change_points(document, id, "Add point", eye, [&](Object& object, const Transform& inwards) {
        object.points.insert(point_at(object, index, object.points.size() + 1),
                             tidied(inwards(at)));
    });
}

void remove_point(Document& document, ObjectId id, std::size_t index) {
    change_points(document, id, "Remove point", {}, [&](Object& object, const Transform&) {
        if (object.points.size() <= (object.shape == Shape::polygon ? 3U : 2U)) {
            throw Error(describe(object) + " needs all of its points; delete the object instead");
        }
        object.points.erase(point_at(object, index, object.points.size()));
    });
}

void make_polygons(Document& document, Selection ids) {
    reshape(document, ids, "Make polygon", {}, [](Object& object, Vec2) {
        if (!is_closed(object) || has_points(object) || object.shape == Shape::tile) return;
        object.points = shape_path({.shape = object.shape, .size = object.size});
        for (Vec2& point : object.points) point = tidied(point);
        object.shape = Shape::polygon;
        object.size = {};
    });
}

}  // namespace sw::editor
