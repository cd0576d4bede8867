#pragma once

#include <cstdint>

#include "scrollwork/level/level.hpp"

namespace sw {

/// A hash of what in a level can change the simulation. It is the same wherever the level lies and
/// however its file is laid out or encoded. Images count by their sizes, not by their pixels.
[[nodiscard]] std::uint64_t level_fingerprint(const Level& level);

}  // namespace sw
