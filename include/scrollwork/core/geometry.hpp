// Points, boxes and affine transforms. World units are pixels, and y points down.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace sw {

/// A position or a displacement.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator*(double k, Vec2 a) { return a * k; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
    /// Multiplies and divides axis by axis.
    friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
    constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
    constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
    constexpr Vec2& operator*=(double k) { return *this = *this * k; }
};

[[nodiscard]] constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies clockwise from `a` on the screen.
[[nodiscard]] constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

[[nodiscard]] inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

[[nodiscard]] inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

/// `v` at length 1, or zero if it is zero.
[[nodiscard]] inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec2{};
}

[[nodiscard]] constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction) {
    return from + (to - from) * fraction;
}

/// Whole coordinates or a whole size: of pixels, cells or chunks.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int k) { return {a.x * k, a.y * k}; }
};

[[nodiscard]] constexpr Vec2 to_vec(Point p) {
    return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

/// Rounds down. Values beyond 2^29 either way stop there, so that sums cannot overflow; NaN is 0.
[[nodiscard]] inline int floor_to_int(double value) {
    constexpr double limit = 1 << 29;
    if (!(std::abs(value) < limit)) return value > 0 ? 1 << 29 : value < 0 ? -(1 << 29) : 0;
    const int whole = static_cast<int>(value);
    return whole - (whole > value ? 1 : 0);
}

[[nodiscard]] inline Point floor_to_point(Vec2 v) {
    return {floor_to_int(v.x), floor_to_int(v.y)};
}

/// Division that rounds down, by a positive `divisor`.
[[nodiscard]] constexpr int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The remainder of `floor_div`: never negative.
[[nodiscard]] constexpr int floor_mod(int value, int divisor) {
    return value % divisor + (value % divisor < 0 ? divisor : 0);
}

/// A block of pixels, cells or chunks. It excludes `right()` and `bottom()`.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Rect, Rect) = default;
    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Point size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr std::int64_t area() const {
        return empty() ? 0 : std::int64_t{width} * height;
    }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
};

/// What both cover; `Rect{}` if nothing.
[[nodiscard]] constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const Rect both{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
    return both.empty() ? Rect{} : both;
}

/// The smallest rectangle around both. An empty one adds nothing.
[[nodiscard]] constexpr Rect merged(Rect a, Rect b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// An upright box in the world.
struct Box {
    Vec2 min;
    Vec2 max;

    /// A box that holds nothing, and adds nothing when merged.
    [[nodiscard]] static constexpr Box none() {
        constexpr double far = std::numeric_limits<double>::infinity();
        return {{far, far}, {-far, -far}};
    }
    [[nodiscard]] static constexpr Box at(Vec2 corner, Vec2 size) {
        return {corner, corner + size};
    }
    [[nodiscard]] static constexpr Box around(Vec2 center, Vec2 size) {
        return {center - size / 2, center + size / 2};
    }

    friend constexpr bool operator==(Box, Box) = default;
    friend constexpr Box operator+(Box box, Vec2 step) { return {box.min + step, box.max + step}; }
    [[nodiscard]] constexpr Vec2 size() const { return max - min; }
    [[nodiscard]] constexpr Vec2 center() const { return (min + max) / 2; }
    [[nodiscard]] constexpr bool empty() const { return !(min.x <= max.x && min.y <= max.y); }
    [[nodiscard]] constexpr Box grown(Vec2 by) const { return {min - by, max + by}; }
    /// Edges count as inside.
    [[nodiscard]] constexpr bool contains(Vec2 p) const {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    /// The point of the box that is nearest to `p`, which keeps `p` inside it.
    [[nodiscard]] constexpr Vec2 nearest(Vec2 p) const {
        return {std::max(min.x, std::min(p.x, max.x)), std::max(min.y, std::min(p.y, max.y))};
    }
};

[[nodiscard]] constexpr Box to_box(Rect rect) {
    return Box::at(to_vec(rect.corner()), to_vec(rect.size()));
}

/// Whether they share any area. Boxes that only touch do not.
[[nodiscard]] constexpr bool overlaps(Box a, Box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/// Whether they overlap, or meet at an edge or a corner.
[[nodiscard]] constexpr bool touches(Box a, Box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// The smallest box around both.
[[nodiscard]] constexpr Box merged(Box a, Box b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

[[nodiscard]] constexpr Box merged(Box box, Vec2 point) {
    return merged(box, Box{point, point});
}

/// A disc.
struct Circle {
    Vec2 center;
    double radius = 0;

    [[nodiscard]] constexpr Box bounds() const {
        return Box{center, center}.grown({radius, radius});
    }
};

/// An affine map: `p` goes to `x_axis * p.x + y_axis * p.y + origin`.
struct Transform {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin;

    [[nodiscard]] static constexpr Transform translation(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
    [[nodiscard]] static constexpr Transform scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}, {}}; }
    /// Clockwise on the screen. Quarter turns are exact.
    [[nodiscard]] static Transform rotation(double degrees);

    friend constexpr bool operator==(const Transform&, const Transform&) = default;
    /// Maps a displacement, which `origin` does not affect.
    [[nodiscard]] constexpr Vec2 linear(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
    [[nodiscard]] constexpr Vec2 operator()(Vec2 p) const { return linear(p) + origin; }
    /// The upright box around the image of `box`.
    [[nodiscard]] Box operator()(Box box) const;
    /// Undoes this transform, which must not be flat.
    [[nodiscard]] Transform inverse() const;
    /// `inner` first, then `outer`.
    friend constexpr Transform operator*(const Transform& outer, const Transform& inner) {
        return {outer.linear(inner.x_axis), outer.linear(inner.y_axis), outer(inner.origin)};
    }
};

}  // namespace sw
