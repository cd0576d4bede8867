// Rectangles of a texture that is not the atlas's, drawn in a single call.
#pragma once

#include <array>
#include <cstdint>

#include "gfx/texture.hpp"

namespace sw {

/// One rectangle, as the shader reads it. Each side is stated, not worked out from a size, so that
/// neighbours share it to the bit under any transform.
struct Patch {
    std::array<float, 4> box;     ///< Left, top, right and bottom.
    std::array<float, 4> texels;  ///< The same on the texture.
};

/// What the patches of one draw call share.
struct PatchDraw {
    Texture* texture = nullptr;  ///< Of `Unit::colors`. It must last until the frame ends.
    Transform placed;            ///< From the patches' boxes to the view.
    Color tint;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

}  // namespace sw
