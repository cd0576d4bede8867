#pragma once

#include "scrollwork/stage/camera.hpp"

namespace sw::editor_ui {

/// Which part of the world the window shows, and where between the panels.
struct Viewport {
    Vec2 center;      ///< The point of the world in the middle of `area`.
    double zoom = 1;  ///< The window's pixels to one of the world's.
    Box area;
    Vec2 window;

    /// For drawing the level over the whole window, on its whole pixels.
    [[nodiscard]] Viewpoint viewpoint() const;
    [[nodiscard]] Transform to_screen() const;
    [[nodiscard]] Vec2 to_world(Vec2 screen) const { return to_screen().inverse()(screen); }
    [[nodiscard]] Box visible() const { return {to_world(area.min), to_world(area.max)}; }

    void pan(Vec2 pixels) { center -= pixels / zoom; }
    /// Goes up or down the usual steps, keeping what is at `screen` there.
    void zoom_by(int steps, Vec2 screen);
    void set_zoom(double wanted, Vec2 screen);
    /// Shows all of a box, no larger than `most`.
    void frame(Box world, double most);
    /// Keeps the view where it is while the panels change.
    void set_area(Box room, Vec2 window_pixels);
};

}  // namespace sw::editor_ui
