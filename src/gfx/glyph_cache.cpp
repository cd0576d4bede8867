#include "gfx/glyph_cache.hpp"

#include <algorithm>

namespace sw {
namespace {

constexpr std::size_t max_glyphs = 4096;
constexpr int glyph_room_side = 1022;

}  // namespace

GlyphCache::GlyphCache(Atlas& atlas) : atlas_(atlas), revision_(atlas.revision()) {
    const int side = std::min(glyph_room_side, atlas.device().max_texture_size() - 2);
    room_ = atlas.reserve({side, side});
    glyphs_.reserve(max_glyphs);
    pointers_.resize(max_glyphs);
    for (Picture& pointer : pointers_) pointer = atlas.add_pointer();
}

void GlyphCache::begin_frame() {
    const AtlasPlace& room = atlas_.placement(room_);
    const int bottom = next_.y + shelf_height_;
    if (bottom_after_refill_ < 0) bottom_after_refill_ = bottom;
    // Text that needs most of the room by itself is not thrown out again on every frame.
    const bool runs_low = ran_out_ || (bottom > room.size.y / 2 && bottom > bottom_after_refill_) ||
                          glyphs_.size() > max_glyphs * 3 / 4;
    if (!runs_low && revision_ == atlas_.revision()) return;
    revision_ = atlas_.revision();
    atlas_.page(room.page).clear(room.texels);
    glyphs_.clear();
    ++atlas_.glyph_revision;
    next_ = {};
    shelf_height_ = 0;
    bottom_after_refill_ = -1;
    ran_out_ = false;
}

std::optional<GlyphCache::Cached> GlyphCache::find(OutlineFont& font, const TextStyle& style,
                                                   std::uint32_t glyph, int pixel_size) {
    const Point key{static_cast<int>(glyph), static_cast<int>(style.font.index) << 10 |
                                                 pixel_size << 2 | (style.bold ? 2 : 0) |
                                                 (style.italic ? 1 : 0)};
    if (const Cached* known = glyphs_.find(key)) return *known;
    if (glyphs_.size() == max_glyphs) return std::nullopt;

    const GlyphImage image = font.rasterize(glyph, pixel_size, style.bold, style.italic);
    if (image.coverage.empty()) return glyphs_.obtain(key);
    const AtlasPlace room = atlas_.placement(room_);
    const Point size = image.size + Point{2, 2};  // A blank edge, for smooth filtering.
    if (next_.x + size.x > room.size.x) {
        next_ = {0, next_.y + shelf_height_};
        shelf_height_ = 0;
    }
    if (size.x > room.size.x || next_.y + size.y > room.size.y) {
        ran_out_ = true;
        return std::nullopt;
    }
    const Point corner = room.texels.corner() + next_;
    next_.x += size.x;
    shelf_height_ = std::max(shelf_height_, size.y);

    atlas_.page(room.page).paint_white({corner.x + 1, corner.y + 1, image.size.x, image.size.y},
                                       image.coverage);
    const Picture picture = pointers_[glyphs_.size()];
    atlas_.point(picture, {room.page, {corner.x, corner.y, size.x, size.y}, {}, size});
    return glyphs_.obtain(key) = {picture, image.offset - Point{1, 1}};
}

}  // namespace sw
