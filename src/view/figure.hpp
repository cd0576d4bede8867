#pragma once

#include <vector>

#include "scrollwork/core/triangulate.hpp"
#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/level/level.hpp"

#include "view/shape_painter.hpp"

namespace sw {

/// An object that is a shape or a text, ready to be drawn.
struct Figure {
    const Object* object = nullptr;
    std::vector<std::vector<Vec2>> paths;
    Vec2 position;                 ///< Its object's, in the world.
    std::vector<Triangle> inside;  ///< What its outline is shaded with.
    Box bounds = Box::none();      ///< Empty if there is nothing to draw.
};

/// How far from its position a text can show. It can run out of its box, by an em a byte at most.
[[nodiscard]] double text_reach(const Object& object);

[[nodiscard]] Figure make_figure(const Level& level, const Object& object);

/// Hands its fill and its stroke to `painter`, and keeps only its outline.
void paint_figure(Figure& figure, const ObjectPaint& paint, ShapePainter& painter);

void draw_words(Canvas& canvas, const Figure& figure, Vec2 offset, Color tint);
void draw_outline(Canvas& canvas, const Figure& figure, Vec2 offset, Color color);

}  // namespace sw
