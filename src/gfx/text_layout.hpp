#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "scrollwork/core/geometry.hpp"
#include "scrollwork/gfx/text_style.hpp"

#include "gfx/font.hpp"

namespace sw {

struct PlacedGlyph {
    std::uint32_t glyph = 0;
    Vec2 pen;  ///< On the baseline.
};

/// Text ready to draw, in pixels from its position.
struct TextLayout {
    std::vector<PlacedGlyph> glyphs;  ///< White space has none; at most one for each byte of text.
    std::vector<Box> rules;           ///< Underline and strikeout; at most two a line.
    Box bounds;                       ///< Around the lines. Ink may reach a little outside.
};

/// Refills `out`, and allocates nothing if it has room. Text runs left to right, without shaping.
void lay_out(Typeface& font, std::string_view utf8, const TextStyle& style, TextLayout& out);

}  // namespace sw
