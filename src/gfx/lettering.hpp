#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gfx/bitmap_font.hpp"
#include "gfx/draw_list.hpp"
#include "gfx/glyph_cache.hpp"
#include "gfx/text_layout.hpp"

namespace sw {

/// Turns text into quads. It costs nothing until it is warmed up or first used.
class Lettering {
public:
    explicit Lettering(Atlas& atlas) : atlas_(atlas) {}

    void warm_up();
    /// A file that was loaded before is replaced, unless this throws.
    [[nodiscard]] Font load(const std::filesystem::path& file);
    [[nodiscard]] Font add(OutlineFont font);
    void begin_frame();
    [[nodiscard]] Box measure(std::string_view words, const TextStyle& style);
    void draw(DrawList& list, std::string_view words, Vec2 position, const TextStyle& style,
              double rotation);

private:
    /// One of the two is set.
    struct Face {
        std::filesystem::path file;
        std::string version;  ///< Differs once the file or one of its pages is saved again.
        std::unique_ptr<OutlineFont> outlines;
        std::unique_ptr<BitmapFont> pictures;
    };
    struct Spot;

    [[nodiscard]] Face& face(Font id);
    void draw_outline(const Spot& spot, const TextStyle& style, PlacedGlyph placed);

    Atlas& atlas_;
    std::vector<Face> faces_;
    std::optional<GlyphCache> glyphs_;
    TextLayout layout_;
};

}  // namespace sw
