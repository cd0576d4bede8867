#pragma once

#include <array>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Cuts across the longer side.
[[nodiscard]] constexpr std::array<Rect, 2> halves_of(Rect rect) {
    Rect first = rect;
    Rect second = rect;
    if (rect.width > rect.height) {
        first.width /= 2;
        second.x += first.width;
        second.width -= first.width;
    } else {
        first.height /= 2;
        second.y += first.height;
        second.height -= first.height;
    }
    return {first, second};
}

/// The chunks, each `chunk_size` large, that `area` touches.
[[nodiscard]] inline Rect chunks_touching(Box area, Vec2 chunk_size) {
    if (area.empty()) return {};
    const Point first = floor_to_point(area.min / chunk_size);
    const Point last = floor_to_point(area.max / chunk_size);
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

/// Calls `visit(Point)` in reading order for what is in `area` but not in `except`, at the cost of
/// those places and of `area`'s height alone.
template <class Visit>
void for_each_point(Rect area, Rect except, Visit&& visit) {
    const Rect hole = intersection(area, except);
    for (int y = area.y; y < area.bottom(); ++y) {
        const bool crosses_hole = y >= hole.y && y < hole.bottom();
        for (int x = area.x; x < (crosses_hole ? hole.x : area.right()); ++x) visit(Point{x, y});
        if (!crosses_hole) continue;
        for (int x = hole.right(); x < area.right(); ++x) visit(Point{x, y});
    }
}

template <class Visit>
void for_each_point(Rect area, Visit&& visit) {
    for_each_point(area, Rect{}, visit);
}

/// A moving window over a grid of chunks that reports which chunks enter and leave it.
class ChunkWindow {
public:
    [[nodiscard]] Rect area() const { return area_; }

    /// Calls `leave(Point)` for each chunk left behind, then `enter(Point)` for each new one.
    /// Returns whether the window changed.
    template <class Enter, class Leave>
    bool move_to(Rect area, Enter&& enter, Leave&& leave) {
        if (area == area_) return false;
        const Rect before = area_;
        area_ = area;
        for_each_point(before, area, leave);
        for_each_point(area, before, enter);
        return true;
    }

private:
    Rect area_;
};

}  // namespace sw
