// What is only for the eye and the ear: lanterns, glints, embers, steam and the sheen of liquids.
#pragma once

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/stage/stage.hpp"

namespace burrow {

void add_ambience(sw::Rules& rules);

/// Ripples on the liquids in view, and `heat` or a crust on the lava, wherever they have flowed.
void draw_surfaces(const sw::Stage& stage, sw::Canvas& canvas, sw::Picture heat);

}  // namespace burrow
