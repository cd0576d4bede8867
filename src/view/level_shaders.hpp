// The shaders that a level asks for with properties.
#pragma once

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/level/level.hpp"

namespace sw {

/// Each throws at a value or a file that is wrong, and has `Shader{}` if none is asked for.
[[nodiscard]] ScreenShader load_map_shader(const Level& level, Pictures& pictures);
/// Only its shader and its amount are set.
[[nodiscard]] DrawLayer load_layer_shader(const Level& level, const FlatLayer& layer,
                                          Pictures& pictures);

/// Runs it over the level and all that a game draws in the world, but under any HUD.
void shade_level(Canvas& canvas, const ScreenShader& pass);

}  // namespace sw
