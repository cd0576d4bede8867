#include "gfx/studio.hpp"

#include <utility>

namespace sw {

Studio::Studio(Atlas& atlas, Lettering& lettering, Painter& painter, Targets& targets,
               ShaderLibrary& shaders, std::size_t max_quads)
    : atlas_(atlas),
      lettering_(lettering),
      painter_(painter),
      targets_(targets),
      shaders_(shaders),
      max_quads_(max_quads) {}

void Studio::warm_up() {
    if (!list_) canvas_.emplace(list_.emplace(atlas_, max_quads_), lettering_, *this);
}

Canvas* Studio::open(RenderTarget target, std::optional<Color> clear, Display like) {
    const AtlasPlace& place = atlas_.placement(target.picture);
    if (place.page >= 0 || open_page_ || !list_) {
        ++counts_.refused;
        return nullptr;
    }
    open_page_ = place.page;
    clear_ = clear;
    like.size = place.size;
    list_->begin({.pixels = place.size, .display = like});
    return &*canvas_;
}

void Studio::close() {
    if (!open_page_) return;
    const Destination destination = targets_.on_page(*open_page_).destination(true);
    list_->finish();
    const int viewport = enter(atlas_.device(), destination);
    if (clear_) clear_screen(atlas_.device(), *clear_);
    counts_ = sum_of(counts_, painter_.paint(*list_, destination, viewport));
    open_page_.reset();
}

FrameCounts Studio::take_counts() {
    return std::exchange(counts_, {});
}

}  // namespace sw
