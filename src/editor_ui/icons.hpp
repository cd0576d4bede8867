// The editor's icons: strokes that become letters of its font, and so are sharp at any size.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sw::editor_ui {

// clang-format off
enum class Icon : std::uint8_t {
    none, hand, select, points, place, box, ellipse, point, polygon, polyline, brush, rectangle,
    fill, eraser, picker, terrain, ground, flip_x, flip_y, turn, dice, magnet, grid, collision,
    trigger, mesh, undo, redo, save, play, play_here, pause, step, pencil, eye, eye_shut, lock,
    unlocked, tiles, objects, image, folder, file, add, remove, copy, up, down, revert, warning,
    search, fit, count
};
// clang-format on

/// The character that shows an icon, in Unicode's private area.
[[nodiscard]] constexpr char16_t code_of(Icon icon) {
    return static_cast<char16_t>(0xe000 + static_cast<int>(icon));
}

/// That character in UTF-8.
[[nodiscard]] std::string glyph(Icon icon);

/// The alphas of a square of `side` pixels, in reading order.
[[nodiscard]] std::vector<std::uint8_t> draw_icon(Icon icon, int side);

}  // namespace sw::editor_ui
