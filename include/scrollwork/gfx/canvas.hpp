#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "scrollwork/gfx/effects.hpp"
#include "scrollwork/gfx/pictures.hpp"
#include "scrollwork/gfx/text_style.hpp"

namespace sw {

class DrawList;
class Lettering;
class Studio;

/// One picture, placed.
struct Sprite {
    Picture picture;
    Vec2 position;
    Vec2 anchor{0.5, 0.5};  ///< The point of the picture at `position`, from (0, 0) to (1, 1).
    Vec2 scale{1, 1};       ///< Negative to mirror it.
    double rotation = 0;    ///< Degrees, clockwise about the anchor.
    Color tint;
    Color flash = Color::transparent();  ///< Covers its colours as far as this one's alpha says.
    Shader shader;                       ///< In place of the layer's.
    float amount = 1;                    ///< What its own shader reads as `amount`.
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
    Shader shader;     ///< For all that is drawn in it.
    float amount = 1;  ///< What that shader reads as `amount`.
};

/// Collects what a frame shows. Sprites, shapes and text all join one batch, so their order costs
/// no draw calls, and nothing here allocates.
class Canvas {
public:
    /// Internal: a game gets its canvas from the engine.
    Canvas(DrawList& list, Lettering& lettering, Studio& studio)
        : list_(list), lettering_(lettering), studio_(studio) {}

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
    void lines(std::span<const Vec2> points, Color color, double width = 1, bool closed = false);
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

    /// Runs a shader over all that lies below this place in the pile.
    void shade_screen(const ScreenShader& pass);
    /// Sets a `uniform` float, vec2 or (from a colour) vec3 or vec4 that the shader declares. The
    /// last value that a frame gives holds for all of it, and stays. False if it uses none such.
    bool set_uniform(Shader shader, std::string_view name, double value);
    bool set_uniform(Shader shader, std::string_view name, Vec2 value);
    bool set_uniform(Shader shader, std::string_view name, Color value);
    /// What shaders read as `time`. Drawing a level sets it to that level's.
    void set_time(double seconds);

    /// Calls `draw(Canvas&)` to draw into a target now, in its pixels, after clearing it if a
    /// colour is given. That canvas refuses `draw_into`, `shade_screen` and the target itself.
    template <class Draw>
    void draw_into(RenderTarget target, std::optional<Color> clear, Draw&& draw) {
        Canvas* inner = open_target(target, clear);
        if (inner == nullptr) return;
        draw(*inner);
        close_target();
    }

    /// Internal.
    [[nodiscard]] DrawList& list() { return list_; }

private:
    [[nodiscard]] Canvas* open_target(RenderTarget target, std::optional<Color> clear);
    void close_target();

    DrawList& list_;
    Lettering& lettering_;
    Studio& studio_;
};

}  // namespace sw
