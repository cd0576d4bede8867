#pragma once

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// The simulation always steps at this rate, whatever the display does.
inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

/// The nearest whole number of ticks to a time.
[[nodiscard]] inline int to_ticks(double seconds) {
    return floor_to_int(seconds * ticks_per_second + 0.5);
}

}  // namespace sw
