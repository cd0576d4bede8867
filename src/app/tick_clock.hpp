#pragma once

#include <algorithm>

#include "scrollwork/core/tick.hpp"

namespace sw {

/// Turns real time into whole ticks, and the fraction of one that is left.
class TickClock {
public:
    /// After a longer stall the game slows down instead of racing to catch up.
    static constexpr double longest_frame_seconds = 0.25;

    /// How many ticks are due after `seconds` more.
    int advance(double seconds) {
        owed_ += (seconds > 0 ? std::min(seconds, longest_frame_seconds) : 0) * ticks_per_second;
        const int due = static_cast<int>(owed_ + 1e-9);
        owed_ -= due;
        return due;
    }
    /// How far a frame lies from the tick before the last to the last.
    [[nodiscard]] double fraction() const { return std::max(owed_, 0.0); }

private:
    double owed_ = 0;
};

}  // namespace sw
