#pragma once

#include "scrollwork/core/geometry.hpp"
#include "scrollwork/core/tick.hpp"

namespace frontier {

/// Designers give seconds, and the rules count ticks.
[[nodiscard]] inline int to_ticks(double seconds) {
    return sw::floor_to_int(seconds * sw::ticks_per_second + 0.5);
}

}  // namespace frontier
