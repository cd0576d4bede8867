#include "nav/locator.hpp"

#include <algorithm>

namespace sw::nav {

std::optional<Spot> spot_in(const Topology& mesh, Index polygon, GridPoint point) {
    const Polygon& ring = mesh.polygons[polygon];
    Spot spot{point, Spot::Kind::inside, ring.first};
    for (Index e = ring.first; e < ring.end; ++e) {
        const Wide inward = side(mesh.edges[e].from, mesh.to(e), point);
        if (inward < 0) return std::nullopt;
        if (mesh.edges[e].from == point)
            return Spot{point, Spot::Kind::on_vertex, mesh.fan_start(e)};
        if (inward == 0) spot = {point, Spot::Kind::on_edge, std::min(e, mesh.edges[e].twin)};
    }
    return spot;
}

/// Goes row by row, so that a long slanted polygon costs its length and not its bounds' area.
template <class Visit>
void Locator::for_each_cell(const Topology& mesh, Index polygon, Box box, const Visit& visit) {
    for (int y = row(box.min.y); y <= row(box.max.y); ++y) {
        // A unit more on every side covers all rounding.
        const double top = bounds_.min.y + y * side_ - 1;
        const double bottom = top + side_ + 2;
        Box span = Box::none();
        for (Index e = mesh.polygons[polygon].first; e < mesh.polygons[polygon].end; ++e) {
            const Vec2 a = to_units(mesh.edges[e].from);
            const Vec2 b = to_units(mesh.to(e));
            if (a.y == b.y || std::max(a.y, b.y) < top || std::min(a.y, b.y) > bottom) continue;
            for (const double level : {top, bottom}) {
                span = merged(span, lerp(a, b, std::clamp((level - a.y) / (b.y - a.y), 0.0, 1.0)));
            }
        }
        const int last = std::min(column(span.max.x + 1), columns_ - 1);
        for (int x = std::max(column(span.min.x - 1), 0); x <= last; ++x) {
            visit(cells_[y * columns_ + x]);
        }
    }
}

Locator::Locator(const Topology& mesh) {
    if (mesh.polygons.empty()) return;
    std::vector<Box> boxes(mesh.polygons.size(), Box::none());
    for (const Edge& edge : mesh.edges) {
        boxes[edge.polygon] = merged(boxes[edge.polygon], to_units(edge.from));
        bounds_ = merged(bounds_, to_units(edge.from));
    }
    tree_ = BoxTree(boxes);

    const Vec2 size = bounds_.size();
    const auto count = static_cast<double>(boxes.size());
    side_ = std::max({std::sqrt(size.x * size.y / count), size.x / count, size.y / count});
    columns_ = column(bounds_.max.x) + 1;
    cells_.resize(static_cast<std::size_t>(row(bounds_.max.y) + 1) * columns_);
    for (Index p = 0; p < boxes.size(); ++p) {
        for_each_cell(mesh, p, boxes[p], [](Cell& cell) { ++cell.count; });
    }
    Index total = 0;
    for (Cell& cell : cells_) {
        total += cell.count > crowd ? 0 : cell.count;
        cell.first = total;  // The end of its list, which is filled backwards.
    }
    listed_.resize(total);
    for (Index p = 0; p < boxes.size(); ++p) {
        for_each_cell(mesh, p, boxes[p], [&](Cell& cell) {
            if (cell.count <= crowd) listed_[--cell.first] = p;
        });
    }
}

}  // namespace sw::nav
