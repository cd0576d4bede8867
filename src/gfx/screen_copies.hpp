#pragma once

#include <deque>

#include "gfx/framebuffer.hpp"

namespace sw {

/// What a shader over the screen reads: copies of it, each half the size of the one before.
class ScreenCopies {
public:
    static constexpr int max_halvings = 6;

    explicit ScreenCopies(Device& device);

    /// Copies the screen, halved that often. Null if the driver has no room.
    [[nodiscard]] Framebuffer* take(const Destination& screen, int halvings);
    /// A transparent one of that copy's size, to draw into. Null if the driver has no room.
    [[nodiscard]] Framebuffer* blank_like(int halvings);

private:
    Device& device_;
    std::deque<Framebuffer> copies_;
    std::deque<Framebuffer> results_;
};

}  // namespace sw
