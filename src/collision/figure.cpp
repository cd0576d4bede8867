#include "collision/figure.hpp"

namespace sw {

GroundFigure::GroundFigure(const Outline& outline)
    : closed_(outline.closed), matter_(outline.matter) {
    for (const std::vector<Vec2>& path : outline.paths) {
        for (std::size_t i = 0; i + (closed_ ? 0 : 1) < path.size(); ++i) {
            const Edge edge{path[i], path[(i + 1) % path.size()]};
            const double size = length(edge.to - edge.from);
            if (size > 0 && std::isfinite(size)) edges_.push_back(edge);
        }
    }
    tree_.build(edges_, [](const Edge& edge) { return edge.bounds(); });
}

bool GroundFigure::contains(Vec2 point) const {
    const Box box = bounds();
    if (!closed_ || !box.contains(point)) return false;
    // Count the edges on the way out, across the shape's narrow side, where there are fewest.
    const bool upwards = box.size().x > box.size().y;
    const auto turned = [&](Vec2 v) { return upwards ? Vec2{v.y, v.x} : v; };
    const Box ray{upwards ? Vec2{point.x, box.min.y} : Vec2{box.min.x, point.y}, point};
    bool inside = false;
    tree_.for_each_near(ray, [&](std::size_t i) {
        const Vec2 a = turned(edges_[i].from - point);
        const Vec2 b = turned(edges_[i].to - point);
        if ((a.y > 0) != (b.y > 0) && (cross(a, b) < 0) == (b.y > 0)) inside = !inside;
    });
    return inside;
}

bool Piece::contains(Vec2 point) const {
    if (!bounds.contains(point)) return false;
    const Vec2 p = point - to_world.origin;
    return figure->contains(Vec2{cross(p, to_world.y_axis), cross(to_world.x_axis, p)} /
                            cross(to_world.x_axis, to_world.y_axis));
}

}  // namespace sw
