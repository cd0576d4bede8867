#pragma once

#include <array>
#include <span>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

using Triangle = std::array<Vec2, 3>;

/// Triangles that cover, without overlapping, what lies inside an odd number of the closed paths.
/// The paths may cross. Meant for filling: the triangles can be thin, and share no mesh.
/// Throws rather than spend minutes on a scribble.
[[nodiscard]] std::vector<Triangle> triangulate(std::span<const std::vector<Vec2>> paths);

}  // namespace sw
