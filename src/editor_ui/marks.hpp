// What the tools draw over the level. Points are in the world.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "editor_ui/desk.hpp"

namespace sw::editor_ui {

/// A line with a dark rim, which shows on any picture.
void mark_path(const Desk& desk, std::span<const Vec2> points, bool closed, Color color);
void mark_box(const Desk& desk, Box box, Color color);
void mark_object(const Desk& desk, ObjectId id, Color color);
void mark_handle(const Desk& desk, Vec2 at, bool lit, bool round = false);
/// Words on a dark plate, whose bottom edge is centred on a point of the window.
void mark_words(Vec2 screen, const std::string& words, Color color = ink::text);
/// The same beside the pointer.
void mark_measure(const Pointer& pointer, const std::string& words);

/// Whether the pointer is on a handle at that point.
[[nodiscard]] bool is_at(const Desk& desk, const Pointer& pointer, Vec2 at);
/// On the grid, or else on a whole pixel. Ctrl does the opposite of what is set.
[[nodiscard]] Vec2 snap(const Desk& desk, const Pointer& pointer, Vec2 at);
/// The same for the feet of something so wide, which then stands in the middle of its cells. An
/// entity or a prop stands on the ground if that is near, since art seldom ends at a cell's edge.
[[nodiscard]] Vec2 snap_feet(const Desk& desk, const Pointer& pointer, const Object& object,
                             Vec2 feet, double width);
/// The height of the ground that it would so stand on, within about half a cell.
[[nodiscard]] std::optional<double> floor_near(const Desk& desk, const Pointer& pointer,
                                               const Object& object, Vec2 at);

}  // namespace sw::editor_ui
