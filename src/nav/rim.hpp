#pragma once

#include "scrollwork/nav/mesh.hpp"

#include "nav/exact.hpp"

namespace sw::nav {

/// The outlines of the ground that a plan leaves free. Rounding may make them cross very slightly.
[[nodiscard]] std::vector<Loop> free_rim(const NavPlan& plan);

}  // namespace sw::nav
