#include "gfx/screen_copies.hpp"

namespace sw {

ScreenCopies::ScreenCopies(Device& device) : device_(device) {
    for (int halvings = 0; halvings <= max_halvings; ++halvings) {
        copies_.emplace_back(device);
        results_.emplace_back(device);
    }
}

Framebuffer* ScreenCopies::take(const Destination& screen, int halvings) {
    // One halving at a time averages every pixel, so small bright things do not twinkle.
    Destination source = screen;
    for (int step = std::min(halvings, 1); step <= halvings; ++step) {
        const Point full = screen.screen.size();
        Framebuffer& copy = copies_[step];
        if (!copy.resize({std::max(full.x >> step, 1), std::max(full.y >> step, 1)}))
            return nullptr;
        copy.copy(source);
        source = copy.destination(false);
    }
    return &copies_[halvings];
}

Framebuffer* ScreenCopies::blank_like(int halvings) {
    Framebuffer& result = results_[halvings];
    if (!result.resize(copies_[halvings].size())) return nullptr;
    enter(device_, result.destination(false));
    clear_screen(device_, Color::transparent());
    return &result;
}

}  // namespace sw
