#include <algorithm>
#include <array>
#include <utility>

#include "editor_ui/marks.hpp"
#include "editor_ui/tools.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

Gesture pan_view(Desk& desk, const Pointer& pressed) {
    return {.apply =
                [&desk, last = pressed.screen](const Pointer& now) mutable {
                    desk.draft->view.pan(now.screen - std::exchange(last, now.screen));
                },
            .cursor = Cursor::move};
}

std::optional<Gesture> press_left(Desk& desk, const Pointer& pointer) {
    if (is_held(Key::space)) return pan_view(desk, pointer);
    if (desk.on_pick) {
        const std::vector<ObjectId> under = objects_under(desk, pointer);
        if (!under.empty()) std::exchange(desk.on_pick, nullptr)(under.front());
        return std::nullopt;
    }
    if (const Grip grip = held_grip(desk); grip != Grip::none) {
        desk.armed = Grip::none;
        if (desk.draft->selection.empty()) click_on_objects(desk, pointer);
        if (desk.draft->selection.empty()) throw Error("Select an object first");
        return grip_selection(desk, pointer, grip);
    }
    switch (desk.mode) {
        case Mode::hand: {
            Gesture gesture = pan_view(desk, pointer);
            gesture.click = [&desk, pointer] { click_on_objects(desk, pointer); };
            return gesture;
        }
        case Mode::select: return press_to_select(desk, pointer);
        case Mode::points: return press_on_points(desk, pointer);
        case Mode::ground: return press_on_ground(desk, pointer, false);
        default:
            return adds_objects(desk.mode) ? press_to_add(desk, pointer)
                                           : press_on_tiles(desk, pointer);
    }
}

Gesture press_right(Desk& desk, const Pointer& pointer) {
    if (paints_tiles(desk.mode)) return capture_tiles(desk, pointer);
    if (desk.mode == Mode::ground) return press_on_ground(desk, pointer, true);
    Gesture gesture = pan_view(desk, pointer);
    gesture.click = [&desk, pointer] {
        if (!desk.draft->corners.empty()) return finish_polygon(desk);
        if (adds_objects(desk.mode)) return set_mode(desk, Mode::select);
        const std::vector<ObjectId> under = objects_under(desk, pointer);
        const std::vector<ObjectId>& ids = desk.draft->selection;
        if (std::find_first_of(under.begin(), under.end(), ids.begin(), ids.end()) == under.end())
            click_on_objects(desk, pointer);
        desk.later = [] { ImGui::OpenPopup("object menu"); };
    };
    return gesture;
}

void start_gesture(Desk& desk, const Pointer& pointer) {
    for (ImGuiMouseButton button = 0; button <= ImGuiMouseButton_Middle && !desk.gesture;
         ++button) {
        if (!ImGui::IsMouseClicked(button)) continue;
        end_form_step(desk);
        if (button == ImGuiMouseButton_Left) desk.gesture = press_left(desk, pointer);
        if (button == ImGuiMouseButton_Right) desk.gesture = press_right(desk, pointer);
        if (button == ImGuiMouseButton_Middle) desk.gesture = pan_view(desk, pointer);
        if (!desk.gesture) continue;
        desk.gesture->button = button;
        desk.gesture->pressed_at = pointer.screen;
        if (!desk.gesture->step.empty()) desk.document().begin_step(desk.gesture->step);
    }
}

void follow_gesture(Desk& desk, const Pointer& pointer) {
    Gesture& gesture = *desk.gesture;
    if (length(pointer.screen - gesture.pressed_at) > px(4)) gesture.click = nullptr;
    if (!gesture.click && gesture.applied != pointer) {
        gesture.applied = pointer;
        if (gesture.restarts) desk.document().restart_step();
        if (gesture.apply) gesture.apply(pointer);
    }
    if (!gesture.click && gesture.show) gesture.show(pointer);
    if (gesture.cursor && !gesture.click) desk.gui.show_cursor(*gesture.cursor);
    if (ImGui::IsMouseDown(gesture.button)) return;
    if (gesture.click) {
        gesture.click();
    } else if (gesture.finish) {
        gesture.finish(pointer);
    }
    if (!gesture.step.empty()) desk.document().end_step();
    desk.gesture.reset();
}

void hover(Desk& desk, const Pointer& pointer) {
    if (is_held(Key::space) || held_grip(desk) != Grip::none) {
        desk.gui.show_cursor(Cursor::move);
    } else if (desk.on_pick || desk.mode <= Mode::points) {
        hover_to_select(desk, pointer);
    } else if (desk.mode == Mode::ground) {
        hover_on_ground(desk, pointer);
    } else if (adds_objects(desk.mode)) {
        hover_to_add(desk, pointer);
    } else {
        hover_on_tiles(desk, pointer);
    }
}

