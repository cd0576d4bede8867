#include "gfx/lettering.hpp"

#include <algorithm>

namespace sw {

void Lettering::warm_up() {
    if (glyphs_) return;
    fonts_.push_back(Font::builtin());
    glyphs_.emplace(atlas_);
    layout_.glyphs.reserve(16'384);
    layout_.rules.reserve(1024);
}

FontId Lettering::add(Font font) {
    warm_up();
    fonts_.push_back(std::move(font));
    return {static_cast<std::uint32_t>(fonts_.size() - 1)};
}

void Lettering::begin_frame() {
    if (glyphs_) glyphs_->begin_frame();
}

Font& Lettering::font(FontId id) {
    warm_up();
    return fonts_[id.index < fonts_.size() ? id.index : 0];
}

Box Lettering::measure(std::string_view words, const TextStyle& style) {
    lay_out(font(style.font), words, style, layout_);
    return layout_.bounds;
}

void Lettering::draw(DrawList& list, std::string_view words, Vec2 position, const TextStyle& style,
                     double rotation) {
    const Transform placed =
        Transform::translation(list.snapped(position)) * Transform::rotation(rotation);
    const Box bounds = measure(words, style).grown({style.size, style.size});
    if (!overlaps(placed(bounds), list.visible())) return;

    // Where it can, each texel of a glyph falls on one pixel of the display, which keeps it sharp.
    const double wanted = style.size / list.pixel_size();
    const int pixel_size = std::clamp(floor_to_int(wanted + 0.5), 1, GlyphCache::max_pixel_size);
    const Transform to_pixels = list.to_pixels() * placed;
    const Transform from_pixels = to_pixels.inverse();
    const bool on_pixels = std::abs(wanted - pixel_size) <= 0.5 && to_pixels.x_axis.y == 0;
    const double texel = on_pixels ? list.pixel_size() : style.size / pixel_size;
    const auto aligned = [&](Vec2 point) {
        if (!on_pixels) return point;
        return from_pixels(to_vec(floor_to_point(to_pixels(point) + Vec2{0.5, 0.5})));
    };

    for (const auto& [number, pen] : layout_.glyphs) {
        if (!list.visible().grown(Vec2{2, 2} * style.size).contains(placed(pen))) continue;
        const std::optional<GlyphCache::Cached> glyph =
            glyphs_->find(font(style.font), style, number, pixel_size);
        if (!glyph) {
            list.refuse(1);
            continue;
        }
        const Vec2 corner = aligned(pen) + to_vec(glyph->offset) * texel;
        list.add(glyph->picture, placed * Transform{{texel, 0}, {0, texel}, corner}, style.color,
                 position);
    }
    for (const Box& rule : layout_.rules) {
        const Vec2 size{rule.size().x, std::max(rule.size().y, list.pixel_size())};
        list.add(atlas_.white(), placed * Transform{{size.x, 0}, {0, size.y}, aligned(rule.min)},
                 style.color, position);
    }
}

}  // namespace sw
