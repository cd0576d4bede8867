#include "view/figure.hpp"

#include "scrollwork/core/angle.hpp"
#include "scrollwork/level/outline.hpp"

namespace sw {
namespace {

TextStyle style_of(const Object& object, Color tint) {
    const ObjectText& text = object.text;
    constexpr std::array across{Align::left, Align::center, Align::right, Align::justify};
    constexpr std::array down{VerticalAlign::top, VerticalAlign::center, VerticalAlign::bottom};
    TextStyle style;
    style.size = text.pixel_size;
    style.color = text.color * tint;
    style.align = across[static_cast<std::size_t>(text.horizontal)];
    style.vertical_align = down[static_cast<std::size_t>(text.vertical)];
    style.box = object.size;
    style.wrap = text.wrap;
    style.bold = text.bold;
    style.italic = text.italic;
    style.underline = text.underline;
    style.strikeout = text.strikeout;
    style.kerning = text.kerning;
    return style;
}

/// Triangles that come in order along the shape's longer side, so that neighbours in the list are
/// neighbours in the world. The sweep is also far quicker that way.
std::vector<Triangle> triangles_along(std::vector<std::vector<Vec2>> paths, Box bounds) {
    if (bounds.size().x <= bounds.size().y) return triangulate(paths);
    const auto swap_axes = [](auto& shapes) {
        for (auto& shape : shapes) {
            for (Vec2& point : shape) std::swap(point.x, point.y);
        }
    };
    swap_axes(paths);
    std::vector<Triangle> triangles = triangulate(paths);
    swap_axes(triangles);
    return triangles;
}

}  // namespace

double text_reach(const Object& object) {
    const auto bytes = static_cast<double>(object.text.words.size());
    return length(object.size) + object.text.pixel_size * 1.2 * (bytes + 1);
}

Figure make_figure(const Level& level, const Object& object) {
    Figure figure{&object, object_paths(level, object, {}),
                  level.grid.object_to_world()(object.position)};
    for (const std::vector<Vec2>& path : figure.paths) {
        for (const Vec2 point : path) figure.bounds = merged(figure.bounds, point);
    }
    if (figure.bounds.empty()) return figure;
    if (is_closed(object)) figure.inside = triangles_along(figure.paths, figure.bounds);
    const double reach = object.shape == Shape::text ? text_reach(object) : 16;
    figure.bounds = figure.bounds.grown({reach, reach});
    return figure;
}

void paint_figure(Figure& figure, const ObjectPaint& paint, ShapePainter& painter) {
    const bool closed = is_closed(*figure.object);
    const double opacity = figure.object->opacity;
    // SVG fills an open path as if it were closed.
    if (!closed && paint.fill.a > 0) figure.inside = triangles_along(figure.paths, figure.bounds);
    painter.fill(figure.paths, figure.inside, paint.fill.faded(opacity));
    for (const std::vector<Vec2>& path : figure.paths) {
        painter.stroke(path, closed, paint.stroke.faded(opacity), paint.stroke_width);
    }
    figure.inside = std::vector<Triangle>();
}

void draw_words(Canvas& canvas, const Figure& figure, Vec2 offset, Color tint) {
    constexpr double ascent = 0.928;  // Of the built-in font, in ems.
    const Object& object = *figure.object;
    TextStyle style = style_of(object, tint);
    Vec2 position = figure.paths.front().front() + offset;
    if (object.text.on_baseline) {
        style.vertical_align = VerticalAlign::top;
        position -= rotated({0, ascent * style.size}, object.rotation);
    }
    canvas.text(object.text.words, position, style, object.rotation);
}

void draw_outline(Canvas& canvas, const Figure& figure, Vec2 offset, Color color) {
    for (const auto& [a, b, c] : figure.inside) {
        canvas.fill_triangle(a + offset, b + offset, c + offset, color.faded(0.25));
    }
    const double pixel = canvas.pixel_size();
    for (const std::vector<Vec2>& path : figure.paths) {
        if (path.size() == 1) canvas.fill_circle(path.front() + offset, 4 * pixel, color);
        for (std::size_t i = is_closed(*figure.object) ? 0 : 1; i < path.size(); ++i) {
            const Vec2 from = path[(i + path.size() - 1) % path.size()];
            canvas.line(from + offset, path[i] + offset, color, 2 * pixel);
        }
    }
}

}  // namespace sw
