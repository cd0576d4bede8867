#pragma once

namespace sw {

/// Seconds from some fixed moment. It never goes back. The simulation must not use it.
[[nodiscard]] double clock_seconds();

void sleep_seconds(double seconds);

}  // namespace sw
