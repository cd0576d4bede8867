#pragma once

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/level/tileset.hpp"
#include "scrollwork/platform/window.hpp"

#include "app/progress_line.hpp"

namespace sw {

/// Shows how far the first use's bake of an image has come, on standard error and in the window.
class BakeScreen {
public:
    BakeScreen(Window& window, Renderer& renderer) : window_(window), renderer_(renderer) {}

    /// It draws a frame of its own, so call it between frames.
    void show(const ImageLink& image, double done);

private:
    Window& window_;
    Renderer& renderer_;
    ProgressLine line_;
    double shown_at_seconds_ = 0;
};

}  // namespace sw
