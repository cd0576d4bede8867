#include "gfx/font.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <new>
#include <string>

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"
#include "scrollwork/core/random.hpp"

namespace sw {

namespace embedded {
std::span<const unsigned char> default_font();
}

namespace {

/// Remembers recent answers in fixed memory. A key displaces any other that shares its slot.
template <class Value, std::size_t slot_count>
class Memo {
public:
    template <class Compute>
    Value get(std::uint64_t key, const Compute& compute) {
        Slot& slot = slots_[mix_bits(key) % slot_count];
        if (slot.key != key) slot = {key, compute()};
        return slot.value;
    }

private:
    struct Slot {
        std::uint64_t key = ~std::uint64_t{0};
        Value value{};
    };
    std::array<Slot, slot_count> slots_;
};

FontMetrics measure_face(FT_Face face) {
    const double em = face->units_per_EM;
    FontMetrics metrics;
    metrics.ascent = face->ascender / em;
    metrics.descent = -face->descender / em;
    metrics.line_height = std::max(face->height / em, metrics.ascent + metrics.descent);
    // Careless fonts leave these at zero.
    const bool has_rule = face->underline_thickness > 0;
    metrics.underline_y = has_rule ? -face->underline_position / em : 0.1;
    metrics.rule_thickness = has_rule ? face->underline_thickness / em : 0.05;
    const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
    metrics.strikeout_y = os2 != nullptr && os2->yStrikeoutPosition > 0
                              ? metrics.rule_thickness / 2 - os2->yStrikeoutPosition / em
                              : -metrics.ascent / 3;
    return metrics;
}

}  // namespace

struct OutlineFont::State {
    void open(std::span<const unsigned char> bytes, const Place& place) {
        FT_Library opened = nullptr;
        if (FT_Init_FreeType(&opened) != 0) throw std::bad_alloc();
        library.reset(opened);
        const auto size = static_cast<FT_Long>(bytes.size());
        if (FT_New_Memory_Face(opened, bytes.data(), size, 0, &face) != 0) {
            throw Error(place, "this is not a font, or it is damaged; use a .ttf or .otf file");
        }
        if (!FT_IS_SCALABLE(face) || face->units_per_EM == 0) {
            throw Error(place, "the font has only bitmaps; use a .ttf or .otf file with outlines");
        }
        metrics = measure_face(face);
    }

    [[nodiscard]] double to_ems(FT_Pos units) const {
        return static_cast<double>(units) / face->units_per_EM;
    }

    std::string file_bytes;  ///< FreeType reads them for as long as the face lives.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    FT_Face face = nullptr;  ///< Owned by the library.
    int pixel_size = 0;
    FontMetrics metrics;
    Memo<Glyph, 2048> glyphs;
    Memo<double, 4096> kernings;
};

OutlineFont OutlineFont::builtin() {
    return in_memory(embedded::default_font());
}

OutlineFont OutlineFont::in_memory(std::span<const unsigned char> bytes) {
    auto state = std::make_unique<State>();
    state->open(bytes, {"a built-in font"});
    return OutlineFont(std::move(state));
}

OutlineFont::OutlineFont(const std::filesystem::path& file) : state_(std::make_unique<State>()) {
    const std::string& bytes = state_->file_bytes = read_file(file);
    state_->open({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()}, {file});
}

OutlineFont::OutlineFont(std::unique_ptr<State> state) : state_(std::move(state)) {}
OutlineFont::OutlineFont(OutlineFont&& other) noexcept = default;
OutlineFont& OutlineFont::operator=(OutlineFont&& other) noexcept = default;
OutlineFont::~OutlineFont() = default;

const FontMetrics& OutlineFont::metrics() const {
    return state_->metrics;
}

Glyph OutlineFont::glyph(char32_t code) {
    return state_->glyphs.get(code, [&] {
        const FT_UInt index = FT_Get_Char_Index(state_->face, code);
        FT_Fixed advance = 0;
        FT_Get_Advance(state_->face, index, FT_LOAD_NO_SCALE, &advance);
        return Glyph{index, state_->to_ems(advance)};
    });
}

double OutlineFont::kerning(std::uint32_t left, std::uint32_t right) {
    return state_->kernings.get(std::uint64_t{left} << 32 | right, [&] {
        FT_Vector shift{};
        FT_Get_Kerning(state_->face, left, right, FT_KERNING_UNSCALED, &shift);
        return state_->to_ems(shift.x);
    });
}

GlyphImage OutlineFont::rasterize(std::uint32_t glyph, int pixel_size, bool bold, bool italic) {
    FT_Face face = state_->face;
    if (pixel_size < 1 || pixel_size > max_pixel_size) return {};
    if (pixel_size != state_->pixel_size) {
        if (FT_Set_Pixel_Sizes(face, 0, pixel_size) != 0) return {};
        state_->pixel_size = pixel_size;
    }
    if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return {};
    FT_GlyphSlot slot = face->glyph;
    if (slot->format != FT_GLYPH_FORMAT_OUTLINE || slot->outline.n_points == 0) return {};

    if (bold) FT_Outline_Embolden(&slot->outline, std::lround(pixel_size * 64 * bold_growth));
    if (italic) {
        const FT_Matrix slant{0x10000, 0x366A, 0, 0x10000};  // 12 degrees, in 16.16.
        FT_Outline_Transform(&slot->outline, &slant);
    }
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return {};

    // FreeType is free to pad its rows.
    const FT_Bitmap& bitmap = slot->bitmap;
    const std::size_t width = bitmap.width;
    if (const auto pitch = static_cast<std::size_t>(bitmap.pitch); pitch != width) {
        for (std::size_t y = 1; y < bitmap.rows; ++y) {
            std::memmove(bitmap.buffer + y * width, bitmap.buffer + y * pitch, width);
        }
    }
    return {{bitmap.buffer, width * bitmap.rows},
            {static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)},
            {slot->bitmap_left, -slot->bitmap_top}};
}

}  // namespace sw
