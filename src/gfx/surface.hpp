#pragma once

#include "scrollwork/gfx/renderer.hpp"

#include "gfx/texture.hpp"

namespace sw {

/// What a frame is drawn on: the window, or an offscreen picture.
class Surface {
public:
    explicit Surface(Device& device) : device_(device), picture_(device, Unit::target) {}
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    ~Surface();

    /// Clears it, and confines drawing to `screen`. Returns the side of the square viewport that
    /// it centres there.
    int begin(const FrameSettings& frame, Rect screen);
    [[nodiscard]] Image read() const;

private:
    void bind(const FrameSettings& frame);
    void clear(Color color) const;

    Device& device_;
    Texture picture_;
    unsigned framebuffer_ = 0;
    Point pixels_;
    bool offscreen_ = false;
};

}  // namespace sw
