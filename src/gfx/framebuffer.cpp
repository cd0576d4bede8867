#include "gfx/framebuffer.hpp"

#include <algorithm>

#include "gfx/gl.hpp"

namespace sw {

int enter(Device& device, const Destination& destination) {
    const Gl& gl = device.gl();
    const Rect rows = destination.rows();
    gl.BindFramebuffer(GL_FRAMEBUFFER, destination.framebuffer);
    if (rows.size() == destination.pixels) {
        gl.Disable(GL_SCISSOR_TEST);
    } else {
        gl.Enable(GL_SCISSOR_TEST);
        gl.Scissor(rows.x, rows.y, rows.width, rows.height);
    }

    // The viewport is far larger than the screen, so that quads across its edge need no clipping,
    // which is slow in software and would move their corners. A power of two keeps floats exact.
    int side = 8192;
    while (side < std::max(rows.width, rows.height)) side *= 2;
    side = std::min(side, device.max_viewport_size()) / 2 * 2;
    const int middle_row =
        destination.top_first ? rows.y + rows.height / 2 : rows.bottom() - rows.height / 2;
    gl.Viewport(rows.x + rows.width / 2 - side / 2, middle_row - side / 2, side, side);
    return side;
}

void clear_screen(Device& device, Color color) {
    const float alpha = static_cast<float>(color.a) / 255;
    const auto channel = [&](int value) { return static_cast<float>(value) / 255 * alpha; };
    device.gl().ClearColor(channel(color.r), channel(color.g), channel(color.b), alpha);
    device.gl().Clear(GL_COLOR_BUFFER_BIT);
}

Framebuffer::~Framebuffer() {
    if (id_ != 0) device_.gl().DeleteFramebuffers(1, &id_);
}

bool Framebuffer::resize(Point size) {
    if (texture_ && texture_->size() == size) return true;
    const Gl& gl = device_.gl();
    if (id_ == 0) gl.GenFramebuffers(1, &id_);
    gl.BindFramebuffer(GL_FRAMEBUFFER, id_);
    // The atlas's byte order is the faster, but not every driver can draw into it.
    for (const Unit format : {Unit::colors, Unit::target}) {
        texture_.emplace(device_, format).resize(size);
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_->id(),
                                0);
        if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return true;
    }
    texture_.reset();
    return false;
}

Destination Framebuffer::destination(bool top_first) const {
    return {id_, size(), {0, 0, size().x, size().y}, top_first};
}

void Framebuffer::copy(const Destination& source) {
    const Gl& gl = device_.gl();
    const Rect from = source.rows();
    gl.Disable(GL_SCISSOR_TEST);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, id_);
    gl.BlitFramebuffer(from.x, from.y, from.right(), from.bottom(), 0, 0, size().x, size().y,
                       GL_COLOR_BUFFER_BIT, from.size() == size() ? GL_NEAREST : GL_LINEAR);
}

void Framebuffer::bind(bool smooth) {
    if (!texture_) return;
    texture_->set_smooth(smooth);
    device_.bind(Unit::colors, texture_->id());
}

}  // namespace sw
