#pragma once

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;
class Terrain;

/// Walks over a terrain: it falls, climbs small steps and turns at walls. It is one ground pixel
/// wide and meets nothing but the terrain, which makes it cheap enough for thousands.
struct CrowdWalker {
    float speed = 30;        ///< px/s. At 0 it stands, and still falls.
    float fall_speed = 180;  ///< px/s.
    int step_height = 3;     ///< The highest step that it climbs, in pixels.
    int height = 1;          ///< The headroom that it needs, in pixels.
    bool leftwards = false;

    bool grounded = false;
    bool turned = false;  ///< It met a wall in this tick.
    int fallen = 0;       ///< Pixels in its present fall. Kept for the tick in which it lands.
    int progress = 0;     ///< Internal: towards the next ground pixel.

    void fields(Fields& list) {
        list("speed", speed);
        list("fall_speed", fall_speed);
        list("step_height", step_height);
        list("height", height);
        list("leftwards", leftwards);
        list("grounded", grounded);
        list("turned", turned);
        list("fallen", fallen);
        list("progress", progress);
    }
};

/// One tick. Gives where its feet are afterwards: the middle of a ground pixel's lower edge.
[[nodiscard]] Vec2 advance(CrowdWalker& self, Vec2 feet, const Terrain& terrain);

/// Moves each entity that has a `CrowdWalker`, and adds the prefab `crowd_walker`.
void add_crowd_walkers(Rules& rules);

}  // namespace sw
