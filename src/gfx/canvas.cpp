#include "scrollwork/gfx/canvas.hpp"

#include <algorithm>
#include <array>

#include "scrollwork/core/angle.hpp"

#include "gfx/draw_list.hpp"
#include "gfx/lettering.hpp"

namespace sw {
namespace {

/// Calls `visit(from, to)` with the unit vectors at the ends of each side of a polygon that is
/// within a quarter of a pixel of a circle.
template <class Visit>
void for_each_side(double radius_in_pixels, Visit&& visit) {
    const int sides = std::clamp(floor_to_int(4.5 * std::sqrt(radius_in_pixels)), 8, 256);
    Vec2 from{1, 0};
    for (int side = 1; side <= sides; ++side) {
        const Vec2 to = direction(360.0 * side / sides);
        visit(from, to);
        from = to;
    }
}

/// All pieces of a shape are sorted by the one `foot`, so nothing comes between them.
void add_triangle(DrawList& list, Vec2 a, Vec2 b, Vec2 c, Color color, Vec2 foot) {
    list.add(list.atlas().white(), {b - a, c - a, a}, color, foot, Quad::triangle);
}

}  // namespace

Vec2 Canvas::size() const {
    return to_vec(list_.frame().display.size);
}

void Canvas::set_view(const Transform& view) {
    list_.set_view(view);
}

Transform Canvas::view() const {
    return list_.view();
}

Box Canvas::visible() const {
    return list_.visible();
}

double Canvas::pixel_size() const {
    return list_.pixel_size();
}

void Canvas::set_layer(DrawLayer layer) {
    list_.set_layer(layer);
}

DrawLayer Canvas::layer() const {
    return list_.layer();
}

void Canvas::draw(const Sprite& sprite) {
    const Vec2 along = sprite.rotation == 0 ? Vec2{1, 0} : direction(sprite.rotation);
    Transform placed{along * sprite.scale.x, Vec2{-along.y, along.x} * sprite.scale.y, {}};
    const Vec2 size = to_vec(list_.atlas().placement(sprite.picture).size);
    const Vec2 pivot = list_.snapped(sprite.anchor * size);
    placed.origin = list_.snapped(sprite.position) - placed.linear(pivot);
    if (sprite.flash.a == 0 && sprite.shader == Shader{}) {
        list_.add(sprite.picture, placed, sprite.tint, sprite.position);
    } else {
        list_.add_with_effects(sprite.picture, placed, sprite.tint, sprite);
    }
}

void Canvas::draw(const SpriteColumns& sprites) {
    list_.add(sprites);
}

void Canvas::line(Vec2 from, Vec2 to, Color color, double width) {
    const Vec2 along = normalized(to - from);
    const Vec2 across = Vec2{-along.y, along.x} * width;
    list_.add(list_.atlas().white(), {to - from, across, from - across / 2}, color, to);
}

void Canvas::lines(std::span<const Vec2> points, Color color, double width, bool closed) {
    for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], color, width);
    if (closed && points.size() > 2) line(points.back(), points.front(), color, width);
}

void Canvas::outline(Box box, Color color, double width) {
    const Box outer = box.grown(Vec2{width, width} / 2);
    const Box inner = box.grown(Vec2{width, width} / -2);
    if (inner.empty()) return fill(outer, color);
    fill({outer.min, {outer.max.x, inner.min.y}}, color);
    fill({{outer.min.x, inner.max.y}, outer.max}, color);
    fill({{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, color);
    fill({{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}}, color);
}

void Canvas::outline_circle(Vec2 center, double radius, Color color, double width) {
    const double outer = radius + width / 2;
    const double inner = std::max(0.0, radius - width / 2);
    for_each_side(outer / pixel_size(), [&](Vec2 from, Vec2 to) {
        const Vec2 start = center + from * inner;
        const Vec2 end = center + to * outer;
        add_triangle(list_, start, center + from * outer, end, color, center);
        add_triangle(list_, start, center + to * inner, end, color, center);
    });
}

void Canvas::fill(Box box, Color color) {
    if (box.empty()) return;
    list_.add(list_.atlas().white(), {{box.size().x, 0}, {0, box.size().y}, box.min}, color,
              box.max);
}

void Canvas::fill_circle(Vec2 center, double radius, Color color) {
    for_each_side(radius / pixel_size(), [&](Vec2 from, Vec2 to) {
        add_triangle(list_, center, center + from * radius, center + to * radius, color, center);
    });
}

void Canvas::fill_triangle(Vec2 a, Vec2 b, Vec2 c, Color color) {
    add_triangle(list_, a, b, c, color, (a + b + c) / 3);
}

void Canvas::text(std::string_view words, Vec2 position, const TextStyle& style, double rotation) {
    lettering_.draw(list_, words, position, style, rotation);
}

Box Canvas::measure(std::string_view words, const TextStyle& style) {
    return lettering_.measure(words, style);
}

}  // namespace sw
