#include "collision/patches.hpp"

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

#include "core/chunk_window.hpp"

namespace sw {
namespace {

/// An area with no more edges than this is cheap to trace, however large it is.
constexpr std::size_t few_edges = 256;

/// False only if the edge has no point in `area`.
bool may_enter(const GroundFigure::Edge& edge, Box area) {
    const Vec2 along = edge.to - edge.from;
    const Vec2 half = area.size() / 2 + Vec2{1, 1};
    const double reach = std::abs(along.x) * half.y + std::abs(along.y) * half.x;
    return touches(edge.bounds(), area) &&
           std::abs(cross(along, area.center() - edge.from)) <= reach;
}

}  // namespace

LineIndex::Patches::Patches(std::span<const Outline> outlines, double side,
                            const FigureSource* more)
    : more_(more), side_(side), per_pixel_(1 / side) {
    if (!(side >= 1 && std::isfinite(side))) {
        throw Error(fmt::format("a line index needs patches of 1 pixel or more, not {}", side));
    }
    figures_.reserve(outlines.size());
    for (const Outline& outline : outlines) {
        if (figures_.emplace_back(outline).edges().empty()) figures_.pop_back();
    }
    const auto bounds_of = [](const GroundFigure& figure) { return figure.bounds(); };
    sort_for_tree(figures_.begin(), figures_.end(), bounds_of);
    tree_.build(figures_, bounds_of);
    measure();

    const std::size_t edges =
        most_edges_in(extent_, few_edges) + (more != nullptr ? more->most_edges(side + 1) : 0);
    tracer_.reserve(edges);
    pieces_.reserve(edges + figures_.size());
    most_runs_ =
        static_cast<std::size_t>(std::clamp<std::int64_t>(extent_.area(), 1 << 10, 1 << 16));
    runs_.reserve(most_runs_);
    lines_.reserve(4 * (most_runs_ + edges));
}

void LineIndex::Patches::measure() {
    const Box bounds = merged(tree_.bounds(), more_ != nullptr ? more_->bounds() : Box::none());
    extent_ = bounds.empty() ? Rect{} : under(bounds);
}

Box LineIndex::Patches::area_of(Rect patches) const {
    return {to_box(patches).min * side_, to_box(patches).max * side_};
}

/// At least as many as the fixed shapes have in `area`.
std::size_t LineIndex::Patches::edges_near(Box area) const {
    std::size_t count = 0;
    tree_.for_each_near(area, [&](std::size_t i) {
        const GroundFigure& figure = figures_[i];
        if (area.contains(figure.bounds().min) && area.contains(figure.bounds().max)) {
            count += figure.edges().size();
            return;
        }
        figure.tree().for_each_near(area, [&](std::size_t edge) {
            if (touches(figure.edges()[edge].bounds(), area)) ++count;
        });
    });
    return count;
}

bool LineIndex::Patches::may_have_lines(Rect patches) const {
    if (patches.empty()) return false;
    const Box area = area_of(patches).grown(2 * Tracer::margin);
    if (more_ != nullptr && more_->may_reach(area)) return true;
    return tree_.any_near(area, [&](std::size_t i) {
        const GroundFigure& figure = figures_[i];
        return figure.tree().any_near(
            area, [&](std::size_t edge) { return may_enter(figure.edges()[edge], area); });
    });
}

/// The edges of the most crowded of those patches, or `known` if that is more.
std::size_t LineIndex::Patches::most_edges_in(Rect patches, std::size_t known) const {
    const std::size_t count = edges_near(area_of(patches).grown(Tracer::margin));
    // Room that is never used costs nothing, so there is no need to look very closely.
    if (count <= 16 * few_edges || count <= known || patches.area() <= 1) {
        return std::max(count, known);
    }
    for (const Rect half : halves_of(patches)) known = most_edges_in(half, known);
    return known;
}

std::span<const Line> LineIndex::Patches::trace(Rect patches) {
    const Box area = area_of(patches).grown(Tracer::margin);
    pieces_.clear();
    tree_.for_each_near(area, [&](std::size_t i) {
        const GroundFigure& figure = figures_[i];
        if (!touches(figure.bounds(), area)) return;
        pieces_.push_back({&figure, {}, figure.bounds(), figure.matter()});
    });
    if (more_ != nullptr && more_->may_reach(area)) more_->gather(area, pieces_);
    return tracer_.trace(area_of(patches), pieces_);
}

std::span<const Line> LineIndex::Patches::fill(Point patch) {
    const std::span<const Line> traced = trace({patch.x, patch.y, 1, 1});
    if (runs_.size() == most_runs_ || lines_.size() + traced.size() > lines_.capacity()) {
        runs_.clear();
        lines_.clear();
    }
    runs_.obtain(patch) = {static_cast<std::uint32_t>(lines_.size()),
                           static_cast<std::uint32_t>(traced.size())};
    lines_.insert(lines_.end(), traced.begin(), traced.end());
    return traced;
}

bool LineIndex::Patches::covers(Vec2 point, Matter matter) const {
    bool covered = more_ != nullptr && more_->covers(point, matter);
    tree_.for_each_near({point, point}, [&](std::size_t i) {
        covered = covered || (figures_[i].matter() == matter && figures_[i].contains(point));
    });
    return covered;
}

void LineIndex::Patches::refresh(Box area) {
    measure();
    if (area.empty()) return;
    const Rect patches = under(area);
    if (patches.area() > static_cast<std::int64_t>(most_runs_)) {
        runs_.clear();
        lines_.clear();
        return;
    }
    for (int y = patches.y; y < patches.bottom(); ++y) {
        for (int x = patches.x; x < patches.right(); ++x) runs_.erase({x, y});
    }
}

void LineIndex::Patches::trace_all(Rect patches, std::vector<Line>& lines) {
    const Box area = area_of(patches).grown(Tracer::margin);
    const bool has_tiles = more_ != nullptr && more_->may_reach(area);
    if (patches.area() > 1 && (has_tiles || edges_near(area) > few_edges)) {
        for (const Rect half : halves_of(patches)) trace_all(half, lines);
        return;
    }
    const std::span<const Line> traced = trace(patches);
    lines.insert(lines.end(), traced.begin(), traced.end());
}

std::vector<Line> LineIndex::Patches::all_lines() {
    std::vector<Line> lines;
    if (!extent_.empty()) trace_all(extent_, lines);
    merge_lines(lines);
    return lines;
}

std::size_t LineIndex::Patches::edge_count() const {
    std::size_t count = more_ != nullptr ? more_->edge_count() : 0;
    for (const GroundFigure& figure : figures_) count += figure.edges().size();
    return count;
}

}  // namespace sw
