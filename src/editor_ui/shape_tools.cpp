// Adding objects, and editing the points of polygons.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "scrollwork/core/random.hpp"

#include "editor/objects.hpp"
#include "editor_ui/marks.hpp"
#include "editor_ui/tools.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

/// With random variants, each is one of those gathered, and a prop also varies in size and facing.
Object object_in_hand(const Desk& desk, int number_in_row = 0) {
    const Draft& draft = *desk.draft;
    if (!desk.habits.random || draft.variants.empty()) return *draft.to_place;
    Random random{mix_bits(mix_bits(desk.document().steps_done()) + number_in_row)};
    Object object = editor::tile_object(
        desk.level(), draft.variants[random.below(static_cast<int>(draft.variants.size()))]);
    if (!object.class_name.empty()) return object;
    object.size = to_vec(floor_to_point(object.size * random.between(0.85, 1.1)));
    if (random.chance(0.5)) {
        object.cell =
            editor::flipped(Orientation::orthogonal, object.cell, editor::Flip::horizontal);
    }
    return object;
}

/// The pointer holds a thing by its middle.
Vec2 feet_under(const Desk& desk, const Pointer& pointer, const Object& object) {
    return snap_feet(desk, pointer, object, pointer.world + Vec2{0, object.size.y / 2},
                     object.size.x);
}

Gesture drag_new_object(Desk& desk, LayerId layer) {
    const Object object = object_in_hand(desk);
    return {.step = "Place " + label_of(object),
            .restarts = true,
            .apply = [&desk, layer, object](const Pointer& now) {
                select(desk, {editor::place_object(desk.document(), layer, object,
                                                   feet_under(desk, now, object), desk.eye())});
            }};
}

/// Side by side from the press to the pointer. Only what meets the ground is snapped.
Gesture drag_new_row(Desk& desk, const Pointer& pressed, LayerId layer) {
    const auto lay = [&desk, layer, from = pressed.world](const Pointer& now) {
        constexpr int most_in_row = 256;
        const Vec2 way = normalized(now.world - from);
        std::vector<ObjectId> row;
        for (double gone = 0; gone <= length(now.world - from) && std::ssize(row) < most_in_row;) {
            const Object object = object_in_hand(desk, static_cast<int>(row.size()));
            Vec2 feet = to_vec(floor_to_point(from + way * gone + Vec2{0, object.size.y / 2}));
            feet.y = floor_near(desk, now, object, feet).value_or(feet.y);
            row.push_back(editor::place_object(desk.document(), layer, object, feet, desk.eye()));
            gone += std::max(length(way * object.size), 8.0);
        }
        select(desk, std::move(row));
    };
    return {.step = "Place a row", .restarts = true, .apply = lay};
}

Gesture drag_new_shape(Desk& desk, const Pointer& pressed, LayerId layer, Shape shape) {
    const Vec2 from = snap(desk, pressed, pressed.world);
    const auto corner = [&desk, from](const Pointer& now) {
        const Vec2 size = snap(desk, now, now.world) - from;
        const Vec2 cell = to_vec(desk.level().grid.tile_size) / desk.habits.snap_parts;
        const double side = std::max(std::abs(size.x), std::abs(size.y));
        if (now.shift && side > 0) {
            return from + Vec2{std::copysign(side, size.x), std::copysign(side, size.y)};
        }
        return from + Vec2{size.x != 0 ? size.x : cell.x, size.y != 0 ? size.y : cell.y};
    };
    return {.step = "Draw a shape",
            .restarts = true,
            .apply =
                [&desk, layer, shape, from, corner](const Pointer& now) {
                    const std::array points{
                        shape == Shape::point ? snap(desk, now, now.world) : from, corner(now)};
                    select(desk, {editor::place_shape(desk.document(), layer, shape, points,
                                                      desk.eye())});
                },
            .show =
                [shape, from, corner](const Pointer& now) {
                    if (shape == Shape::point) return;
                    const Vec2 size = corner(now) - from;
                    mark_measure(
                        now, fmt::format("{:.5g} × {:.5g}", std::abs(size.x), std::abs(size.y)));
                }};
}

void add_corner(Desk& desk, const Pointer& pointer) {
    std::vector<Vec2>& corners = desk.draft->corners;
    const Vec2 at = snap(desk, pointer, pointer.world);
    const bool ends = !corners.empty() && at == corners.back();
    const bool closes = desk.mode == Mode::polygon && corners.size() > 2 &&
                        (at == corners.front() || is_at(desk, pointer, corners.front()));
    if (ends || closes) return finish_polygon(desk);
    corners.push_back(at);
}

