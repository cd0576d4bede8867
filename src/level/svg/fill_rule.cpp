#include "level/svg/fill_rule.hpp"

#include <algorithm>

#include <clipper.hpp>

#include "core/ring_order.hpp"

namespace sw::svg {
namespace {

struct RingEdge {
    Vec2 top;
    Vec2 bottom;
    std::size_t number = 0;
    std::size_t following = 0;  ///< The number of the next edge of its ring.
};

bool edges_meet(const RingEdge& a, const RingEdge& b) {
    const auto straddles = [](const RingEdge& line, const RingEdge& other) {
        const Vec2 along = line.bottom - line.top;
        return cross(along, other.top - line.top) * cross(along, other.bottom - line.top) <= 0;
    };
    return std::max(a.top.x, a.bottom.x) >= std::min(b.top.x, b.bottom.x) &&
           std::max(b.top.x, b.bottom.x) >= std::min(a.top.x, a.bottom.x) &&
           a.following != b.number && b.following != a.number && straddles(a, b) && straddles(b, a);
}

/// Whether any edges meet, other than neighbours. It sweeps along y as the clipping library will,
/// so its steps tell what that would cost, before it is too late.
bool any_edges_meet(const std::vector<Path>& rings, std::int64_t& steps_left) {
    constexpr int steps_a_crossing = 1000;
    std::vector<RingEdge> edges;
    for (const Path& ring : rings) {
        const std::size_t first = edges.size();
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const std::size_t next = (i + 1) % ring.size();
            RingEdge& edge =
                edges.emplace_back(RingEdge{ring[i], ring[next], first + i, first + next});
            if (edge.bottom.y < edge.top.y) std::swap(edge.top, edge.bottom);
        }
    }
    std::sort(edges.begin(), edges.end(),
              [](const RingEdge& a, const RingEdge& b) { return a.top.y < b.top.y; });
    bool met = false;
    std::vector<RingEdge> active;
    for (auto edge = edges.begin(); edge != edges.end() && steps_left >= 0; ++edge) {
        std::erase_if(active, [&](const RingEdge& old) { return old.bottom.y < edge->top.y; });
        for (const RingEdge& other : active) {
            const bool meet = edges_meet(*edge, other);
            steps_left -= meet ? steps_a_crossing : 1;
            met = met || meet;
        }
        active.push_back(*edge);
    }
    return met;
}

std::vector<Path> nonzero_outlines(const std::vector<Path>& rings) {
    constexpr double units = 1e6;  // A power of ten, so that decimals come back as they were.
    ClipperLib::Clipper clipper;
    for (const Path& ring : rings) {
        ClipperLib::Path whole;
        for (const auto [x, y] : ring) {
            whole.emplace_back(std::llround(x * units), std::llround(y * units));
        }
        clipper.AddPath(whole, ClipperLib::ptSubject, true);
    }
    ClipperLib::Paths united;
    clipper.Execute(ClipperLib::ctUnion, united, ClipperLib::pftNonZero);
    settle_order(united);
    std::vector<Path> outlines;
    for (const ClipperLib::Path& whole : united) {
        Path& outline = outlines.emplace_back();
        for (const ClipperLib::IntPoint point : whole) {
            outline.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} /
                              units);
        }
    }
    return outlines;
}

void swap_axes(std::vector<Path>& rings) {
    for (Path& ring : rings) {
        for (Vec2& point : ring) std::swap(point.x, point.y);
    }
}

}  // namespace

bool make_even_odd(std::vector<Path>& rings, std::int64_t& steps_left) {
    if (rings.size() == 1 && rings.front().size() <= 4) return true;  // It cannot wind twice.
    // A sweep costs what it cuts through at once, so it goes the long way.
    constexpr int free_steps_a_point = 16;
    Box box = Box::none();
    steps_left = std::max<std::int64_t>(steps_left, 0);
    for (const Path& ring : rings) {
        box = merged(box, box_around(ring));
        steps_left += free_steps_a_point * std::ssize(ring);
    }
    const bool wide = box.size().x > box.size().y;
    if (wide) swap_axes(rings);
    const bool in_doubt = any_edges_meet(rings, steps_left) || rings.size() > 1;
    if (in_doubt && steps_left >= 0) {
        std::vector<Path> outlines = nonzero_outlines(rings);
        if (!outlines.empty()) rings = std::move(outlines);
    }
    if (wide) swap_axes(rings);
    return steps_left >= 0;
}

}  // namespace sw::svg
