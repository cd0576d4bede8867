// The part of the world that a map shows, and the drawing of it.
#pragma once

#include <span>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/ui/widget.hpp"

namespace sw::ui {

struct MapWindow {
    Box screen;  ///< Within the widget.
    Box world;

    /// Of a map that fills `room`. A `width` of 0 fits the whole world into it.
    [[nodiscard]] static MapWindow of(Box room, double width, const MapScope& scope);

    /// Logical pixels for each of the world's.
    [[nodiscard]] Vec2 scale() const { return screen.size() / world.size(); }
    [[nodiscard]] Vec2 to_screen(Vec2 at) const { return screen.min + (at - world.min) * scale(); }
    [[nodiscard]] Vec2 to_world(Vec2 at) const { return world.min + (at - screen.min) / scale(); }
};

/// Draws what the window shows of `picture`, which covers `world`, by pointing `pieces` at it.
void draw_map_picture(Canvas& canvas, const MapWindow& window, Picture picture, Box world,
                      std::span<const Picture, 9> pieces, Color tint);

void draw_camera_frame(Canvas& canvas, const MapWindow& window, Box camera, Color color,
                       double width);

/// `dot` is a white disc, or a square.
void draw_marker(Canvas& canvas, const MapWindow& window, const MapMarker& marker, Picture dot);

}  // namespace sw::ui
