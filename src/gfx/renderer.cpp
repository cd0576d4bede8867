#include "scrollwork/gfx/renderer.hpp"

#include "gfx/lettering.hpp"
#include "gfx/painter.hpp"
#include "gfx/surface.hpp"

namespace sw {

struct Renderer::Parts {
    Parts(Loader loader, const RendererSettings& settings)
        : device(loader, settings.max_texture_size), list(atlas, settings.max_quads) {}

    Device device;
    Atlas atlas{device};
    DrawList list;
    Lettering lettering{atlas};
    Painter painter{device};
    Surface surface{device};
    Pictures pictures{atlas};
    Canvas canvas{list, lettering};
};

Renderer::Renderer(Loader loader, const RendererSettings& settings)
    : parts_(std::make_unique<Parts>(loader, settings)) {}

Renderer::~Renderer() = default;

Pictures& Renderer::pictures() {
    return parts_->pictures;
}

FontId Renderer::load_font(const std::filesystem::path& file) {
    return parts_->lettering.load(file);
}

void Renderer::warm_up(const WarmUp& what) {
    if (what.text) parts_->lettering.warm_up();
    parts_->painter.warm_up(parts_->atlas, what);
}

Canvas& Renderer::begin_frame(const FrameSettings& frame) {
    parts_->lettering.begin_frame();
    parts_->list.begin(frame);
    return parts_->canvas;
}

FrameCounts Renderer::end_frame() {
    DrawList& list = parts_->list;
    list.finish();
    return parts_->painter.paint(list, parts_->surface.begin(list.frame(), list.screen()));
}

Image Renderer::capture() {
    return parts_->surface.read();
}

}  // namespace sw
