// Only +, -, *, /, sqrt and fmod are used here: IEEE 754 fixes their results to the last bit.
#include "scrollwork/core/angle.hpp"

#include <cmath>
#include <numbers>

namespace sw {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// Taylor series of (cos, sin), good to the last bits for up to an eighth of a turn.
Vec2 small_direction(double radians) {
    const double square = radians * radians;
    double cosine = 1;
    double sine = 1;
    for (int n = 16; n > 0; n -= 2) {
        cosine = 1 - square * cosine * (1.0 / (n * (n - 1)));
        sine = 1 - square * sine * (1.0 / (n * (n + 1)));
    }
    return {cosine, sine * radians};
}

/// The arc tangent, in degrees, of a slope in [0, 1].
double small_angle(double slope) {
    if (slope == 1) return 45;
    // Halving the angle twice makes the series converge quickly.
    for (int i = 0; i < 2; ++i) slope /= 1 + std::sqrt(1 + slope * slope);
    double sum = 0;
    for (int n = 23; n > 0; n -= 2) sum = 1.0 / n - slope * slope * sum;
    return 4 * slope * sum / radians_per_degree;
}

}  // namespace

Vec2 direction(double degrees) {
    if (degrees == 0 || !std::isfinite(degrees)) return {1, 0};
    const double turned = std::fmod(degrees, 360);
    const int quarters = floor_to_int(turned / 90 + 0.5);
    const Vec2 v = small_direction((turned - quarters * 90) * radians_per_degree);
    switch (floor_mod(quarters, 4)) {
        case 0: return v;
        case 1: return {0 - v.y, v.x};
        case 2: return {0 - v.x, 0 - v.y};
        default: return {v.y, 0 - v.x};
    }
}

double angle_of(Vec2 v) {
    const double x = std::abs(v.x);
    const double y = std::abs(v.y);
    if (x == 0 && y == 0) return 0;
    double angle = y <= x ? small_angle(y / x) : 90 - small_angle(x / y);
    if (v.x < 0) angle = 180 - angle;
    return v.y < 0 ? -angle : angle;
}

Vec2 rotated(Vec2 v, double degrees) {
    return Transform::rotation(degrees).linear(v);
}

}  // namespace sw
