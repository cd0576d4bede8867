#pragma once

#include <optional>
#include <vector>

#include "gfx/draw_list.hpp"
#include "gfx/glyph_cache.hpp"
#include "gfx/text_layout.hpp"

namespace sw {

/// Turns text into quads. It costs nothing until it is warmed up or first used.
class Lettering {
public:
    explicit Lettering(Atlas& atlas) : atlas_(atlas) {}

    void warm_up();
    [[nodiscard]] FontId add(Font font);
    void begin_frame();
    [[nodiscard]] Box measure(std::string_view words, const TextStyle& style);
    void draw(DrawList& list, std::string_view words, Vec2 position, const TextStyle& style,
              double rotation);

private:
    [[nodiscard]] Font& font(FontId id);

    Atlas& atlas_;
    std::vector<Font> fonts_;
    std::optional<GlyphCache> glyphs_;
    TextLayout layout_;
};

}  // namespace sw
