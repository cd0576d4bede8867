// Hints, which stand in the level where they apply.
#pragma once

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/stage/stage.hpp"

namespace burrow {

/// Adds the classes `hint`, with its `words`, and `guide`: a line to dig along, or a point to
/// blast.
void add_signs(sw::Rules& rules);

void draw_signs(const sw::Stage& stage, sw::Canvas& canvas, sw::Font font);

}  // namespace burrow
