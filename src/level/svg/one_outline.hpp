#pragma once

#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw::svg {

/// The area that closed `paths` fill even-odd, as one outline for each piece. An outline reaches
/// each of its holes along a slit of no width, which runs through the filled area.
[[nodiscard]] std::vector<std::vector<Vec2>> without_holes(std::vector<std::vector<Vec2>> paths);

}  // namespace sw::svg
