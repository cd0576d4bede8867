#pragma once

namespace sw {

/// The simulation always steps at this rate, whatever the display does.
inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

}  // namespace sw
