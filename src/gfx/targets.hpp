#pragma once

#include <deque>
#include <string>

#include "scrollwork/gfx/effects.hpp"

#include "gfx/atlas.hpp"
#include "gfx/framebuffer.hpp"

namespace sw {

/// The render targets. The picture of each lies on a page of its own, numbered below zero.
class Targets {
public:
    explicit Targets(Atlas& atlas) : atlas_(atlas) {}

    /// Throws if the driver cannot draw into that size.
    [[nodiscard]] RenderTarget obtain(std::string_view name, Point size);
    [[nodiscard]] Framebuffer& on_page(int page) { return entries_[-1 - page].pixels; }

private:
    struct Entry {
        Entry(std::string_view called, Atlas& atlas)
            : name(called), picture(atlas.add_pointer()), pixels(atlas.device()) {}

        std::string name;
        Picture picture;
        Framebuffer pixels;
    };

    Atlas& atlas_;
    std::deque<Entry> entries_;
};

}  // namespace sw
