// One directed line, and what meets it.
#pragma once

#include <optional>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Overlaps no deeper than this count as touching, and points stop this far short of a line. So a
/// body fits a gap of its own size, and rounding never carries it through a wall.
inline constexpr double contact_skin = 1.0 / 1024;

/// A piece of surface. It stops what comes at its front, and lets out what is behind it.
struct Line {
    Vec2 from;
    Vec2 to;
    Vec2 normal;            ///< Out of its front: up, on a line that runs to the right.
    bool one_way = false;   ///< It only holds up what comes from above.
    bool rises_on = false;  ///< A one-way slope goes on from its upper end, so that is no ledge.

    [[nodiscard]] static Line between(Vec2 start, Vec2 end, bool is_one_way = false) {
        return {start, end, normalized({end.y - start.y, start.x - end.x}), is_one_way};
    }

    friend constexpr bool operator==(const Line&, const Line&) = default;
    [[nodiscard]] constexpr Box bounds() const { return merged(Box{from, from}, to); }
    /// The unit vector from `from` towards `to`.
    [[nodiscard]] constexpr Vec2 tangent() const { return {-normal.y, normal.x}; }
};

/// Where a moving thing first meets the ground.
struct Hit {
    double fraction = 0;  ///< Of the step, in [0, 1].
    Vec2 normal;
    bool one_way = false;
    Vec2 smooth_normal;  ///< On ground made of pixels, that of the slope which their steps form.

    friend constexpr bool operator==(const Hit&, const Hit&) = default;
};

/// The earlier of two hits. Ties go to the flatter floor and then to the solid one, so the order
/// in which lines are tried never matters.
[[nodiscard]] std::optional<Hit> earlier(const std::optional<Hit>& a, const std::optional<Hit>& b);

/// Moves a box, which may be a point, along `step`. A line that it already crosses lets it go.
[[nodiscard]] std::optional<Hit> sweep(const Line& line, Box box, Vec2 step);
/// The same for a circle.
[[nodiscard]] std::optional<Hit> sweep(const Line& line, Circle circle, Vec2 step);
/// Exactly where the ray from `from` to `from + step` enters the line's front.
[[nodiscard]] std::optional<Hit> raycast(const Line& line, Vec2 from, Vec2 step);

/// Whether the line passes through the box, deeper than `contact_skin`.
[[nodiscard]] bool crosses(const Line& line, Box box);
/// The same for a circle.
[[nodiscard]] bool crosses(const Line& line, Circle circle);

/// Joins lines that face the same way along one straight line and meet or overlap. The result is
/// in an order that does not depend on the given one. Allocates nothing.
void merge_lines(std::vector<Line>& lines);

}  // namespace sw
