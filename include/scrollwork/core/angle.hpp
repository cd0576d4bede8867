// Trigonometry that gives the same bits on every machine, which the C library's does not.
// Angles are degrees, clockwise on the screen from the +x axis, as in Tiled.
#pragma once

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// The unit vector (cos, sin) at an angle. Exact at quarter turns.
[[nodiscard]] Vec2 direction(double degrees);

/// The angle of `v`, in (-180, 180]; 0 for the zero vector.
[[nodiscard]] double angle_of(Vec2 v);

/// `v` turned clockwise.
[[nodiscard]] Vec2 rotated(Vec2 v, double degrees);

}  // namespace sw
