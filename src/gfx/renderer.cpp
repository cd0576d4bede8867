#include "scrollwork/gfx/renderer.hpp"

#include "gfx/gl.hpp"
#include "gfx/studio.hpp"
#include "gfx/surface.hpp"

namespace sw {

struct Renderer::Parts {
    Parts(Loader loader, const RendererSettings& settings)
        : device(loader, settings.max_texture_size),
          list(atlas, settings.max_quads),
          studio(atlas, lettering, painter, targets, shaders, settings.max_quads) {}

    Device device;
    Atlas atlas{device};
    DrawList list;
    Lettering lettering{atlas};
    ShaderLibrary shaders{atlas};
    Targets targets{atlas};
    Painter painter{device, shaders, targets};
    Studio studio;
    Surface surface{device};
    Pictures pictures{atlas, shaders};
    Canvas canvas{list, lettering, studio};
};

Renderer::Renderer(Loader loader, const RendererSettings& settings)
    : parts_(std::make_unique<Parts>(loader, settings)) {}

Renderer::~Renderer() = default;

Pictures& Renderer::pictures() {
    return parts_->pictures;
}

Font Renderer::load_font(const std::filesystem::path& file) {
    return parts_->lettering.load(file);
}

Font Renderer::add_font(std::span<const unsigned char> bytes) {
    return parts_->lettering.add(OutlineFont::in_memory(bytes));
}

Shader Renderer::load_shader(const std::filesystem::path& file) {
    return parts_->shaders.load(file);
}

RenderTarget Renderer::target(std::string_view name, Point size) {
    parts_->studio.warm_up();
    return parts_->targets.obtain(name, size);
}

void Renderer::warm_up(const WarmUp& what) {
    if (what.text) parts_->lettering.warm_up();
    parts_->painter.warm_up(parts_->atlas, what);
}

Canvas& Renderer::begin_frame(const FrameSettings& frame) {
    parts_->lettering.begin_frame();
    parts_->studio.abandon();
    parts_->list.begin(frame);
    return parts_->canvas;
}

FrameCounts Renderer::end_frame() {
    DrawList& list = parts_->list;
    list.finish();
    const int viewport = parts_->surface.begin(list.frame(), list.screen());
    return sum_of(parts_->painter.paint(list, parts_->surface.destination(), viewport),
                  parts_->studio.take_counts());
}

double Renderer::driver_seconds() const {
    return std::chrono::duration<double>(parts_->device.gl().drawing_time).count();
}

Image Renderer::capture() {
    return parts_->surface.read();
}

}  // namespace sw
