// Moving, turning, scaling and mirroring the selection, by its handles or with a key held.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "scrollwork/core/angle.hpp"

#include "editor/objects.hpp"
#include "editor_ui/marks.hpp"
#include "editor_ui/tools.hpp"

namespace sw::editor_ui {
namespace {

/// The box around the selection, turned as a lone object is.
struct Frame {
    Vec2 center;
    Vec2 half;
    double degrees = 0;

    /// `place` is from -1 to 1 on each axis.
    [[nodiscard]] Vec2 at(Vec2 place) const { return center + rotated(half * place, degrees); }
};

constexpr std::array<Vec2, 8> handle_places{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Frame frame_of(const Desk& desk) {
    const std::vector<ObjectId>& ids = desk.draft->selection;
    const double degrees = ids.size() == 1 ? desk.document().object(ids[0]).rotation : 0;
    Box box = Box::none();
    if (degrees == 0) box = editor::bounds_of(desk.document(), ids, desk.eye());
    if (degrees != 0) {
        for (const auto& path : editor::outline_of(desk.document(), ids[0], desk.eye())) {
            for (const Vec2 point : path) box = merged(box, rotated(point, -degrees));
        }
    }
    if (box.empty()) return {};
    return {rotated(box.center(), degrees), box.size() / 2, degrees};
}

Vec2 knob_of(const Desk& desk, const Frame& frame) {
    return frame.at({0, -1}) + rotated({0, -px(22) / desk.draft->view.zoom}, frame.degrees);
}

/// Where a handle is drawn. Those of a small thing stand off, which leaves room to drag it.
std::optional<Vec2> handle_point(const Desk& desk, const Frame& frame, Vec2 place) {
    const double least = px(12) / desk.draft->view.zoom;
    if ((place.x != 0 && frame.half.x == 0) || (place.y != 0 && frame.half.y == 0)) return {};
    const Vec2 half{std::max(frame.half.x, least), std::max(frame.half.y, least)};
    return Frame{frame.center, half, frame.degrees}.at(place);
}

Gesture drag_to_move(Desk& desk, const Pointer& pressed) {
    const Box box = editor::bounds_of(desk.document(), desk.draft->selection, desk.eye());
    const auto step = [&desk, box, from = pressed.world](const Pointer& now) {
        const Vec2 feet{box.center().x, box.max.y};
        const Vec2 dragged = now.world - from;
        const Object& first = desk.document().object(desk.draft->selection[0]);
        Vec2 moved = snap_feet(desk, now, first, feet + dragged, box.size().x) - feet;
        if (now.shift) (std::abs(dragged.x) > std::abs(dragged.y) ? moved.y : moved.x) = 0;
        return moved;
    };
    return {.step = "Move",
            .restarts = true,
            .apply =
                [&desk, step](const Pointer& now) {
                    editor::move_objects(desk.document(), desk.draft->selection, step(now));
                },
            .show =
                [step](const Pointer& now) {
                    mark_measure(now, fmt::format("{:+.5g}, {:+.5g}", step(now).x, step(now).y));
                },
            .cursor = Cursor::move};
}

Gesture drag_to_rotate(Desk& desk, const Pointer& pressed) {
    const Frame frame = frame_of(desk);
    const auto turn = [&desk, frame,
                       from = angle_of(pressed.world - frame.center)](const Pointer& now) {
        const double notch = desk.habits.snaps != now.ctrl ? 15 : 1;
        const double goal = frame.degrees + angle_of(now.world - frame.center) - from;
        return std::remainder(std::round(goal / notch) * notch - frame.degrees, 360);
    };
    return {.step = "Rotate",
            .restarts = true,
            .apply =
                [&desk, frame, turn](const Pointer& now) {
                    editor::rotate_objects(desk.document(), desk.draft->selection, frame.center,
                                           turn(now), desk.eye());
                },
            .show =
                [&desk, frame, turn](const Pointer& now) {
                    mark_path(desk, std::array{frame.center, now.world}, false, Color{}.faded(0.5));
                    mark_measure(now, fmt::format("{:+.4g}°", turn(now)));
                }};
}

Gesture drag_to_scale(Desk& desk, const Frame& frame, Vec2 pivot,
                      const std::function<Vec2(const Pointer&)>& factors) {
    return {.step = "Scale",
            .restarts = true,
            .apply =
                [&desk, frame, pivot, factors](const Pointer& now) {
                    editor::scale_objects(desk.document(), desk.draft->selection, pivot,
                                          factors(now), frame.degrees, desk.eye());
                },
            .show =
                [frame, factors](const Pointer& now) {
                    const Vec2 size = frame.half * factors(now) * 2;
                    mark_measure(
                        now, fmt::format("{:.4g} × {:.4g}", std::abs(size.x), std::abs(size.y)));
                }};
}

/// The opposite handle stays. Going past it mirrors.
Gesture drag_handle(Desk& desk, const Pointer& pressed, const Frame& frame, Vec2 place) {
    const Vec2 pivot = frame.at(-place);
    const Vec2 grabbed = frame.at(place) - pressed.world;
    return drag_to_scale(
        desk, frame, pivot, [&desk, frame, place, pivot, grabbed](const Pointer& now) {
            const Vec2 goal = now.world + grabbed;
            const Vec2 reach = rotated((frame.degrees == 0 ? snap(desk, now, goal) : goal) - pivot,
                                       -frame.degrees);
            Vec2 factors{1, 1};
            for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
                if (place.*axis == 0) continue;
                const double side = reach.*axis * place.*axis;
                factors.*axis = (std::abs(side) < 1 ? 1 : side) / (2 * frame.half.*axis);
            }
            if (!now.shift) return factors;
            const bool by_x =
                place.y == 0 || (place.x != 0 && std::abs(factors.x) > std::abs(factors.y));
            const double both = std::abs(by_x ? factors.x : factors.y);
            return Vec2{std::copysign(both, factors.x), std::copysign(both, factors.y)};
        });
}

/// To the right or upwards makes it larger, and it stays on its feet.
Gesture drag_to_grow(Desk& desk, const Pointer& pressed) {
    const Frame frame = frame_of(desk);
    return drag_to_scale(
        desk, frame, frame.at({0, 1}), [&desk, from = pressed.screen](const Pointer& now) {
            const Vec2 dragged = now.screen - from;
            const double notch = desk.habits.snaps != now.ctrl ? 0.25 : 0.01;
            const double factor =
                std::exp2(std::clamp((dragged.x - dragged.y) / px(150), -8.0, 8.0));
            return Vec2{1, 1} * std::max(notch, std::round(factor / notch) * notch);
        });
}

Gesture drag_to_mirror(Desk& desk, const Pointer& pressed) {
    return {.step = "Mirror",
            .restarts = true,
            .apply = [&desk, from = pressed.screen](const Pointer& now) {
                const Vec2 dragged = now.screen - from;
                if (length(dragged) < px(12)) return;
                const bool sideways = std::abs(dragged.x) >= std::abs(dragged.y);
                editor::flip_objects(desk.document(), desk.draft->selection,
                                     sideways ? editor::Flip::horizontal : editor::Flip::vertical,
                                     desk.eye());
            }};
}

Cursor cursor_of_handle(const Frame& frame, Vec2 place) {
    constexpr std::array shapes{Cursor::left_right, Cursor::falling, Cursor::up_down,
                                Cursor::rising};
    return shapes[floor_mod(floor_to_int((angle_of(place) + frame.degrees) / 45 + 0.5), 4)];
}

}  // namespace

Grip held_grip(const Desk& desk) {
    if (ImGui::GetIO().WantTextInput || ImGui::GetIO().KeyAlt) return desk.armed;
    if (is_held(Key::g)) return Grip::move;
    if (is_held(Key::r)) return Grip::rotate;
    if (is_held(Key::s)) return Grip::scale;
    return is_held(Key::m) ? Grip::mirror : desk.armed;
}

Gesture grip_selection(Desk& desk, const Pointer& pointer, Grip grip) {
    switch (grip) {
        case Grip::rotate: return drag_to_rotate(desk, pointer);
        case Grip::scale: return drag_to_grow(desk, pointer);
        case Grip::mirror: return drag_to_mirror(desk, pointer);
        default: return drag_to_move(desk, pointer);
    }
}

std::optional<Gesture> press_on_handle(Desk& desk, const Pointer& pointer) {
    if (desk.draft->selection.empty()) return std::nullopt;
    const Frame frame = frame_of(desk);
    std::optional<Gesture> gesture;
    if (frame.half != Vec2{} && is_at(desk, pointer, knob_of(desk, frame))) {
        gesture = drag_to_rotate(desk, pointer);
    }
    for (const Vec2 place : handle_places) {
        const std::optional<Vec2> point = handle_point(desk, frame, place);
        if (gesture || !point || !is_at(desk, pointer, *point)) continue;
        gesture = drag_handle(desk, pointer, frame, place);
        gesture->cursor = cursor_of_handle(frame, place);
    }
    if (gesture) gesture->click = [] {};
    return gesture;
}

void show_handles(Desk& desk, const Pointer& pointer) {
    if (desk.draft->selection.empty()) return;
    const Frame frame = frame_of(desk);
    if (frame.half == Vec2{}) return;
    const Vec2 knob = knob_of(desk, frame);
    std::array<Vec2, 4> corners;
    for (std::size_t at = 0; at < corners.size(); ++at) corners[at] = frame.at(handle_places[at]);
    mark_path(desk, corners, true, ink::accent.faded(0.6));
    mark_path(desk, std::array{frame.at({0, -1}), knob}, false, ink::accent.faded(0.6));
    bool found = is_at(desk, pointer, knob);
    mark_handle(desk, knob, found, true);
    for (const Vec2 place : handle_places) {
        const std::optional<Vec2> point = handle_point(desk, frame, place);
        if (!point) continue;
        const bool lit = !found && is_at(desk, pointer, *point);
        if (lit) desk.gui.show_cursor(cursor_of_handle(frame, place));
        found = found || lit;
        mark_handle(desk, *point, lit);
    }
}

}  // namespace sw::editor_ui
