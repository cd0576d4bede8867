#include "gfx/surface.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gfx/gl.hpp"

namespace sw {

Surface::~Surface() {
    if (framebuffer_ != 0) device_.gl().DeleteFramebuffers(1, &framebuffer_);
}

void Surface::size_picture(Point pixels) {
    if (framebuffer_ != 0 && picture_.size() == pixels) return;
    const Gl& gl = device_.gl();
    if (framebuffer_ == 0) gl.GenFramebuffers(1, &framebuffer_);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    picture_.resize(pixels);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.id(), 0);
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("the graphics driver cannot draw a picture of {} x {} pixels",
                                pixels.x, pixels.y));
    }
}

int Surface::begin(const FrameSettings& frame, Rect screen) {
    const Point pixels = frame.pixels;
    if (frame.offscreen) size_picture(pixels);
    destination_ = {frame.offscreen ? framebuffer_ : 0, pixels, screen};
    if (!frame.clears) return enter(device_, destination_);
    if (screen.size() != pixels) {
        enter(device_, {destination_.framebuffer, pixels, {0, 0, pixels.x, pixels.y}});
        clear_screen(device_, Color::rgb(0));
    }
    const int viewport = enter(device_, destination_);
    clear_screen(device_, frame.background);
    return viewport;
}

Image Surface::read() const {
    const Point size = destination_.pixels;
    Image image(size);
    device_.gl().BindFramebuffer(GL_FRAMEBUFFER, destination_.framebuffer);
    device_.gl().ReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
    for (int top = 0, bottom = size.y - 1; top < bottom; ++top, --bottom) {
        std::swap_ranges(image.row(top).begin(), image.row(top).end(), image.row(bottom).begin());
    }
    for (Color& pixel : image.pixels()) {
        if (destination_.framebuffer == 0) pixel.a = 255;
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
