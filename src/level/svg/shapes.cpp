#include "level/svg/shapes.hpp"

#include <algorithm>

#include "scrollwork/core/angle.hpp"

#include "level/svg/fill_rule.hpp"
#include "level/svg/path_data.hpp"

namespace sw::svg {
namespace {

/// Clockwise from the left end of the top side.
void trace_rounded_box(Pen& pen, Box box, Vec2 radii) {
    const Box inner = radii == box.size() / 2 ? Box{box.center(), box.center()} : box.grown(-radii);
    const std::array<Vec2, 4> centers{
        {{inner.max.x, inner.min.y}, inner.max, {inner.min.x, inner.max.y}, inner.min}};
    pen.move_to(inner.min - Vec2{0, radii.y});
    double angle = -90;
    for (const Vec2 center : centers) {
        const Transform ellipse = Transform::translation(center) * Transform::scaling(radii);
        pen.line_to(ellipse(direction(angle)));
        if (radii != Vec2{}) pen.arc({ellipse, angle, 90, ellipse(direction(angle + 90))});
        angle += 90;
    }
    pen.close();
}

/// `rx` and `ry`. One that is absent is like the other.
Vec2 radii_of(const Context& context) {
    const std::optional<double> x = context.extent("rx", context.viewport.x);
    const std::optional<double> y = context.extent("ry", context.viewport.y);
    return {x.value_or(y.value_or(0)), y.value_or(x.value_or(0))};
}

void trace_ellipse(Pen& pen, const Context& context, Vec2 radii) {
    const Box box = Box::around(context.point("cx", "cy"), radii * 2);
    if (radii.x > 0 && radii.y > 0) trace_rounded_box(pen, box, box.size() / 2);
}

void trace_rect(Pen& pen, const Context& context) {
    const Vec2 size = context.size({});
    const Box box = Box::at(context.point("x", "y"), size);
    const Vec2 wanted = radii_of(context);
    const Vec2 radii{std::min(wanted.x, box.size().x / 2), std::min(wanted.y, box.size().y / 2)};
    if (size.x == 0 || size.y == 0) return;
    checked_point(context.to_world(box.max));
    trace_rounded_box(pen, box, radii.x > 0 && radii.y > 0 ? radii : Vec2{});
}

void trace(Pen& pen, const Context& context) {
    const Element& element = *context.element;
    if (element.tag == Tag::rect) {
        trace_rect(pen, context);
    } else if (element.tag == Tag::circle) {
        trace_ellipse(pen, context,
                      Vec2{1, 1} * context.extent("r", context.diagonal()).value_or(0));
    } else if (element.tag == Tag::ellipse) {
        trace_ellipse(pen, context, radii_of(context));
    } else if (element.tag == Tag::line) {
        pen.move_to(context.point("x1", "y1"));
        pen.line_to(context.point("x2", "y2"));
    } else if (element.tag == Tag::path) {
        in_attribute("d", [&] { trace_path_data(pen, element["d"]); });
    } else {
        in_attribute("points",
                     [&] { trace_points(pen, element["points"], element.tag == Tag::polygon); });
    }
}

bool is_upright_box(const Path& ring) {
    if (ring.size() != 4) return false;
    const Vec2 one{ring[0].x, ring[2].y};
    const Vec2 other{ring[2].x, ring[0].y};
    return (ring[1] == one && ring[3] == other) || (ring[1] == other && ring[3] == one);
}

}  // namespace

Shapes read_shape(const Context& context, ShapeBudget& budget) {
    Pen pen(context.to_world, budget.points);
    trace(pen, context);
    const Tag tag = context.element->tag;
    const ObjectPaint paint = paint_of(context);
    // With a fill and no stroke, a path shows as an area and as nothing else.
    const bool is_area =
        tag == Tag::path && context.style.fill.is_stated && paint.fill.a > 0 && paint.stroke.a == 0;

    std::vector<Path> rings;
    std::vector<Path> lines;
    std::vector<Path> dots;
    for (auto& [points, closed] : pen.finish()) {
        const bool is_ring = closed || (is_area && area_of(points) > 0);
        (is_ring ? rings : (points.size() > 1 ? lines : dots)).push_back(std::move(points));
    }
    Shapes shapes;
    if (!rings.empty()) {
        const bool may_wind = tag == Tag::path || tag == Tag::polygon || tag == Tag::polyline;
        if (may_wind && !context.style.even_odd && paint.fill.a > 0) {
            shapes.too_tangled = !make_even_odd(rings, budget.sweep_steps);
        }
        const bool is_box = tag == Tag::rect && is_upright_box(rings.front());
        shapes.objects.push_back(
            object_with(is_box ? Shape::rectangle : Shape::polygon, std::move(rings)));
    }
    if (!lines.empty()) shapes.objects.push_back(object_with(Shape::polyline, std::move(lines)));
    if (shapes.objects.empty() && !dots.empty()) {
        shapes.objects.push_back(object_with(Shape::point, {dots.front()}));
    }
    for (Object& object : shapes.objects) object.paint = paint;
    return shapes;
}

Object object_with(Shape shape, std::vector<Path> paths) {
    if (shape == Shape::polygon && paths.size() > 1) {
        // The largest cannot be a hole, so whoever wants a single outline can take the first.
        std::vector<double> areas(paths.size());
        std::transform(paths.begin(), paths.end(), areas.begin(), area_of);
        const auto largest =
            paths.begin() + (std::max_element(areas.begin(), areas.end()) - areas.begin());
        std::rotate(paths.begin(), largest, largest + 1);
    }
    Box box = Box::none();
    for (const Path& path : paths) box = merged(box, box_around(path));
    Object object{.shape = shape, .position = box.min, .size = box.size()};
    if (shape != Shape::polygon && shape != Shape::polyline) return object;
    for (Path& path : paths) {
        for (Vec2& point : path) point -= box.min;
    }
    object.points = std::move(paths.front());
    object.more_paths.assign(std::make_move_iterator(paths.begin() + 1),
                             std::make_move_iterator(paths.end()));
    return object;
}

ObjectPaint paint_of(const Context& context) {
    const Style& style = context.style;
    const double width = style.stroke_width * (style.stroke_scales ? context.scale() : 1);
    const bool stroked = style.stroke_color().a > 0 && width > 0;
    return {.fill = style.fill_color(),
            .stroke = stroked ? style.stroke_color() : Color::transparent(),
            .stroke_width = stroked ? std::min(width, most::coordinate) : 0};
}

}  // namespace sw::svg
