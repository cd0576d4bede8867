#pragma once

#include <optional>
#include <vector>

#include "scrollwork/gfx/text_style.hpp"

#include "core/chunk_grid.hpp"
#include "gfx/atlas.hpp"
#include "gfx/font.hpp"

namespace sw {

/// Glyphs at the sizes that the screen shows, in a fixed part of the atlas that is emptied between
/// frames when it runs low.
class GlyphCache {
public:
    static constexpr int max_pixel_size = 160;

    struct Cached {
        Picture picture;
        Point offset;  ///< From the pen.
    };

    explicit GlyphCache(Atlas& atlas);

    void begin_frame();
    /// Empties it before the next frame.
    void forget() { ran_out_ = true; }
    /// Empty if there is no more room in this frame.
    [[nodiscard]] std::optional<Cached> find(OutlineFont& font, const TextStyle& style,
                                             std::uint32_t glyph, int pixel_size);

private:
    Atlas& atlas_;
    Picture room_;
    std::vector<Picture> pointers_;
    ChunkGrid<Cached> glyphs_;  // Keyed by glyph and by style.
    Point next_;                // Where the next glyph goes on the current shelf.
    int shelf_height_ = 0;
    int bottom_after_refill_ = -1;  // How far the frame after the last emptying filled the room.
    bool ran_out_ = false;
    std::uint32_t revision_ = 0;
};

}  // namespace sw
