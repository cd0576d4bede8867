#pragma once

#include <unordered_map>
#include <vector>

#include "gfx/atlas.hpp"
#include "gfx/bmfont.hpp"
#include "gfx/typeface.hpp"

namespace sw {

/// A font whose glyphs are pictures in the atlas. For a character that it lacks it shows the same
/// letter in the other case, or else its own sign for that, or else the glyph of another font.
class BitmapFont final : public Typeface {
public:
    /// In a glyph's index: the rest of it is an index into the other font.
    static constexpr std::uint32_t borrowed = 1U << 31;

    struct Art {
        Picture picture;
        Point offset;  ///< From the pen on the baseline.
        int advance = 0;
    };

    /// Loads the pages. Errors name `file`. The atlas and `spare` must outlive it.
    BitmapFont(const BmFont& font, const std::filesystem::path& file, Atlas& atlas,
               Typeface& spare);
    ~BitmapFont() override;

    [[nodiscard]] const FontMetrics& metrics() const override { return metrics_; }
    [[nodiscard]] Glyph glyph(char32_t code) override;
    [[nodiscard]] double kerning(std::uint32_t left, std::uint32_t right) override;

    /// The text size at which its pictures are not scaled.
    [[nodiscard]] double size() const { return size_; }
    [[nodiscard]] const Art& art(std::uint32_t glyph) const { return art_[glyph]; }

private:
    /// 0 if the font lacks it.
    [[nodiscard]] std::uint32_t index_of(int id) const;

    Atlas& atlas_;
    Typeface& spare_;
    double size_;
    FontMetrics metrics_;
    std::vector<Art> art_{1};
    std::unordered_map<int, std::uint32_t> indices_;
    std::unordered_map<std::uint64_t, int> kernings_;
};

/// Throws at what is wrong with its pages, as making a `BitmapFont` would.
void check_bitmap_font(const BmFont& font, const std::filesystem::path& file);

}  // namespace sw
