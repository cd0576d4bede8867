#include "nav/triangulation.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "scrollwork/core/random.hpp"

namespace sw::nav {
namespace {

/// Rounds of doubling size keep the flips few, and a Z curve in each keeps the walks short.
std::vector<Index> insertion_order(const std::vector<GridPoint>& points, Index count) {
    const GridPoint origin = points[count];
    const auto before = [&](Index a, Index b) {
        const int round_a = std::countr_zero(mix_bits(a));
        const int round_b = std::countr_zero(mix_bits(b));
        if (round_a != round_b) return round_a > round_b;
        const GridPoint p = points[a] - origin;
        const GridPoint q = points[b] - origin;
        const std::int64_t dx = p.x ^ q.x;
        const std::int64_t dy = p.y ^ q.y;
        return dx < dy && dx < (dx ^ dy) ? p.y < q.y : p.x < q.x;
    };
    std::vector<Index> order(count);
    std::iota(order.begin(), order.end(), Index{0});
    std::sort(order.begin(), order.end(), before);
    return order;
}

}  // namespace

Triangulation::Triangulation(const std::vector<Loop>& loops) {
    for (const Loop& loop : loops) points_.insert(points_.end(), loop.begin(), loop.end());
    if (points_.empty()) return;
    std::sort(points_.begin(), points_.end());
    points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
    const auto count = static_cast<Index>(points_.size());

    add_frame();
    for (const Index point : insertion_order(points_, count)) add_point(point);

    const auto number = [&](GridPoint point) {
        const auto found = std::lower_bound(points_.begin(), points_.begin() + count, point);
        return static_cast<Index>(found - points_.begin());
    };
    std::vector<Segment> pending;
    for (const Loop& loop : loops) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
            pending.push_back({number(loop[i]), number(loop[(i + 1) % loop.size()])});
        }
    }
    while (!pending.empty()) {
        const Segment segment = pending.back();
        pending.pop_back();
        if (segment.from != segment.to) add_rim(segment, pending);
    }
    suspects_.resize(sides_.size());
    std::iota(suspects_.begin(), suspects_.end(), Index{0});
    make_delaunay();
}

void Triangulation::add_frame() {
    const auto [top, bottom] = std::minmax_element(
        points_.begin(), points_.end(), [](GridPoint a, GridPoint b) { return a.y < b.y; });
    constexpr GridPoint margin{1 << 20, 1 << 20};
    const GridPoint low = GridPoint{points_.front().x, top->y} - margin;
    const GridPoint high = GridPoint{points_.back().x, bottom->y} + margin;
    const auto n = static_cast<Index>(points_.size());
    points_.insert(points_.end(), {low, {high.x, low.y}, high, {low.x, high.y}});
    leaving_.resize(points_.size());
    sides_ = {{n}, {n + 1}, {n + 2, 3}, {n, 2}, {n + 2}, {n + 3}};
}

void Triangulation::add_point(Index point) {
    // Walking towards the point cannot go in circles while the triangulation is Delaunay.
    const GridPoint at = points_[point];
    auto s = static_cast<Index>(sides_.size() - 1);
    for (int passed = 0; passed < 3; s = next(s), ++passed) {
        if (side(start(s), start(next(s)), at) < 0) {
            s = sides_[s].twin;
            passed = 0;
        }
    }

    // The sides round the hole that the point makes: one triangle, or two if it lies on a side.
    std::array hole{s, next(s), previous(s), none};
    for (const Index on : {s, next(s), previous(s)}) {
        const Index twin = sides_[on].twin;
        if (side(start(on), start(next(on)), at) == 0) {
            hole = {next(on), previous(on), next(twin), previous(twin)};
        }
    }
    const Index count = hole[3] == none ? 3 : 4;
    const auto fresh = static_cast<Index>(sides_.size());
    const std::array slots{hole[0] / 3 * 3, fresh, fresh + 3, hole[3] / 3 * 3};
    std::array<Side, 4> around;
    for (Index i = 0; i < count; ++i) around[i] = sides_[hole[i]];
    sides_.resize(fresh + 6);
    for (Index i = 0; i < count; ++i) {
        const Index after = (i + 1) % count;
        set_side(slots[i], around[i]);
        set_side(slots[i] + 1, {around[after].from, slots[after] + 2});
        set_side(slots[after] + 2, {point, slots[i] + 1});
        suspects_.push_back(slots[i]);
    }
    make_delaunay();
}

