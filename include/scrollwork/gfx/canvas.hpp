#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "scrollwork/gfx/pictures.hpp"
#include "scrollwork/gfx/text_style.hpp"

namespace sw {

class DrawList;
class Lettering;

/// One picture, placed.
struct Sprite {
    Picture picture;
    Vec2 position;
    Vec2 anchor{0.5, 0.5};  ///< The point of the picture at `position`, from (0, 0) to (1, 1).
    Vec2 scale{1, 1};       ///< Negative to mirror it.
    double rotation = 0;    ///< Degrees, clockwise about the anchor.
    Color tint;
};

/// Many upright sprites, as columns that go to the GPU as they are. They are read when the frame
/// ends, and must last until then.
struct SpriteColumns {
    std::span<const float> x;  ///< From `origin`.
    std::span<const float> y;
    std::span<const Picture> pictures;  ///< One for each sprite, or one for all.
    std::span<const Color> tints;       ///< One for each sprite, one for all, or none.
    Vec2 origin;
    Vec2 anchor{0.5, 0.5};
};

/// Where in the pile the next things go. Higher layers cover lower ones, and within a layer later
/// things cover earlier ones, unless they are sorted.
struct DrawLayer {
    int number = 0;
    bool sorted_by_y = false;  ///< What stands at a greater y covers the rest.
    BlendMode blend = BlendMode::normal;
};

/// Collects what a frame shows. Sprites, shapes and text all join one batch, so their order costs
/// no draw calls, and nothing here allocates.
class Canvas {
public:
    Canvas(DrawList& list, Lettering& lettering) : list_(list), lettering_(lettering) {}

    /// The logical size of the screen.
    [[nodiscard]] Vec2 size() const;
    /// Maps the coordinates of what follows to logical pixels. A frame starts with the identity.
    void set_view(const Transform& view);
    [[nodiscard]] Transform view() const;
    /// The box around what shows on the screen, in the view's coordinates.
    [[nodiscard]] Box visible() const;
    /// How large one of the display's pixels is in the view's coordinates.
    [[nodiscard]] double pixel_size() const;
    void set_layer(DrawLayer layer);
    [[nodiscard]] DrawLayer layer() const;

    void draw(const Sprite& sprite);
    void draw(const SpriteColumns& sprites);

    void line(Vec2 from, Vec2 to, Color color, double width = 1);
    void lines(std::span<const Vec2> points, bool closed, Color color, double width = 1);
    void outline(Box box, Color color, double width = 1);
    void outline_circle(Vec2 center, double radius, Color color, double width = 1);
    void fill(Box box, Color color);
    void fill_circle(Vec2 center, double radius, Color color);
    void fill_triangle(Vec2 a, Vec2 b, Vec2 c, Color color);

    /// UTF-8 text, sharp at any zoom, turned clockwise about `position`.
    void text(std::string_view words, Vec2 position, const TextStyle& style = {},
              double rotation = 0);
    /// The box that `text` would fill, relative to its position.
    [[nodiscard]] Box measure(std::string_view words, const TextStyle& style = {});

    /// For the engine's own modules.
    [[nodiscard]] DrawList& list() { return list_; }

private:
    DrawList& list_;
    Lettering& lettering_;
};

}  // namespace sw
