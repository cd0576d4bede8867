#pragma once

#include <cstdint>

namespace sw {

/// How a tween moves: steadily, starting slowly, ending slowly, both, or overshooting at the end.
enum class Ease : std::uint8_t { linear, in, out, in_out, back };

/// How far along it is after `fraction` of its time: 0 at 0, and 1 at 1.
[[nodiscard]] constexpr double eased(Ease ease, double fraction) {
    const double left = 1 - fraction;
    switch (ease) {
        case Ease::linear: break;
        case Ease::in: return fraction * fraction;
        case Ease::out: return 1 - left * left;
        case Ease::in_out: return fraction * fraction * (3 - 2 * fraction);
        case Ease::back: return 1 - left * left * (3 * left - 2);
    }
    return fraction;
}

}  // namespace sw
