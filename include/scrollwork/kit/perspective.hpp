// Forced perspective, for a view from above at a slant: what is further up the level is smaller.
#pragma once

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;
class Stage;

/// Has an entity shrink with distance, and pass behind the props of the level's first layer whose
/// property `sorted` is true.
struct InPerspective {
    double own_scale = 1;  ///< Multiplied by the scale of its distance.

    void fields(Fields& list) { list("own_scale", own_scale); }
};

/// The scale at the top and at the bottom of a level. The map's properties `far_scale` and
/// `near_scale` take their place.
struct Perspective {
    double far_scale = 0.7;
    double near_scale = 1;
};

/// Sets the scale and the layer of each entity that is `InPerspective`, in `Phase::late`.
void add_perspective(Rules& rules, Perspective perspective = {});

/// The scale of what stands there.
[[nodiscard]] double perspective_scale(const Stage& stage, Vec2 point);

}  // namespace sw