/// Near the player, or else at its start, if the level is too large to work on whole.
void frame_at_first(Desk& desk) {
    Viewport& view = desk.draft->view;
    const Box bounds = play_area(desk.level());
    view.frame(bounds, px(3));
    if (view.zoom >= px(1) * 0.5 || bounds.empty()) return;
    const auto player = desk.draft->samples.find("player");
    if (player != desk.draft->samples.end() &&
        desk.document().find_object(player->second.id) != nullptr) {
        view.zoom = px(desk.level().grid.tile_size.y <= 24 ? 2 : 1);
        view.center = editor::bounds_of(desk.document(), {&player->second.id, 1}).center();
    } else {
        const double side = std::min(bounds.size().x, bounds.size().y);
        view.frame(Box::at(bounds.min, {side, side}), px(3));
    }
    const Vec2 half = view.area.size() / view.zoom / 2;
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const double slack = std::max(0.0, bounds.size().*axis / 2 - half.*axis);
        const double middle = bounds.center().*axis;
        view.center.*axis = std::clamp(view.center.*axis, middle - slack, middle + slack);
    }
}

void mark_screen(const Desk& desk) {
    const Point size = desk.shop.playthrough().files().settings.display.size;
    const Box box = Box::around(desk.draft->view.viewpoint().center, to_vec(size));
    const std::array<Vec2, 4> corners{
        {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
    mark_path(desk, corners, true, Color{});
}

/// Darkens what lies outside a finite map.
void shade_surroundings(Canvas& canvas, const Level& level) {
    if (level.infinite || level.grid.orientation != Orientation::orthogonal) return;
    const Box seen = canvas.visible();
    const Box map = level.page_size
                        ? Box{{}, *level.page_size}
                        : level.grid.bounds({0, 0, level.grid.size.x, level.grid.size.y});
    const double top = std::clamp(map.min.y, seen.min.y, seen.max.y);
    const double bottom = std::clamp(map.max.y, seen.min.y, seen.max.y);
    for (const Box& part : {Box{seen.min, {seen.max.x, top}}, Box{{seen.min.x, bottom}, seen.max},
                            Box{{seen.min.x, top}, {std::min(map.min.x, seen.max.x), bottom}},
                            Box{{std::max(map.max.x, seen.min.x), top}, {seen.max.x, bottom}}}) {
        if (!part.empty()) canvas.fill(part, ink::backdrop.faded(0.86));
    }
}

}  // namespace

void use_level_area(Desk& desk, Box area) {
    const ImGuiIO& io = ImGui::GetIO();
    Viewport& view = desk.draft->view;
    view.set_area(area, from_im(io.DisplaySize));
    if (!std::exchange(desk.draft->framed, true)) frame_at_first(desk);

    const Vec2 mouse = from_im(io.MousePos);
    const bool is_over = !io.WantCaptureMouse && area.contains(mouse) && desk.dialogs.empty();
    if (is_over && io.KeyShift) {
        view.pan({io.MouseWheel * px(80), 0});
    } else if (is_over) {
        view.zoom_by(static_cast<int>(std::lround(io.MouseWheel)), mouse);
    }
    const Pointer pointer{mouse, view.to_world(mouse), io.KeyShift, io.KeyCtrl};
    if (is_over || desk.gesture) desk.pointer = pointer;
    if (is_over && !desk.gesture) start_gesture(desk, pointer);
    if (desk.gesture) {
        follow_gesture(desk, pointer);
    } else if (is_over) {
        hover(desk, pointer);
    }
    forget_the_missing(desk);
    if (desk.habits.screen) mark_screen(desk);
    show_objects(desk);
    if (desk.mode == Mode::select && !desk.gesture) show_handles(desk, pointer);
    if (desk.mode == Mode::points) show_points(desk, pointer);
}

int draw_level(Desk& desk, Point window_pixels) {
    Draft& draft = *desk.draft;
    const Habits& habits = desk.habits;
    const Display& games = desk.shop.playthrough().files().settings.display;
    Color background = desk.level().background.value_or(Color::rgb(0x2c313c));
    background.a = 255;
    draft.picture.update();
    Renderer& renderer = desk.shop.renderer();
    Canvas& canvas = renderer.begin_frame(
        {window_pixels,
         {.size = window_pixels, .smooth = games.smooth || draft.view.zoom < 1},
         background});
    draft.picture.draw(canvas, draft.view.viewpoint(), desk.seconds,
                       {habits.parallax, habits.shapes, habits.dims_others ? draft.layer : 0});
    shade_surroundings(canvas, desk.level());
    if (habits.grid) {
        const Vec2 shift = layer_holds<TileLayer>(desk, draft.layer)
                               ? editor::layer_shift(desk.document(), draft.layer, desk.eye())
                               : Vec2{};
        editor::draw_grid(canvas, desk.level(), Color::rgb(0x8890a0, 70), shift);
    }
    if (habits.mesh) draft.overlays.draw_mesh(canvas, desk.document().in_step());
    if (habits.triggers) draft.overlays.draw_triggers(canvas);
    if (habits.collision) draft.overlays.draw_collision(canvas);
    return renderer.end_frame().draw_calls;
}

}  // namespace sw::editor_ui
