#pragma once

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/sight.hpp"

namespace sw {

/// How far it sees that way if nothing blocks it.
[[nodiscard]] inline double range_towards(const Sight& sight, Vec2 way) {
    const bool in_arc = sight.arc >= 360 || dot(normalized(sight.facing), way) >=
                                                direction(sight.arc / 2).x * length(way);
    return in_arc ? std::max(sight.range, sight.near_range) : sight.near_range;
}

}  // namespace sw
