#pragma once

#include <span>

#include "scrollwork/kit/trigger.hpp"

#include "kit/bodies.hpp"

namespace sw {

template <class Visit>
void each_box_edge(Box box, Visit visit) {
    visit(box.min, Vec2{box.max.x, box.min.y});
    visit(Vec2{box.max.x, box.min.y}, box.max);
    visit(box.max, Vec2{box.min.x, box.max.y});
    visit(Vec2{box.min.x, box.max.y}, box.min);
}

/// Where one trigger lies now.
class TriggerArea {
public:
    TriggerArea(const Stage& stage, Entity entity, const Trigger& trigger)
        : stage_(stage),
          layer_(trigger.tile_layer),
          points_(stage.world().points(trigger.shape)),
          shift_(stage.world().get<Placement>(entity).position - trigger.drawn_at),
          body_(stage.box_of(entity)) {}

    [[nodiscard]] Box bounds() const {
        if (is_tiles()) return Box::around({}, {2e9, 2e9});
        Box box = points_.empty() ? body_ : Box::none();
        for (const Vec2 point : points_) box = merged(box, point + shift_);
        return box;
    }

    /// Calls `visit(from, to)` for at least those in `area`. False if the shape is an open line.
    template <class Visit>
    bool each_edge(Box area, Visit visit) const {
        if (is_tiles()) {
            each_cell(area, [&](Box cell) { each_box_edge(cell, visit); });
            return true;
        }
        if (points_.empty()) each_box_edge(body_, visit);
        // A shape with holes is several closed paths, one after the other.
        std::size_t start = 0;
        for (std::size_t i = 1; i < points_.size(); ++i) {
            visit(points_[i - 1] + shift_, points_[i] + shift_);
            if (points_[i] == points_[start]) start = ++i;
        }
        return start == points_.size();
    }

    [[nodiscard]] bool holds(Box box) const {
        const Vec2 middle = box.center();
        bool cut = false;
        bool inside = false;
        const bool closed = each_edge(box, [&](Vec2 from, Vec2 to) {
            const Line line = Line::between(from, to);
            cut = cut || crosses(line, box);
            inside ^= (from.y > middle.y) != (to.y > middle.y) &&
                      (cross(from - middle, to - middle) < 0) == (to.y > middle.y);
        });
        return cut || (inside && closed);
    }

    /// Whether a box that went along `step` passed through it.
    [[nodiscard]] bool is_crossed(Box box, Vec2 step) const {
        bool met = false;
        each_edge(merged(box, box + step), [&](Vec2 from, Vec2 to) {
            met = met || sweep(Line::between(from, to), box, step) ||
                  sweep(Line::between(to, from), box, step);
        });
        return met;
    }

private:
    [[nodiscard]] bool is_tiles() const {
        return static_cast<std::size_t>(layer_) < stage_.layers().size();
    }

    template <class Visit>
    void each_cell(Box area, Visit visit) const {
        const Grid& grid = stage_.level().grid;
        const Vec2 offset = stage_.layers()[layer_].look.offset;
        const Vec2 size = to_vec(grid.tile_size);
        const Rect cells = grid.cells_with_origin_in((area + -offset).grown(size));
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (stage_.tile(layer_, {x, y}).empty()) continue;
                visit(Box::at(grid.tile_origin({x, y}) + offset - Vec2{0, size.y}, size));
            }
        }
    }

    const Stage& stage_;
    int layer_;
    std::span<const Vec2> points_;
    Vec2 shift_;
    Box body_;
};

}  // namespace sw
