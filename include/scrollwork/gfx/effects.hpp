// Handles for a game's own shaders and render targets: see docs/effects.md.
#pragma once

#include <cstdint>

#include "scrollwork/gfx/pictures.hpp"

namespace sw {

/// A game's own fragment shader, from `Renderer::load_shader`. The default changes nothing.
struct Shader {
    std::uint16_t index = 0;

    friend constexpr bool operator==(Shader, Shader) = default;
};

/// A shader over the whole screen.
struct ScreenShader {
    Shader shader;
    double amount = 1;  ///< What the shader reads as `amount`. At 0 it does not run.
    /// It runs once for each square of this many logical pixels a side, and the result is smoothed.
    /// That makes a blur both wider and far cheaper. At 0 it runs for each pixel of the display.
    double grain = 0;
    BlendMode blend = BlendMode::normal;  ///< Of the result, over what it was made from.
};

/// A picture that can be drawn into, from `Renderer::target`. It keeps its pixels between frames.
struct RenderTarget {
    Picture picture;
};

}  // namespace sw
