// As much of three dimensions as bones need. Even a flat figure's bones turn through all three.
#pragma once

#include <array>
#include <cmath>

namespace sw::animation {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double by) { return {a.x * by, a.y * by, a.z * by}; }
};

/// An affine map of space.
struct Affine {
    Vec3 x_axis{1, 0, 0};
    Vec3 y_axis{0, 1, 0};
    Vec3 z_axis{0, 0, 1};
    Vec3 origin;

    [[nodiscard]] constexpr Vec3 linear(Vec3 v) const {
        return x_axis * v.x + y_axis * v.y + z_axis * v.z;
    }
    [[nodiscard]] constexpr Vec3 operator()(Vec3 p) const { return linear(p) + origin; }
    /// `inner` first, then `outer`.
    friend constexpr Affine operator*(const Affine& outer, const Affine& inner) {
        return {outer.linear(inner.x_axis), outer.linear(inner.y_axis), outer.linear(inner.z_axis),
                outer(inner.origin)};
    }
};

/// A translation or a scale in its first three numbers, or a quaternion as x, y, z and w.
using Vec4 = std::array<double, 4>;

[[nodiscard]] constexpr double dot(const Vec4& a, const Vec4& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

[[nodiscard]] constexpr Vec4 weighted_sum(const Vec4& a, double of_a, const Vec4& b, double of_b) {
    return {a[0] * of_a + b[0] * of_b, a[1] * of_a + b[1] * of_b, a[2] * of_a + b[2] * of_b,
            a[3] * of_a + b[3] * of_b};
}

[[nodiscard]] inline Vec4 unit_quaternion(const Vec4& q) {
    const double size = std::sqrt(dot(q, q));
    return size > 1e-12 ? weighted_sum(q, 1 / size, {}, 0) : Vec4{0, 0, 0, 1};
}

/// Turns evenly from `a` to `b`, the short way round.
[[nodiscard]] inline Vec4 slerp(const Vec4& a, const Vec4& b, double fraction) {
    const double cosine = std::abs(dot(a, b));
    const double side = dot(a, b) < 0 ? -1 : 1;
    if (cosine > 0.9995) return unit_quaternion(weighted_sum(a, 1 - fraction, b, side * fraction));
    const double angle = std::acos(cosine);
    return unit_quaternion(
        weighted_sum(a, std::sin((1 - fraction) * angle), b, side * std::sin(fraction * angle)));
}

enum Channel { translation, rotation, scale, channel_count };

/// Where a bone is in its parent, by channel.
using BonePose = std::array<Vec4, channel_count>;

inline constexpr BonePose neutral_pose{{{0, 0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1, 0}}};

[[nodiscard]] constexpr Affine to_affine(const BonePose& pose) {
    const auto& [x, y, z, w] = pose[rotation];
    const Vec4& by = pose[scale];
    return {Vec3{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)} * by[0],
            Vec3{2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)} * by[1],
            Vec3{2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)} * by[2],
            {pose[translation][0], pose[translation][1], pose[translation][2]}};
}

}  // namespace sw::animation
