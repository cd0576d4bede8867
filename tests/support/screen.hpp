#pragma once

#include <ostream>

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/platform/window.hpp"

namespace sw {

inline std::ostream& operator<<(std::ostream& out, Color color) {
    return out << to_string(color);
}

}  // namespace sw

namespace sw::test {

/// A renderer that draws offscreen.
struct Screen {
    explicit Screen(const RendererSettings& settings = {.max_quads = 20'000})
        : renderer(Window::gl_function, settings) {}

    /// Draws a frame on a transparent background, and returns it.
    template <class Draw>
    Image frame(const Display& display, Point pixels, Draw&& draw) {
        draw(renderer.begin_frame({pixels, display, Color::transparent(), true}));
        counts = renderer.end_frame();
        return renderer.capture();
    }
    template <class Draw>
    Image frame(Point size, Draw&& draw) {
        return frame({.size = size}, size, draw);
    }
    Picture solid(Point size, Color color) { return renderer.pictures().add(Image(size, color)); }

    Window window{{.size = {160, 120}, .offscreen = true}};
    Renderer renderer;
    FrameCounts counts;
};

inline constexpr Color red = Color::rgb(0xff0000);
inline constexpr Color green = Color::rgb(0x00ff00);
inline constexpr Color blue = Color::rgb(0x0000ff);

/// An opaque image in which every pixel differs, so that any flip or shift shows.
inline Image gradient(Point size, int shade = 0) {
    Image image(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            image.at(x, y) = {static_cast<std::uint8_t>(x * 7), static_cast<std::uint8_t>(y * 7),
                              static_cast<std::uint8_t>(shade), 255};
        }
    }
    return image;
}

/// The box around the pixels that are not transparent.
inline Rect painted_area(const Image& image) {
    Rect area;
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            if (image.at(x, y).a > 0) area = merged(area, Rect{x, y, 1, 1});
        }
    }
    return area;
}

}  // namespace sw::test
