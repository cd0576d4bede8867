#include "gfx/bitmap_font.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sw {
namespace {

/// BMFont's 8-bit pages are white on black, with no alpha.
bool is_white_on_black(const Image& page) {
    return std::all_of(page.pixels().begin(), page.pixels().end(),
                       [](Color c) { return c.a == 255 && c.r == c.g && c.g == c.b; });
}

Image load_font_page(const BmFont& font, const BmFont::Page& page,
                     const std::filesystem::path& file) {
    try {
        Image image = load_image(page.file);
        if (font.packed || !is_white_on_black(image)) return image;
        for (Color& pixel : image.pixels()) pixel = {.a = pixel.r};
        return image;
    } catch (const Error& error) {
        throw Error({file, page.line}, fmt::format("a page cannot be read: {}", error.what()));
    }
}

Color unpacked(Color texel, int channels) {
    switch (channels) {
        case 1: return {.a = texel.b};
        case 2: return {.a = texel.g};
        case 4: return {.a = texel.r};
        case 8: return {.a = texel.a};
        default: return texel;
    }
}

/// With a blank edge, so that a smooth filter fades its rim.
Image cut_glyph(const BmFont& font, const BmFont::Character& character, const Image& page) {
    const Rect area = character.area;
    const Rect held = intersection(area, page.area());
    Image glyph(area.size() + Point{2, 2});
    for (int y = held.y; y < held.bottom(); ++y) {
        for (int x = held.x; x < held.right(); ++x) {
            glyph.at(x - area.x + 1, y - area.y + 1) =
                unpacked(page.at(x, y), font.packed ? character.channels : 15);
        }
    }
    return glyph;
}

/// Exporters let a glyph's padding hang over the edge, so only one that is far out is wrong.
void require_on_page(const BmFont::Character& character, const Image& page, const Place& place) {
    const Rect area = character.area;
    if (2 * intersection(area, page.area()).area() >= area.area()) return;
    throw Error(place, fmt::format("character {} is {} x {} at {}, {}, which is outside its page "
                                   "of {} x {}; export the font and its pages together",
                                   character.id, area.width, area.height, area.x, area.y,
                                   page.size().x, page.size().y));
}

/// For the letters of ASCII and Latin-1; any other character stays.
int other_case(int code) {
    const int lower = code | 0x20;
    const bool has_case =
        (lower >= 'a' && lower <= 'z') || (lower >= 0xE0 && lower < 0xFF && lower != 0xF7);
    return has_case ? code ^ 0x20 : code;
}

std::map<int, Image> load_font_pages(const BmFont& font, const std::filesystem::path& file) {
    std::map<int, Image> pages;
    for (const auto& [id, page] : font.pages) pages[id] = load_font_page(font, page, file);
    for (const BmFont::Character& character : font.characters) {
        require_on_page(character, pages[character.page], {file, character.line});
    }
    return pages;
}

std::uint64_t kerning_key(std::uint32_t left, std::uint32_t right) {
    return std::uint64_t{left} << 32 | right;
}

}  // namespace

void check_bitmap_font(const BmFont& font, const std::filesystem::path& file) {
    (void)load_font_pages(font, file);
}

BitmapFont::BitmapFont(const BmFont& font, const std::filesystem::path& file, Atlas& atlas,
                       Typeface& spare)
    : atlas_(atlas), spare_(spare), size_(font.size) {
    const double rule = std::max(1, font.size / 14);
    metrics_ = {.ascent = font.base / size_,
                .descent = (font.line_height - font.base) / size_,
                .line_height = font.line_height / size_,
                .underline_y = 1.5 * rule / size_,
                .strikeout_y = -font.base / size_ / 3,
                .rule_thickness = rule / size_};

    // All that can be wrong is found before the atlas is touched.
    for (const auto& [id, page] : font.pages) atlas.files.insert(page.file);
    std::map<int, Image> pages = load_font_pages(font, file);

    for (const BmFont::Character& character : font.characters) {
        indices_[character.id] = static_cast<std::uint32_t>(art_.size());
        Art& art = art_.emplace_back(Art{.offset = character.offset - Point{1, font.base + 1},
                                         .advance = character.advance});
        if (character.area.empty()) continue;
        const Image glyph = cut_glyph(font, character, pages[character.page]);
        art.picture = atlas.add({}, glyph, {.area = glyph.area()}, {file, character.line});
    }
    for (const auto& [first, second, amount] : font.kernings) {
        kernings_[kerning_key(index_of(first), index_of(second))] = amount;
    }
}

BitmapFont::~BitmapFont() {
    for (const Art& art : art_) atlas_.release(art.picture);
}

std::uint32_t BitmapFont::index_of(int id) const {
    const auto found = indices_.find(id);
    return found != indices_.end() ? found->second : 0;
}

Glyph BitmapFont::glyph(char32_t code) {
    constexpr int no_break_space = 0xA0;
    const auto id = static_cast<int>(code);
    std::uint32_t index = index_of(id);
    if (index == 0) index = index_of(id == no_break_space ? ' ' : other_case(id));
    if (index == 0 && id != ' ' && id != no_break_space) index = index_of(BmFont::missing_sign);
    if (index != 0) return {index, art_[index].advance / size_};
    const Glyph other = spare_.glyph(code);
    // In whole pixels, so that the glyphs after it stay on them.
    return {other.index | borrowed, std::ceil(other.advance * size_) / size_};
}

double BitmapFont::kerning(std::uint32_t left, std::uint32_t right) {
    const auto found = kernings_.find(kerning_key(left, right));
    return found != kernings_.end() ? found->second / size_ : 0;
}

}  // namespace sw