void preview_object(const Desk& desk, const Pointer& pointer, const Object& object) {
    const Vec2 feet = feet_under(desk, pointer, object);
    const Box box = Box::at(feet - Vec2{object.size.x / 2, object.size.y}, object.size);
    const Prefab* prefab = desk.rules().find_prefab(object.class_name);
    Picture picture = prefab != nullptr ? desk.draft->picture.prefab_picture(*prefab) : Picture{};
    Vec2 size = desk.pictures().size(picture);
    if (object.shape == Shape::tile && picture == Picture{}) {
        picture = desk.draft->picture.tile_picture(object.cell.gid());
        size = object.size;
    }
    if (const Vec2 pixels = desk.pictures().size(picture); pixels.x > 0 && pixels.y > 0) {
        put_picture(*ImGui::GetBackgroundDrawList(), desk.pictures(), picture,
                    desk.draft->view.to_screen() *
                        Transform::translation(feet - Vec2{0, size.y / 2}) *
                        editor::flip_transform(Orientation::orthogonal, object.cell) *
                        Transform::scaling(size / pixels) * Transform::translation(-pixels / 2),
                    Color{}.faded(0.8));
    }
    mark_box(desk, box.size() == Vec2{} ? box.grown({2, 2}) : box, ink::accent.faded(0.7));
}

/// The points of the one selected polygon or polyline, and between them where others can be added.
struct Points {
    std::vector<Vec2> corners;
    std::vector<Vec2> middles;
};

Points points_of(const Desk& desk) {
    const std::vector<ObjectId>& ids = desk.draft->selection;
    if (ids.size() != 1) return {};
    const Shape shape = desk.document().object(ids[0]).shape;
    if (shape != Shape::polygon && shape != Shape::polyline) return {};
    auto paths = editor::outline_of(desk.document(), ids[0], desk.eye());
    if (paths.empty() || paths[0].empty()) return {};
    Points points{std::move(paths[0])};
    const std::size_t count = points.corners.size();
    for (std::size_t at = 0; at < count - (shape == Shape::polyline ? 1 : 0); ++at) {
        points.middles.push_back(lerp(points.corners[at], points.corners[(at + 1) % count], 0.5));
    }
    return points;
}

std::optional<std::size_t> point_at(const Desk& desk, const Pointer& pointer,
                                    const std::vector<Vec2>& points) {
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (is_at(desk, pointer, points[at])) return at;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Gesture> press_to_add(Desk& desk, const Pointer& pointer) {
    const LayerId layer = working_layer(desk);
    switch (desk.mode) {
        case Mode::place:
            if (!desk.draft->to_place) throw Error("Choose a prefab or a tile to place first");
            return pointer.shift ? drag_new_row(desk, pointer, layer)
                                 : drag_new_object(desk, layer);
        case Mode::box: return drag_new_shape(desk, pointer, layer, Shape::rectangle);
        case Mode::ellipse: return drag_new_shape(desk, pointer, layer, Shape::ellipse);
        case Mode::point: return drag_new_shape(desk, pointer, layer, Shape::point);
        default: add_corner(desk, pointer); return std::nullopt;
    }
}

void hover_to_add(Desk& desk, const Pointer& pointer) {
    const Draft& draft = *desk.draft;
    if (desk.mode == Mode::place) {
        if (draft.to_place) preview_object(desk, pointer, object_in_hand(desk));
        return;
    }
    std::vector<Vec2> corners = draft.corners;
    corners.push_back(snap(desk, pointer, pointer.world));
    if (corners.size() > 1) mark_path(desk, corners, desk.mode == Mode::polygon, ink::accent);
    for (const Vec2 corner : corners) mark_handle(desk, corner, false, true);
    desk.gui.show_cursor(Cursor::cross);
}

void finish_polygon(Desk& desk) {
    const bool closed = desk.mode == Mode::polygon;
    const std::vector<Vec2> corners = desk.draft->corners;
    if (corners.size() < (closed ? 3U : 2U)) return;
    desk.draft->corners.clear();
    select(desk,
           {editor::place_shape(desk.document(), working_layer(desk),
                                closed ? Shape::polygon : Shape::polyline, corners, desk.eye())});
}

std::optional<Gesture> press_on_points(Desk& desk, const Pointer& pointer) {
    const Points points = points_of(desk);
    const std::optional<std::size_t> corner = point_at(desk, pointer, points.corners);
    const std::optional<std::size_t> middle = point_at(desk, pointer, points.middles);
    if (!corner && !middle) return press_to_select(desk, pointer);
    const std::size_t index = corner ? *corner : *middle + 1;
    const auto edit = corner ? editor::move_point : editor::insert_point;
    desk.draft->point = corner;
    Gesture gesture{.step = corner ? "Move a point" : "Add a point", .restarts = true};
    gesture.apply = [&desk, edit, index, id = desk.draft->selection[0]](const Pointer& now) {
        edit(desk.document(), id, index, snap(desk, now, now.world), desk.eye());
        desk.draft->point = index;
    };
    if (corner) gesture.click = [] {};
    return gesture;
}

void show_points(const Desk& desk, const Pointer& pointer) {
    const Points points = points_of(desk);
    const Transform to_screen = desk.draft->view.to_screen();
    for (const Vec2 middle : points.middles) {
        const bool lit = is_at(desk, pointer, middle);
        ImGui::GetBackgroundDrawList()->AddCircleFilled(to_im(to_screen(middle)), px(lit ? 5 : 3),
                                                        packed(lit ? ink::caution : ink::accent));
    }
    for (std::size_t at = 0; at < points.corners.size(); ++at) {
        const Vec2 corner = points.corners[at];
        mark_handle(desk, corner, desk.draft->point == at || is_at(desk, pointer, corner));
    }
}

}  // namespace sw::editor_ui
