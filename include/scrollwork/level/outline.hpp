// Objects as lists of points. Curves are followed to within 0.1 pixel, and a closed path does not
// repeat its first point.
#pragma once

#include <vector>

#include "scrollwork/level/level.hpp"

namespace sw {

/// Where an object lies in the world. A tile object gives the corners of its picture, clockwise
/// from the top left, and so does an image. A point, a text, and a box with no size give their one
/// point. Closed paths are filled even-odd, and the first is the largest.
[[nodiscard]] std::vector<std::vector<Vec2>> object_paths(const Level& level, const Object& object,
                                                          Vec2 layer_offset);

/// One of a tile's collision shapes, from the top left corner of the tile's picture.
[[nodiscard]] std::vector<Vec2> shape_path(const Object& shape);

/// Whether its paths enclose an area, rather than being lines or single points.
[[nodiscard]] bool is_closed(const Object& object);

}  // namespace sw
