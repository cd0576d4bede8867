#pragma once

#include "scrollwork/input/record.hpp"
#include "scrollwork/level/level.hpp"
#include "scrollwork/stage/camera.hpp"

namespace sw {

/// Looks around a level: the direction keys scroll, dragging pans, and the wheel zooms about the
/// pointer. It is no part of the simulation, so its view can follow the window's size.
class FreeCamera {
public:
    /// Starts where there are tiles, at the left of an orthogonal level.
    FreeCamera(const Level& level, Vec2 view_size);

    /// Keeps its place in a level that was read again.
    void set_level(const Level& level);
    void tick(const InputRecord& input, Vec2 view_size);
    [[nodiscard]] const Camera& camera() const { return camera_; }

private:
    void zoom_about(Vec2 pointer, double notches);

    Camera camera_;
    Vec2 velocity_;
    double zoom_steps_ = 0;  // Four to a doubling.
    double least_zoom_steps_ = 0;
};

}  // namespace sw
