#pragma once

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// How a game's logical screen is shown in a window of any size.
struct Display {
    Point size{1280, 720};   ///< Logical pixels. Bars fill what is left of the window.
    bool pixel_art = false;  ///< Scale by whole numbers, and put everything on whole pixels.
    bool smooth = false;     ///< Blend neighbouring texels, as painted art wants.
};

/// The part of a window that the logical screen takes, in the window's pixels.
[[nodiscard]] Rect letterbox(const Display& display, Point window_pixels);

}  // namespace sw
