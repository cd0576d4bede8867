#pragma once

#include <vector>

#include "gfx/draw_list.hpp"

namespace sw::ui {

/// Keeps the quads that a frame drew, so that later frames need not lay them out.
class QuadCache {
public:
    /// About 250 widgets' worth. More is drawn too, but anew in each frame.
    static constexpr std::size_t room = 8192;

    void reserve() { quads_.reserve(room); }
    /// Whether what it holds would still come out the same.
    [[nodiscard]] bool fits(DrawList& list) const { return whole_ && look_ == look_of(list); }
    void begin(DrawList& list);
    /// Keeps what `draw` adds to the list. Returns how many quads that is.
    template <class Draw>
    std::size_t record(DrawList& list, Draw&& draw) {
        const std::size_t first = list.quads().size();
        const std::size_t refused = list.refused();
        draw();
        whole_ = whole_ && list.refused() == refused;
        return keep(list, first);
    }
    void replay(DrawList& list, std::size_t first, std::size_t count) const;

private:
    /// All outside the widgets that their quads depend on.
    struct Look {
        Transform view;
        Rect screen;
        std::uint32_t atlas_revision = 0;
        std::uint32_t glyph_revision = 0;

        friend bool operator==(const Look&, const Look&) = default;
    };
    struct Kept {
        Picture picture;
        Color tint;
        Transform placed;
    };

    [[nodiscard]] static Look look_of(DrawList& list);
    std::size_t keep(const DrawList& list, std::size_t first);

    std::vector<Kept> quads_;
    Look look_;
    bool whole_ = false;
};

}  // namespace sw::ui
