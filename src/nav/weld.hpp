#pragma once

#include "nav/exact.hpp"

namespace sw::nav {

/// The loops of one drawn shape.
using Patch = std::vector<Loop>;

/// Closes cracks up to `tolerance` wide between different patches, and drops the edges that they
/// share. Elsewhere the loops that result wind round each point as often as the patches did.
[[nodiscard]] std::vector<Loop> weld(const std::vector<Patch>& patches, double tolerance);

}  // namespace sw::nav
