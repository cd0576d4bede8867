#include "gfx/surface.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gfx/gl.hpp"

namespace sw {

Surface::~Surface() {
    if (framebuffer_ != 0) device_.gl().DeleteFramebuffers(1, &framebuffer_);
}

void Surface::bind(const FrameSettings& frame) {
    const Gl& gl = device_.gl();
    if (frame.offscreen && framebuffer_ == 0) gl.GenFramebuffers(1, &framebuffer_);
    if (frame.offscreen != offscreen_) {
        gl.BindFramebuffer(GL_FRAMEBUFFER, frame.offscreen ? framebuffer_ : 0);
    }
    offscreen_ = frame.offscreen;
    pixels_ = frame.pixels;
    if (!offscreen_ || picture_.size() == pixels_) return;
    picture_.resize(pixels_);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.id(), 0);
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("the graphics driver cannot draw a picture of {} x {} pixels",
                                pixels_.x, pixels_.y));
    }
}

void Surface::clear(Color color) const {
    const float alpha = static_cast<float>(color.a) / 255;
    const auto channel = [&](int value) { return static_cast<float>(value) / 255 * alpha; };
    device_.gl().ClearColor(channel(color.r), channel(color.g), channel(color.b), alpha);
    device_.gl().Clear(GL_COLOR_BUFFER_BIT);
}

int Surface::begin(const FrameSettings& frame, Rect screen) {
    const Gl& gl = device_.gl();
    bind(frame);
    gl.Disable(GL_SCISSOR_TEST);
    if (screen.size() != pixels_) {
        clear(Color::rgb(0));
        gl.Enable(GL_SCISSOR_TEST);
        gl.Scissor(screen.x, pixels_.y - screen.bottom(), screen.width, screen.height);
    }
    clear(frame.background);

    // The viewport is far larger than the screen, so that quads across its edge need no clipping,
    // which is slow in software and would move their corners. A power of two keeps floats exact.
    int side = 8192;
    while (side < std::max(screen.width, screen.height)) side *= 2;
    side = std::min(side, device_.max_viewport_size()) / 2 * 2;
    const Point center{screen.x + screen.width / 2, pixels_.y - screen.y - screen.height / 2};
    gl.Viewport(center.x - side / 2, center.y - side / 2, side, side);
    return side;
}

Image Surface::read() const {
    Image image(pixels_);
    device_.gl().ReadPixels(0, 0, pixels_.x, pixels_.y, GL_RGBA, GL_UNSIGNED_BYTE,
                            image.pixels().data());
    for (int top = 0, bottom = pixels_.y - 1; top < bottom; ++top, --bottom) {
        std::swap_ranges(image.row(top).begin(), image.row(top).end(), image.row(bottom).begin());
    }
    for (Color& pixel : image.pixels()) {
        if (!offscreen_) pixel.a = 255;
        const int alpha = pixel.a;
        if (alpha == 0 || alpha == 255) continue;
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
            *channel =
                static_cast<std::uint8_t>(std::min(255, (*channel * 255 + alpha / 2) / alpha));
        }
    }
    return image;
}

}  // namespace sw
