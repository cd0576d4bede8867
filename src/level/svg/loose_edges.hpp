#pragma once

#include <array>
#include <span>
#include <vector>

#include "level/svg/pen.hpp"

namespace sw::svg {

using Edge = std::array<Vec2, 2>;

/// The rings that edges make, in whatever order and direction they come; none unless all close up.
/// Ends count as meeting within `gap`, or within a third of the shortest edge if that is less.
[[nodiscard]] std::vector<Path> join_edges(std::span<const Edge> edges, double gap);

}  // namespace sw::svg
