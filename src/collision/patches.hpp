#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "collision/tracer.hpp"
#include "core/chunk_grid.hpp"

namespace sw {

/// The shapes of a `LineIndex`, and the cache of their lines. A patch's lines depend on nothing
/// but the shapes as they are now, so what is in the cache never shows in an answer.
class LineIndex::Patches {
public:
    Patches(std::span<const Outline> outlines, double side, const FigureSource* more);

    [[nodiscard]] double side() const { return side_; }
    /// The patches that meet `area` and may have lines.
    [[nodiscard]] Rect around(Box area) const { return intersection(under(area), extent_); }
    /// False only if none of them has a line. It is quick for any number of them.
    [[nodiscard]] bool may_have_lines(Rect patches) const;
    /// They last until the next call.
    [[nodiscard]] std::span<const Line> lines_of(Point patch) {
        const Run* run = runs_.find(patch);
        return run != nullptr ? std::span(lines_).subspan(run->first, run->count) : fill(patch);
    }
    [[nodiscard]] bool covers(Vec2 point, Matter matter) const;
    void refresh(Box area);

    [[nodiscard]] std::vector<Line> all_lines();
    [[nodiscard]] std::size_t edge_count() const;

private:
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    [[nodiscard]] Rect under(Box area) const {
        const Point first = floor_to_point((area.min - 2 * Tracer::margin) * per_pixel_);
        const Point last = floor_to_point((area.max + 2 * Tracer::margin) * per_pixel_);
        return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    }
    [[nodiscard]] Box area_of(Rect patches) const;
    [[nodiscard]] std::size_t edges_near(Box area) const;
    [[nodiscard]] std::size_t most_edges_in(Rect patches, std::size_t known) const;
    std::span<const Line> trace(Rect patches);
    std::span<const Line> fill(Point patch);
    void trace_all(Rect patches, std::vector<Line>& lines);
    void measure();

    std::vector<GroundFigure> figures_;
    BoxTree tree_;
    const FigureSource* more_;
    double side_;
    double per_pixel_;
    Rect extent_;

    Tracer tracer_;
    std::vector<Piece> pieces_;
    ChunkGrid<Run> runs_;
    std::size_t most_runs_ = 0;
    std::vector<Line> lines_;
};

}  // namespace sw
