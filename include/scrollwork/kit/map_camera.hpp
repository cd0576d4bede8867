// A camera that the player steers: dragging and the direction actions scroll, and the wheel zooms.
#pragma once

#include <functional>

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;
class Stage;

struct MapCameraSettings {
    double min_zoom = 0;  ///< 0 for the one at which the level just fits the view.
    double max_zoom = 2;
    double drag_pixels = 8;      ///< A press that strays further than this is a drag, not a click.
    double scroll_speed = 900;   ///< Of the direction actions, in logical pixels a second.
    bool explored_only = false;  ///< The middle of the view cannot be scrolled into the fog.
    /// Whether a press at that point of the screen belongs to the HUD.
    std::function<bool(const Stage&, Vec2 screen)> is_covered;
};

/// On the blackboard. A game may change the first three members.
struct MapCamera {
    Vec2 target;            ///< What it follows, with the camera's lag and dead zone.
    bool following = true;  ///< Scrolling by hand ends that.
    double zoom = 1;        ///< What the camera's zoom glides to.

    enum class Press : std::uint8_t { none, covered, click, drag } press = Press::none;
    Vec2 pressed_at;

    void fields(Fields& list) {
        list("target", target);
        list("following", following);
        list("zoom", zoom);
        list("press", press, {"none", "covered", "click", "drag"});
        list("pressed_at", pressed_at);
    }
};

/// Broadcast when the pointer is let go where it was pressed, outside the HUD.
struct MapClick {
    Vec2 position;  ///< In the world.
    Vec2 screen;
    bool secondary = false;  ///< Another button than the left one.
};

/// Takes over the camera of every level. Clicks arrive in `Phase::early`.
void add_map_camera(Rules& rules, MapCameraSettings settings = {});

}  // namespace sw
