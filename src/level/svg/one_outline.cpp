#include "level/svg/one_outline.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace sw::svg {
namespace {

using Outline = std::vector<Vec2>;

double twice_area(const Outline& path) {
    double sum = 0;
    for (std::size_t i = 0; i < path.size(); ++i)
        sum += cross(path[i], path[(i + 1) % path.size()]);
    return sum;
}

/// Calls `visit` with the edge's number and the x of each crossing to the right of `from`.
template <class Visit>
void for_each_crossing(const Outline& path, Vec2 from, const Visit& visit) {
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec2 a = path[i];
        const Vec2 b = path[(i + 1) % path.size()];
        if ((a.y > from.y) == (b.y > from.y)) continue;
        const double x = a.x + (b.x - a.x) * (from.y - a.y) / (b.y - a.y);
        if (x >= from.x) visit(i, x);
    }
}

struct Ring {
    Outline path;  ///< From its rightmost point.
    Box box = Box::none();
    double area = 0;
    std::optional<std::size_t> hole_in;
};

bool encloses(const Ring& outer, const Ring& inner) {
    if (!outer.box.contains(inner.box.center()) || outer.area <= inner.area) return false;
    // Of three points, so that one where the two touch does not decide.
    int inside = 0;
    for (std::size_t third = 0; third < 3; ++third) {
        bool odd = false;
        for_each_crossing(outer.path, inner.path[inner.path.size() * third / 3],
                          [&](std::size_t, double) { odd = !odd; });
        inside += odd ? 1 : 0;
    }
    return inside >= 2;
}

/// Whether there is an edge to the right of the hole to join it to.
bool join_hole(Outline& outline, Outline hole) {
    const Vec2 start = hole.front();
    std::optional<std::pair<double, std::size_t>> nearest;
    for_each_crossing(outline, start, [&](std::size_t edge, double x) {
        if (!nearest || x < nearest->first) nearest = {x, edge};
    });
    if (!nearest) return false;
    if ((twice_area(hole) > 0) == (twice_area(outline) > 0)) {
        std::reverse(hole.begin() + 1, hole.end());
    }
    const Vec2 mouth{nearest->first, start.y};
    hole.insert(hole.begin(), mouth);
    hole.insert(hole.end(), {start, mouth});
    outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(nearest->second) + 1, hole.begin(),
                   hole.end());
    return true;
}

}  // namespace

std::vector<Outline> without_holes(std::vector<Outline> paths) {
    std::vector<Ring> rings;
    for (Outline& path : paths) {
        if (path.empty()) continue;
        Ring& ring = rings.emplace_back(Ring{std::move(path)});
        for (const Vec2 point : ring.path) ring.box = merged(ring.box, point);
        ring.area = std::abs(twice_area(ring.path));
    }
    std::stable_sort(rings.begin(), rings.end(),
                     [](const Ring& a, const Ring& b) { return a.area > b.area; });
    std::vector<std::size_t> holes;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        std::size_t around = i;  // The smallest that encloses it decides.
        while (around > 0 && !encloses(rings[around - 1], rings[i])) --around;
        if (around == 0 || rings[around - 1].hole_in) continue;
        rings[i].hole_in = around - 1;
        holes.push_back(i);
    }
    // From the right, so that no slit crosses a hole that is not yet part of the outline.
    std::stable_sort(holes.begin(), holes.end(), [&](std::size_t a, std::size_t b) {
        return rings[a].box.max.x > rings[b].box.max.x;
    });
    for (const std::size_t i : holes) {
        Outline& hole = rings[i].path;
        const auto by_x = [](Vec2 a, Vec2 b) { return a.x < b.x; };
        std::rotate(hole.begin(), std::max_element(hole.begin(), hole.end(), by_x), hole.end());
        if (!join_hole(rings[*rings[i].hole_in].path, hole)) rings[i].hole_in.reset();
    }
    std::vector<Outline> outlines;
    for (Ring& ring : rings) {
        if (!ring.hole_in) outlines.push_back(std::move(ring.path));
    }
    return outlines;
}

}  // namespace sw::svg
