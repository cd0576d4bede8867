#pragma once

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// What a frame looks at.
struct Viewpoint {
    Vec2 center;
    double zoom = 1;
    double rotation = 0;  ///< Degrees that the camera is turned clockwise.

    /// From the world to a screen of `screen_size` logical pixels.
    [[nodiscard]] Transform to_screen(Vec2 screen_size) const;
};

/// A camera that is moved once a tick, and drawn from between ticks.
struct Camera {
    Vec2 center;
    Vec2 view_size{1280, 720};  ///< Logical pixels, whatever the size of the window.
    double zoom = 1;
    double rotation = 0;
    Box bounds = Box::none();   ///< The view stays inside, or is centred on it if it is larger.
    Vec2 dead_zone;             ///< The size of the box in which a followed point moves freely.
    double lag_seconds = 0;     ///< Roughly how long it takes to catch up by two thirds.
    bool whole_pixels = false;  ///< Keep in step with what it follows, so pixel art is steady.

    /// Call it first in each tick.
    void begin_tick();
    /// Moves towards a point. Call it once in a tick, after that point has moved.
    void follow(Vec2 target);
    /// Goes there at once, with nothing drawn in between.
    void jump_to(Vec2 target);
    /// Shakes by up to `pixels`, dying down over `seconds`. The stronger of two shakes wins.
    void shake(double pixels, double seconds);
    void keep_in_bounds();

    /// The box around what it sees, less any shaking.
    [[nodiscard]] Box visible() const;
    /// The point of the world under a logical pixel. Shaking affects neither this nor the next.
    [[nodiscard]] Vec2 to_world(Vec2 screen) const;
    /// The logical pixel over a point of the world.
    [[nodiscard]] Vec2 to_screen(Vec2 world) const;
    /// `fraction` of the way from the tick before to this one.
    [[nodiscard]] Viewpoint viewpoint(double fraction = 1) const;

    /// Internal: what the calls above keep between ticks.
    struct Memory {
        Viewpoint before;
        Vec2 target;
        double shake_pixels = 0;
        double shake_decay = 0;
        double ticks = 0;
    } memory;
};

}  // namespace sw
