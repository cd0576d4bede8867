#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "scrollwork/ui/theme.hpp"

namespace sw {
namespace ui {

/// A nine-slice picture in the atlas.
struct Slices {
    std::array<Picture, 9> pieces;  ///< In reading order.
    double corner = 0;              ///< Logical pixels.
    bool is_painted = false;        ///< It is a game's own, and so takes no colour of the theme.

    /// In a box too small for them, the corners shrink.
    void draw(Canvas& canvas, Box box, Color tint) const;
};

/// Stretches a picture over a box.
void stretch(Canvas& canvas, Picture picture, Box box, Color tint = {});

}  // namespace ui

struct Skin::Art {
    Art(Renderer& renderer, Theme chosen, const Display& display);
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;
    ~Art();

    /// A file of the game's, or a part of one. Only the first call for each allocates.
    [[nodiscard]] Picture image(std::string_view file, Rect part);
    /// Pictures for `Atlas::point`, nine for each of each `Ui`'s maps.
    [[nodiscard]] std::span<const Picture, 9> map_pieces(const void* owner, std::size_t number);

    Pictures& pictures;
    Theme theme;
    bool pixel_art;
    Font font;
    Font heading_font;
    ui::Slices panel;
    ui::Slices panel_rim;  ///< This and the shadow are blank under a panel of the game's.
    ui::Slices panel_shadow;
    ui::Slices button;
    ui::Slices focus;
    ui::Slices bar;
    ui::Slices bar_fill;
    ui::Slices pill;
    Picture dot;

private:
    struct Part {
        Rect area;
        Picture picture;
    };

    [[nodiscard]] ui::Slices slice(const Image& image, int corner, double texel);
    [[nodiscard]] ui::Slices load(const NineSlice& source, const ui::Slices& otherwise);

    std::vector<Picture> held_;
    std::multimap<std::string, Part, std::less<>> images_;
    std::map<const void*, std::vector<Picture>> pointers_;
};

}  // namespace sw
