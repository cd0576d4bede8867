#include "app/bake_screen.hpp"

#include "scrollwork/platform/clock.hpp"

namespace sw {

void BakeScreen::show(const ImageLink& image, double done) {
    line_.show(image.source, done);
    // Presenting waits for the display, which the bake should seldom do.
    constexpr double seconds_between_frames = 0.1;
    if (window_.is_offscreen() || clock_seconds() < shown_at_seconds_ + seconds_between_frames) {
        return;
    }
    shown_at_seconds_ = clock_seconds();
    window_.keep_responding();
    const Point pixels = window_.size_pixels();
    Canvas& canvas = renderer_.begin_frame({pixels, {.size = pixels}, Color::rgb(0x1b1d26)});
    const Vec2 size = canvas.size();
    const Box bar = Box::around(size / 2, {size.x / 3, size.y / 90});
    canvas.fill(bar, Color::rgb(0x363a4c));
    canvas.fill(Box::at(bar.min, bar.size() * Vec2{done, 1}), Color::rgb(0xd8dcea));
    TextStyle style{.size = size.y / 30, .color = Color::rgb(0xd8dcea), .align = Align::center};
    style.vertical_align = VerticalAlign::bottom;
    canvas.text("Preparing the picture for its first use", size / 2 - Vec2{0, style.size}, style);
    renderer_.end_frame();
    window_.present();
}

}  // namespace sw
