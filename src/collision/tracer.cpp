#include "collision/tracer.hpp"

#include <algorithm>

namespace sw {
namespace {

/// Air is looked for this far from an edge. Nothing fits into a narrower crack.
constexpr double probe_distance = contact_skin / 64;
constexpr double shortest_line = 1e-7;
/// A one-way shape has no lines on sides steeper than 50 degrees, which would act as walls.
constexpr double least_upward = 0.64;

/// Narrows [first, last] to where `start + t * rate` lies in [low, high).
void clip_range(double start, double rate, double low, double high, double& first, double& last) {
    if (rate == 0) {
        if (start < low || start >= high) last = first;
        return;
    }
    first = std::max(first, ((rate > 0 ? low : high) - start) / rate);
    last = std::min(last, ((rate > 0 ? high : low) - start) / rate);
}

}  // namespace

void Tracer::reserve(std::size_t edges) {
    edges_.reserve(edges);
    cuts_.reserve(2 * edges + 2);
    lines_.reserve(4 * edges);
}

std::span<const Line> Tracer::trace(Box area, std::span<const Piece> pieces) {
    pieces_ = pieces;
    collect_edges(area.grown(margin));
    lines_.clear();
    for (const Edge& edge : edges_) {
        const Line& line = edge.line;
        cut(line, area);
        const double size = dot(line.to - line.from, line.tangent());
        const auto point_at = [&](double distance) {
            return distance == size ? line.to : line.from + line.tangent() * distance;
        };
        for (std::size_t i = 1; i < cuts_.size(); ++i) {
            if (cuts_[i] - cuts_[i - 1] < shortest_line) continue;
            const Vec2 from = point_at(cuts_[i - 1]);
            const Vec2 to = point_at(cuts_[i]);
            // Subtracting from zero makes no negative zeros, which would change hashes.
            add_side({from, to, line.normal + Vec2{}}, *edge.piece);
            add_side({to, from, Vec2{} - line.normal}, *edge.piece);
        }
    }
    merge_lines(lines_);
    return lines_;
}

void Tracer::collect_edges(Box area) {
    edges_.clear();
    for (const Piece& piece : pieces_) {
        const std::span<const GroundFigure::Edge> edges = piece.figure->edges();
        const auto add = [&](std::size_t i) {
            if (i < 32 && (piece.inner_edges >> i & 1) != 0) return;
            Line line{piece.to_world(edges[i].from), piece.to_world(edges[i].to)};
            if (!touches(line.bounds(), area)) return;
            // Taken before the move, so that copies of a tile agree to the bit wherever they are.
            const Vec2 run = piece.to_world.linear(edges[i].to - edges[i].from);
            line.normal = normalized({run.y, -run.x});
            edges_.push_back({line, line.bounds().grown(margin), &piece});
        };
        if (piece.to_world == Transform{}) {
            piece.figure->tree().for_each_near(area, add);
        } else {
            for (std::size_t i = 0; i < edges.size(); ++i) add(i);
        }
    }
}

/// Fills `cuts_` with the ends of the line's part in `area`, and where other edges meet that part.
void Tracer::cut(const Line& line, Box area) {
    cuts_.clear();
    const Vec2 tangent = line.tangent();
    double first = 0;
    double last = dot(line.to - line.from, tangent);
    clip_range(line.from.x, tangent.x, area.min.x, area.max.x, first, last);
    clip_range(line.from.y, tangent.y, area.min.y, area.max.y, first, last);
    if (!(first < last)) return;

    const auto cut_at = [&](double distance) {
        if (distance > first && distance < last) cuts_.push_back(distance);
    };
    const Box bounds = line.bounds();
    for (const Edge& other : edges_) {
        if (!touches(other.bounds, bounds)) continue;
        const Vec2 a = other.line.from - line.from;
        const Vec2 b = other.line.to - line.from;
        const double a_height = dot(a, line.normal);
        const double b_height = dot(b, line.normal);
        const bool a_touches = std::abs(a_height) <= 2 * probe_distance;
        const bool b_touches = std::abs(b_height) <= 2 * probe_distance;
        if (a_touches) cut_at(dot(a, tangent));
        if (b_touches) cut_at(dot(b, tangent));
        if (!(a_touches && b_touches) && a_height * b_height < 0) {
            cut_at(dot(lerp(a, b, a_height / (a_height - b_height)), tangent));
        }
    }
    cuts_.push_back(first);
    cuts_.push_back(last);
    std::sort(cuts_.begin(), cuts_.end());
}

void Tracer::add_side(Line side, const Piece& piece) {
    side.one_way = piece.matter != Matter::solid;
    if (side.one_way && side.normal.y > -least_upward) return;
    const Vec2 probe = lerp(side.from, side.to, 0.5) + side.normal * probe_distance;
    if (piece.contains(probe)) return;
    for (const Piece& other : pieces_) {
        // One-way shapes do not bury each other: each plank of a stack can be stood on.
        const bool buries = other.matter == Matter::solid ||
                            (other.matter == Matter::ladder && piece.matter == Matter::ladder);
        if (buries && other.contains(probe)) return;
    }
    if (side.one_way && side.normal.x != 0) {
        side.rises_on = rises_from(side.from.y < side.to.y ? side.from : side.to);
    }
    lines_.push_back(side);
}

bool Tracer::rises_from(Vec2 point) const {
    return std::any_of(edges_.begin(), edges_.end(), [&](const Edge& edge) {
        return edge.piece->matter != Matter::solid &&
               std::abs(edge.line.normal.y) >= least_upward &&
               edge.line.bounds().min.y < point.y - contact_skin &&
               crosses(edge.line, Circle{point});
    });
}

}  // namespace sw
