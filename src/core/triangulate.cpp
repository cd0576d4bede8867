// A line sweeps down the shape. Each pair of neighbouring edges bounds a trapezoid, which is cut
// only when one of the two ends or another edge comes between them.
#include "scrollwork/core/triangulate.hpp"

#include <algorithm>

#include "scrollwork/core/error.hpp"

namespace sw {
namespace {

struct SweptEdge {
    Vec2 top;
    Vec2 bottom;
    const SweptEdge* partner = nullptr;  ///< The right side of the trapezoid that this one bounds.
    double since = 0;                    ///< Where that trapezoid began.

    [[nodiscard]] Vec2 at(double y) const {
        if (y >= bottom.y) return bottom;
        return {top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y)), y};
    }
};

void set_partner(SweptEdge& left, const SweptEdge* right, double y, std::vector<Triangle>& out) {
    if (left.partner == right) return;
    if (left.partner != nullptr) {
        const Vec2 a = left.at(left.since);
        const Vec2 b = left.partner->at(left.since);
        const Vec2 c = left.at(y);
        const Vec2 d = left.partner->at(y);
        if (a.x != b.x) out.push_back({a, b, c});
        if (c.x != d.x) out.push_back({c, b, d});
    }
    left.partner = right;
    left.since = y;
}

/// Orders the edges from left to right just below `y`. Returns how far down, up to `limit`, that
/// order holds.
double order_edges(std::vector<SweptEdge*>& active, double y, double limit, std::size_t& work) {
    constexpr double least_step = 1e-4;
    constexpr std::size_t most_work = std::size_t{1} << 25;
    for (;;) {
        work += active.size();
        if (work > most_work) throw Error("too intricate to fill");
        const double middle = (y + limit) / 2;
        std::sort(active.begin(), active.end(), [&](const SweptEdge* a, const SweptEdge* b) {
            return a->at(middle).x < b->at(middle).x;
        });
        double crossing = limit;
        for (std::size_t i = 1; i < active.size(); ++i) {
            const double above = active[i]->at(y).x - active[i - 1]->at(y).x;
            const double below = active[i]->at(limit).x - active[i - 1]->at(limit).x;
            if (above * below >= 0) continue;
            const double meeting = y + (limit - y) * above / (above - below);
            if (meeting > y + least_step) crossing = std::min(crossing, meeting);
        }
        if (crossing >= limit - least_step) return limit;
        limit = crossing;
    }
}

}  // namespace

std::vector<Triangle> triangulate(std::span<const std::vector<Vec2>> paths) {
    std::vector<SweptEdge> edges;
    for (const std::vector<Vec2>& path : paths) {
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Vec2 a = path[i];
            const Vec2 b = path[(i + 1) % path.size()];
            if (a.y < b.y) edges.push_back({a, b});
            if (b.y < a.y) edges.push_back({b, a});
        }
    }
    std::sort(edges.begin(), edges.end(),
              [](const SweptEdge& a, const SweptEdge& b) { return a.top.y < b.top.y; });

    std::vector<Triangle> triangles;
    std::vector<SweptEdge*> active;
    std::size_t work = 0;
    auto next = edges.begin();
    for (double y = edges.empty() ? 0 : next->top.y; next != edges.end() || !active.empty();) {
        std::erase_if(active, [&](SweptEdge* edge) {
            if (edge->bottom.y <= y) set_partner(*edge, nullptr, y, triangles);
            return edge->bottom.y <= y;
        });
        for (; next != edges.end() && next->top.y <= y; ++next) active.push_back(&*next);
        double limit = next != edges.end() ? next->top.y : std::numeric_limits<double>::max();
        for (const SweptEdge* edge : active) limit = std::min(limit, edge->bottom.y);
        limit = order_edges(active, y, limit, work);
        for (std::size_t i = 0; i + 1 < active.size(); i += 2) {
            set_partner(*active[i], active[i + 1], y, triangles);
            set_partner(*active[i + 1], nullptr, y, triangles);
        }
        y = limit;
    }
    return triangles;
}

}  // namespace sw
