// Points on a fine integer grid, about which every question of "which side" has an exact answer.
// This module says "left" and "anticlockwise" for a positive cross product, as if y pointed up.
#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw::nav {

__extension__ using Wide = __int128;

using Index = std::uint32_t;
inline constexpr Index none = ~Index{0};

inline constexpr double units_per_pixel = 1024;
inline constexpr double unreached = std::numeric_limits<double>::infinity();

/// A position or a displacement in grid units. Positions stay within 2^35 either way.
struct GridPoint {
    std::int64_t x = 0;
    std::int64_t y = 0;

    friend constexpr auto operator<=>(GridPoint, GridPoint) = default;
    friend constexpr GridPoint operator+(GridPoint a, GridPoint b) {
        return {a.x + b.x, a.y + b.y};
    }
    friend constexpr GridPoint operator-(GridPoint a, GridPoint b) {
        return {a.x - b.x, a.y - b.y};
    }
};

/// A closed outline with its inside on the left.
using Loop = std::vector<GridPoint>;

[[nodiscard]] constexpr Vec2 to_units(GridPoint p) {
    return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

[[nodiscard]] constexpr Vec2 to_pixels(GridPoint p) {
    return to_units(p) / units_per_pixel;
}

[[nodiscard]] inline GridPoint round_to_grid(Vec2 units) {
    return {std::llround(units.x), std::llround(units.y)};
}

[[nodiscard]] inline double distance(GridPoint a, GridPoint b) {
    return length(to_units(b - a));
}

[[nodiscard]] constexpr Wide exact_cross(GridPoint a, GridPoint b) {
    return Wide{a.x} * b.y - Wide{a.y} * b.x;
}

[[nodiscard]] constexpr Wide exact_dot(GridPoint a, GridPoint b) {
    return Wide{a.x} * b.x + Wide{a.y} * b.y;
}

[[nodiscard]] constexpr Wide squared_distance(GridPoint a, GridPoint b) {
    return exact_dot(b - a, b - a);
}

/// Positive if `p` is left of the line from `a` to `b`, and zero if it is on it.
[[nodiscard]] constexpr Wide side(GridPoint a, GridPoint b, GridPoint p) {
    return exact_cross(b - a, p - a);
}

/// Whether one is positive and the other negative.
[[nodiscard]] constexpr bool opposite(Wide a, Wide b) {
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

/// Whether `p` is strictly inside the circle through `a`, `b` and `c`, which run anticlockwise.
[[nodiscard]] constexpr bool in_circle(GridPoint a, GridPoint b, GridPoint c, GridPoint p) {
    // The determinant needs up to 150 bits, so it is summed in a high and a low part.
    constexpr int split = 36;
    constexpr Wide mask = (Wide{1} << split) - 1;
    Wide high = 0;
    Wide low = 0;
    const auto add = [&](Wide lift, Wide area) {
        high += (lift >> split) * area;
        low += (lift & mask) * area;
    };
    add(squared_distance(p, a), side(p, b, c));
    add(squared_distance(p, b), side(p, c, a));
    add(squared_distance(p, c), side(p, a, b));
    high += low >> split;
    return high > 0 || (high == 0 && (low & mask) != 0);
}

/// The point of the segment from `a` to `b` that is nearest to `p`.
[[nodiscard]] inline Vec2 nearest_on_segment(Vec2 a, Vec2 b, Vec2 p) {
    return lerp(a, b, std::clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0));
}

/// How far `p` is from the segment between two different points.
[[nodiscard]] inline double distance_to_segment(GridPoint a, GridPoint b, GridPoint p) {
    return length(nearest_on_segment(to_units(a - p), to_units(b - p), {}));
}

}  // namespace sw::nav
