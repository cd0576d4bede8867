#pragma once

#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/stage/stage.hpp"

namespace sw {

/// Draws what a stage works with but does not show: the nav mesh, collision lines with their
/// normals, triggers and bodies. `lines` is room to work in.
void draw_workings(Canvas& canvas, const Stage& stage, double fraction, std::vector<Line>& lines);

}  // namespace sw