/// Makes the segment a rim as far as the first point on it, and leaves the rest for `later`.
void Triangulation::add_rim(Segment segment, std::vector<Segment>& later) {
    const GridPoint a = points_[segment.from];
    const GridPoint b = points_[segment.to];
    Index s = leaving_[segment.from];
    while (side(a, b, start(next(s))) > 0 || side(a, b, start(previous(s))) <= 0) {
        s = sides_[previous(s)].twin;
    }

    // `s` always starts right of the segment, or on it where the walk ends.
    std::vector<Segment> crossing;
    for (s = next(s); side(a, b, start(s)) != 0;) {
        if (sides_[s].rim) return untangle(segment, s, later);
        crossing.push_back(ends(s));
        const Index twin = sides_[s].twin;
        s = side(a, b, start(previous(twin))) > 0 ? next(twin) : previous(twin);
    }
    const Segment piece{segment.from, sides_[s].from};
    clear_way(piece, std::move(crossing));
    toggle_rim(find_side(piece));
    later.push_back({piece.to, segment.to});
}

/// Of two segments that cross, bends the one that has to move least. Only bends that leave shorter
/// pieces count, so that this ends; the end nearest to the crossing always gives one.
void Triangulation::untangle(Segment segment, Index crossed, std::vector<Segment>& later) {
    const std::array both{segment, ends(crossed)};
    double least = unreached;
    std::size_t bent = 0;
    Index through = 0;
    for (std::size_t i = 0; i < 2; ++i) {
        const GridPoint a = points_[both[i].from];
        const GridPoint b = points_[both[i].to];
        for (const Index end : {both[1 - i].from, both[1 - i].to}) {
            const GridPoint p = points_[end];
            const Wide longer = std::max(squared_distance(a, p), squared_distance(p, b));
            if (longer >= squared_distance(a, b) || distance_to_segment(a, b, p) >= least) continue;
            least = distance_to_segment(a, b, p);
            bent = i;
            through = end;
        }
    }
    if (bent == 1) {
        toggle_rim(crossed);
        later.push_back(segment);
    }
    later.push_back({both[bent].from, through});
    later.push_back({through, both[bent].to});
}

/// Flips the sides that cross a segment until none does. One of them can always be flipped.
void Triangulation::clear_way(Segment segment, std::vector<Segment> crossing) {
    const GridPoint a = points_[segment.from];
    const GridPoint b = points_[segment.to];
    while (!crossing.empty()) {
        std::size_t kept = 0;
        for (Segment line : crossing) {
            const Index s = find_side(line);
            const Segment other{sides_[previous(s)].from, sides_[previous(sides_[s].twin)].from};
            const GridPoint p = points_[other.from];
            const GridPoint q = points_[other.to];
            if (opposite(side(p, q, points_[line.from]), side(p, q, points_[line.to]))) {
                flip(s);
                if (!opposite(side(a, b, p), side(a, b, q))) continue;
                line = other;
            }
            crossing[kept++] = line;
        }
        crossing.resize(kept);
    }
}

void Triangulation::make_delaunay() {
    while (!suspects_.empty()) {
        const Index s = suspects_.back();
        suspects_.pop_back();
        const Index twin = sides_[s].twin;
        if (twin == none || sides_[s].rim) continue;
        if (in_circle(start(s), start(next(s)), start(previous(s)), start(previous(twin)))) {
            flip(s);
            suspects_.insert(suspects_.end(), {next(s), previous(s), next(twin), previous(twin)});
        }
    }
}

void Triangulation::set_side(Index s, Side side) {
    sides_[s] = side;
    leaving_[side.from] = s;
    if (side.twin != none) sides_[side.twin].twin = s;
}

/// Swaps a side for the other diagonal of the two triangles that share it.
void Triangulation::flip(Index s) {
    const Index t = sides_[s].twin;
    const std::array old{sides_[next(s)], sides_[previous(s)], sides_[next(t)],
                         sides_[previous(t)]};
    set_side(s, {old[3].from, t});
    set_side(next(s), old[1]);
    set_side(previous(s), old[2]);
    set_side(t, {old[1].from, s});
    set_side(next(t), old[3]);
    set_side(previous(t), old[0]);
}

void Triangulation::toggle_rim(Index s) {
    sides_[s].rim = !sides_[s].rim;
    sides_[sides_[s].twin].rim = sides_[s].rim;
}

/// Either twin of the side that joins two points.
Index Triangulation::find_side(Segment segment) const {
    // The frame's points come last, and are the only ones that cannot be circled.
    const auto [from, to] = std::minmax(segment.from, segment.to);
    Index s = leaving_[from];
    while (sides_[next(s)].from != to) s = sides_[previous(s)].twin;
    return s;
}

std::vector<bool> Triangulation::inside() const {
    std::vector<bool> inside(sides_.size() / 3);
    std::vector<bool> known(inside.size());
    std::vector<Index> pending;
    if (!sides_.empty()) pending.push_back(leaving_.back() / 3);
    while (!pending.empty()) {
        const Index triangle = pending.back();
        pending.pop_back();
        for (Index s = 3 * triangle; s < 3 * triangle + 3; ++s) {
            const Index twin = sides_[s].twin;
            if (twin == none || known[twin / 3]) continue;
            known[twin / 3] = true;
            inside[twin / 3] = inside[triangle] != sides_[s].rim;
            pending.push_back(twin / 3);
        }
    }
    return inside;
}

}  // namespace sw::nav
