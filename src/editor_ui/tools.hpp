// What the pointer does on the level. A `press` starts a gesture, unless there is nothing to drag,
// and a `hover` shows what a press would do.
#pragma once

#include <optional>

#include "editor_ui/desk.hpp"

namespace sw::editor_ui {

/// Navigation, and the tool of the desk's mode, in the room between the panels.
void use_level_area(Desk& desk, Box area);
/// Begins and ends a frame of the level and its overlays. Returns the number of draw calls.
int draw_level(Desk& desk, Point window_pixels);

[[nodiscard]] std::optional<Gesture> press_on_tiles(Desk& desk, const Pointer& pointer);
/// Takes a block of tiles for the brush.
[[nodiscard]] Gesture capture_tiles(Desk& desk, const Pointer& pointer);
void hover_on_tiles(Desk& desk, const Pointer& pointer);
/// The cell of the chosen layer that is at a point of the world.
[[nodiscard]] Point cell_under(const Desk& desk, Vec2 world);
[[nodiscard]] Gesture press_on_ground(Desk& desk, const Pointer& pointer, bool opposite);
void hover_on_ground(Desk& desk, const Pointer& pointer);

/// Those under the pointer, smallest first, so that a large one hides none.
[[nodiscard]] std::vector<ObjectId> objects_under(const Desk& desk, const Pointer& pointer);
/// Selects the smallest there, or the next if that one is selected. Shift adds or takes away.
void click_on_objects(Desk& desk, const Pointer& pointer);
[[nodiscard]] Gesture press_to_select(Desk& desk, const Pointer& pointer);
void hover_to_select(Desk& desk, const Pointer& pointer);
/// The selection's outlines and links, and the names of what has no picture.
void show_objects(const Desk& desk);

/// That of the key that is held, or else the one that is armed.
[[nodiscard]] Grip held_grip(const Desk& desk);
[[nodiscard]] Gesture grip_selection(Desk& desk, const Pointer& pointer, Grip grip);
/// Empty unless the pointer is on one of the selection's handles.
[[nodiscard]] std::optional<Gesture> press_on_handle(Desk& desk, const Pointer& pointer);
void show_handles(Desk& desk, const Pointer& pointer);

[[nodiscard]] std::optional<Gesture> press_to_add(Desk& desk, const Pointer& pointer);
void hover_to_add(Desk& desk, const Pointer& pointer);
/// Makes an object of the corners so far, if they are enough.
void finish_polygon(Desk& desk);
[[nodiscard]] std::optional<Gesture> press_on_points(Desk& desk, const Pointer& pointer);
void show_points(const Desk& desk, const Pointer& pointer);

}  // namespace sw::editor_ui
