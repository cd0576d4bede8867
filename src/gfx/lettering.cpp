#include "gfx/lettering.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/digest.hpp"

namespace sw {

/// Where one text goes, and how that lies on the display's pixels.
struct Lettering::Spot {
    DrawList& list;
    Vec2 position;
    Transform placed;
    Transform to_pixels = list.to_pixels() * placed;
    Transform from_pixels = to_pixels.inverse();

    [[nodiscard]] bool is_upright() const { return to_pixels.x_axis.y == 0; }
    /// The nearest corner of a display's pixel.
    [[nodiscard]] Vec2 aligned(Vec2 point) const {
        if (!is_upright()) return point;
        return from_pixels(to_vec(floor_to_point(to_pixels(point) + Vec2{0.5, 0.5})));
    }
    void add(Picture picture, const Transform& local, Color color) const {
        list.add(picture, placed * local, color, position);
    }
    void add(const BitmapFont& font, const TextStyle& style, PlacedGlyph glyph) const {
        const BitmapFont::Art& art = font.art(glyph.glyph);
        const double texel = style.size / font.size();
        const auto is_whole = [](double n) { return std::abs(n - std::round(n)) < 1e-6; };
        Vec2 pen = is_whole(texel) ? list.snapped(glyph.pen) : glyph.pen;
        // At any other scale no place is sharp, and rounding would only upset the spacing.
        if (is_whole(texel / list.pixel_size())) pen = aligned(pen);
        const Transform local{{texel, 0}, {style.italic ? -0.2 * texel : 0, texel}, pen};
        add(art.picture, local * Transform::translation(to_vec(art.offset)), style.color);
    }
};

void Lettering::warm_up() {
    if (glyphs_) return;
    faces_.push_back({.outlines = std::make_unique<OutlineFont>(OutlineFont::builtin())});
    glyphs_.emplace(atlas_);
    layout_.glyphs.reserve(16'384);
    layout_.rules.reserve(1024);
}

Font Lettering::load(const std::filesystem::path& file) {
    warm_up();
    atlas_.files.insert(file);
    const std::string bytes = read_file(file);
    Face loaded{absolute(file).lexically_normal(), fmt::to_string(Digest().add(bytes).value())};
    std::optional<BmFont> bitmap;
    if (is_bmfont(bytes, file)) {
        bitmap = parse_bmfont(bytes, file);
        for (const auto& [id, page] : bitmap->pages) loaded.version += Atlas::name_of(page.file);
    }
    std::uint32_t index = 0;
    while (index < faces_.size() && faces_[index].file != loaded.file) ++index;
    if (index < faces_.size() && faces_[index].version == loaded.version) return {index};

    if (bitmap) {
        loaded.pictures =
            std::make_unique<BitmapFont>(*bitmap, file, atlas_, *faces_.front().outlines);
    } else {
        loaded.outlines = std::make_unique<OutlineFont>(file);
    }
    if (index == faces_.size()) {
        faces_.emplace_back();
    } else {
        glyphs_->forget();  // That also tells those who keep glyphs between frames.
    }
    faces_[index] = std::move(loaded);
    return {index};
}

Font Lettering::add(OutlineFont font) {
    warm_up();
    faces_.push_back({.outlines = std::make_unique<OutlineFont>(std::move(font))});
    return {static_cast<std::uint32_t>(faces_.size() - 1)};
}

void Lettering::begin_frame() {
    if (glyphs_) glyphs_->begin_frame();
}

Lettering::Face& Lettering::face(Font id) {
    warm_up();
    return faces_[id.index < faces_.size() ? id.index : 0];
}

Box Lettering::measure(std::string_view words, const TextStyle& style) {
    const Face& used = face(style.font);
    if (used.outlines) {
        lay_out(*used.outlines, words, style, layout_);
    } else {
        TextStyle plain = style;
        plain.bold = false;
        lay_out(*used.pictures, words, plain, layout_);
    }
    return layout_.bounds;
}

void Lettering::draw_outline(const Spot& spot, const TextStyle& style, PlacedGlyph placed) {
    // Where it can, each texel of a glyph falls on one pixel of the display, which keeps it sharp.
    const double pixel = spot.list.pixel_size();
    const double wanted = style.size / pixel;
    const int pixel_size = std::clamp(floor_to_int(wanted + 0.5), 1, GlyphCache::max_pixel_size);
    const bool on_pixels = std::abs(wanted - pixel_size) <= 0.5 && spot.is_upright();
    const double texel = on_pixels ? pixel : style.size / pixel_size;

    const std::optional<GlyphCache::Cached> glyph =
        glyphs_->find(*face(style.font).outlines, style, placed.glyph, pixel_size);
    if (!glyph) return spot.list.refuse(1);
    const Vec2 pen = on_pixels ? spot.aligned(placed.pen) : placed.pen;
    spot.add(glyph->picture, {{texel, 0}, {0, texel}, pen + to_vec(glyph->offset) * texel},
             style.color);
}

void Lettering::draw(DrawList& list, std::string_view words, Vec2 position, const TextStyle& style,
                     double rotation) {
    const Transform placed =
        Transform::translation(list.snapped(position)) * Transform::rotation(rotation);
    const Box bounds = measure(words, style).grown({style.size, style.size});
    if (!overlaps(placed(bounds), list.visible())) return;

    const Spot spot{list, position, placed};
    const BitmapFont* bitmap = face(style.font).pictures.get();
    for (const auto& [number, pen] : layout_.glyphs) {
        if (!list.visible().grown(Vec2{2, 2} * style.size).contains(placed(pen))) continue;
        if (bitmap == nullptr) {
            draw_outline(spot, style, {number, pen});
        } else if ((number & BitmapFont::borrowed) != 0) {
            draw_outline(spot, {.size = style.size, .color = style.color, .italic = style.italic},
                         {number & ~BitmapFont::borrowed, pen});
        } else {
            spot.add(*bitmap, style, {number, pen});
        }
    }
    for (const Box& rule : layout_.rules) {
        const Vec2 size{rule.size().x, std::max(rule.size().y, list.pixel_size())};
        spot.add(atlas_.white(), {{size.x, 0}, {0, size.y}, spot.aligned(rule.min)}, style.color);
    }
}

}  // namespace sw
