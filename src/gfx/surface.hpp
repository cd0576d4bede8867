#pragma once

#include "scrollwork/gfx/renderer.hpp"

#include "gfx/framebuffer.hpp"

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
    [[nodiscard]] const Destination& destination() const { return destination_; }
    [[nodiscard]] Image read() const;

private:
    void size_picture(Point pixels);

    Device& device_;
    Texture picture_;
    unsigned framebuffer_ = 0;
    Destination destination_;
};

}  // namespace sw
