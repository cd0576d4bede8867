#include "ui/quad_cache.hpp"

namespace sw::ui {

QuadCache::Look QuadCache::look_of(DrawList& list) {
    return {list.to_pixels(), list.screen(), list.atlas().revision(), list.atlas().glyph_revision};
}

void QuadCache::begin(DrawList& list) {
    quads_.clear();
    look_ = look_of(list);
    whole_ = true;
}

std::size_t QuadCache::keep(const DrawList& list, std::size_t first) {
    const std::span<const Quad> added = list.quads().subspan(first);
    whole_ = whole_ && quads_.size() + added.size() <= quads_.capacity();
    if (!whole_) return 0;
    const Vec2 center = list.visible().center();
    for (const Quad& quad : added) {
        const auto& [a, b, c, d] = quad.axes;
        quads_.push_back(
            {{quad.picture}, quad.tint, {{a, b}, {c, d}, center + Vec2{quad.x, quad.y}}});
    }
    return added.size();
}

void QuadCache::replay(DrawList& list, std::size_t first, std::size_t count) const {
    for (const Kept& quad : std::span(quads_).subspan(first, count)) {
        list.add(quad.picture, quad.placed, quad.tint, {});
    }
}

}  // namespace sw::ui
