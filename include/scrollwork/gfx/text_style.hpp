#pragma once

#include <cstdint>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"

namespace sw {

/// `justify` widens the spaces of wrapped lines, and is `left` for all other lines.
enum class Align { left, center, right, justify };
enum class VerticalAlign { top, center, bottom };

/// A loaded font. The default is the built-in one, DejaVu Sans.
struct Font {
    std::uint32_t index = 0;

    friend constexpr bool operator==(Font, Font) = default;
};

/// How text looks, and how it lies about its position.
struct TextStyle {
    Font font;
    double size = 16;  ///< Pixels per em. A bitmap font is unscaled at the size that it states.
    Color color;
    Align align = Align::left;
    VerticalAlign vertical_align = VerticalAlign::top;
    /// The text is aligned within a box of this size, which hangs from the position. With a zero
    /// box it is aligned about the position.
    Vec2 box;
    bool wrap = false;  ///< At `box.x`, if that is positive.
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;
    bool kerning = true;
};

}  // namespace sw
