// Fog of war. It is part of the stage's state, and is drawn in front of the level and its entities.
#pragma once

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;
class Stage;

struct FogSettings {
    double cell_pixels = 32;   ///< How finely it is remembered. A vast level gets larger cells.
    double soft_pixels = 128;  ///< The width of its edge, which ends at a scout's range.
    bool shadows = true;       ///< The ground blocks a scout's sight.
    int max_scouts = 32;
    Color unexplored = Color::rgb(0x10141f);
    Color remembered = Color::rgb(0x10141f, 110);  ///< Over what was seen, but is not now.
    double clouds = 0.3;                           ///< How much the colour billows, from 0 to 1.
};

/// Has an entity lift the fog from what its `Sight` takes in.
struct Scout {};

/// Has an entity's `Look` be visible only while a scout sees it.
struct HiddenByFog {};

/// Covers every level but those whose property `fog` is false. It lifts in `Phase::late`.
void add_fog(Rules& rules, const FogSettings& settings = {});

/// How clearly a point is seen now, from 0 to 1. With no fog it is 1.
[[nodiscard]] double seen_now(const Stage& stage, Vec2 point);
/// How clearly it has ever been seen.
[[nodiscard]] double explored(const Stage& stage, Vec2 point);
/// Marks a disc as explored.
void explore(Stage& stage, Vec2 center, double radius);

}  // namespace sw
