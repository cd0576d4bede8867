#pragma once

#include <string_view>

#include "level/svg/pen.hpp"

namespace sw::svg {

/// Follows the `d` of a path. Errors carry no place.
void trace_path_data(Pen& pen, std::string_view data);

/// Follows the `points` of a polyline or a polygon.
void trace_points(Pen& pen, std::string_view points, bool closed);

}  // namespace sw::svg
