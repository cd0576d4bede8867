#pragma once

#include <optional>

#include "gfx/texture.hpp"

namespace sw {

/// Where draw calls land.
struct Destination {
    unsigned framebuffer = 0;  ///< 0 is the window's.
    Point pixels;
    Rect screen;             ///< Drawing is confined to this.
    bool top_first = false;  ///< Its rows lie as a picture's do, and not as a window's.

    /// `screen` as OpenGL counts rows.
    [[nodiscard]] Rect rows() const {
        return {screen.x, top_first ? screen.y : pixels.y - screen.bottom(), screen.width,
                screen.height};
    }
};

/// Sends what follows there. Returns the side of the square viewport that it centres on `screen`.
int enter(Device& device, const Destination& destination);

/// Fills the screen of the destination that was entered last.
void clear_screen(Device& device, Color color);

/// A texture that can be drawn into, and then from.
class Framebuffer {
public:
    explicit Framebuffer(Device& device) : device_(device) {}
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;
    ~Framebuffer();

    /// Loses the contents if that is another size. False if the driver cannot draw into it.
    [[nodiscard]] bool resize(Point size);
    [[nodiscard]] Point size() const { return texture_ ? texture_->size() : Point{}; }
    [[nodiscard]] Destination destination(bool top_first) const;
    /// Takes the pixels of `source`'s screen, scaled to its own size.
    void copy(const Destination& source);
    /// Makes it what the next draws read.
    void bind(bool smooth);

private:
    Device& device_;
    std::optional<Texture> texture_;
    unsigned id_ = 0;
};

}  // namespace sw
