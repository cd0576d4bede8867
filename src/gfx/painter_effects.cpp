// How the painter picks a program for flashes and a game's shaders, and shades the screen.
#include <algorithm>
#include <cmath>

#include "gfx/painter.hpp"

namespace sw {

Program& Painter::program_for(const DrawList& list, const Run& run, bool tinted) {
    const Shading& shading = list.shading(run);
    if (OwnShader* own = shaders_.find(shading.shader)) {
        Program& chosen = own->ready(run.kind);
        chosen.set_frame({{{shaders_.time, shading.amount, static_cast<float>(shading.center.x),
                            static_cast<float>(shading.center.y)},
                           clip_to_screen_}});
        return chosen;
    }
    if (run.kind == Job::quads && list.has_extended_quads()) {
        const std::span<const Quad> quads = list.quads().subspan(run.first, run.count);
        const auto is_extended = [](const Quad& q) { return (q.picture & Quad::extended) != 0; };
        if (std::any_of(quads.begin(), quads.end(), is_extended)) {
            return program(run.kind, Program::Finish::flashing);
        }
    }
    return program(run.kind, tinted ? Program::Finish::tinted : Program::Finish::plain);
}

void Painter::show_copy(const DrawList& list, const Run& run, Framebuffer& copy,
                        const Destination& destination) {
    const ScreenDraw& draw = list.screens()[run.first];
    aim(list, run, destination, enter(device_, destination), 0);
    copy.bind(true);
    set_texture_size(copy.size());
    floats_[2] = pair_of((draw.across + draw.down) / -2, to_vec(list.frame().display.size));
    floats_[3] = pair_of(draw.across, draw.down);
    const Int4 ints{1};
    program_for(list, run, false).draw(1, std::span(floats_).first(4), {&ints, 1});
}

int Painter::paint_screen(const DrawList& list, const Run& run, const Destination& destination) {
    const double grain_pixels =
        list.screens()[run.first].grain * destination.screen.width / list.frame().display.size.x;
    const int halvings = grain_pixels > 1 ? std::min(floor_to_int(std::log2(grain_pixels) + 0.5),
                                                     ScreenCopies::max_halvings)
                                          : 0;
    Framebuffer* copy = copies_.take(destination, halvings);
    Framebuffer* result = copy != nullptr && halvings > 0 ? copies_.blank_like(halvings) : copy;
    if (result == nullptr) {
        enter(device_, destination);
        return 0;
    }
    Run last = run;
    if (halvings > 0) {
        device_.set_blend(BlendMode::normal);
        show_copy(list, run, *copy, result->destination(false));
        last.shading = 0;
    }
    device_.set_blend(run.blend);
    show_copy(list, last, *result, destination);
    return halvings > 0 ? 2 : 1;
}

}  // namespace sw
