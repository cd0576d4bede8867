#pragma once

#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/stage/stage.hpp"

namespace sw {

inline constexpr Color trigger_color = Color::rgb(0xd070ff);

/// Its edges that are in view.
void draw_nav_mesh(Canvas& canvas, const NavMesh& mesh);
void draw_ground_line(Canvas& canvas, const Line& line, bool with_normal);

/// Draws what a stage works with but does not show: the nav mesh, collision lines with their
/// normals, triggers and bodies. `lines` is room to work in.
void draw_workings(Canvas& canvas, const Stage& stage, double fraction, std::vector<Line>& lines);

}  // namespace sw
