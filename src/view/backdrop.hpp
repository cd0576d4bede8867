// One streamed image in a level: where it lies, and which of its tiles a view sees.
#pragma once

#include "scrollwork/view/streaming.hpp"

#include "core/chunk_window.hpp"
#include "image/tile_source.hpp"

namespace sw {

/// What a frame sees of a backdrop.
struct Glimpse {
    Box visible = Box::none();  ///< In the picture's pixels, running on where it repeats.
    int level = 0;
};

/// One tile of one copy of a picture.
struct BackdropCell {
    TileKey key;
    Rect part;  ///< What it shows, in the picture's pixels.
    Vec2 copy;  ///< Where that copy of the picture starts.
};

struct Backdrop {
    /// Beyond this many copies in view, a picture is left out.
    static constexpr int most_copies = 1 << 14;

    TileSource* source = nullptr;
    int layer = 0;
    Rect area;         ///< The part of the picture that shows.
    Transform placed;  ///< From the picture's pixels to its layer.
    WhileLoading while_loading = WhileLoading::coarse;

    Glimpse glimpse;
    Vec2 velocity;  ///< Of `glimpse`, in the picture's pixels a frame.

    [[nodiscard]] const Pyramid& pyramid() const { return source->store.pyramid(); }
    /// `to_pixels` maps its layer to a screen of that size.
    [[nodiscard]] Glimpse seen_through(const Transform& to_pixels, Point screen) const;
    /// Moves `glimpse` on by a frame.
    void follow(Glimpse next);
    /// The most tiles that a view of that much of the picture can touch, wherever it is.
    [[nodiscard]] int most_tiles(Glimpse seen) const;
    [[nodiscard]] Rect copies(Box visible) const;

    /// Calls `visit(BackdropCell)` for each tile that shows in `seen`.
    template <class Visit>
    void for_each_cell(Glimpse seen, Visit&& visit) const {
        const Rect all = copies(seen.visible);
        if (all.area() > most_copies) return;
        const int side = baked_tile_side << seen.level;
        for_each_point(all, [&](Point place) {
            const Vec2 copy = to_vec(place) * to_vec(pyramid().size());
            const Rect shown = intersection(pixels_in(seen.visible + -copy), area);
            if (shown.empty()) return;
            for (int y = shown.y / side; y * side < shown.bottom(); ++y) {
                for (int x = shown.x / side; x * side < shown.right(); ++x) {
                    const Rect part = intersection({x * side, y * side, side, side}, shown);
                    visit(BackdropCell{{source, {seen.level, {x, y}}}, part, copy});
                }
            }
        });
    }

private:
    [[nodiscard]] static Rect pixels_in(Box box);
};

}  // namespace sw
