#pragma once

#include <cstdint>

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;

/// Flies an entity along the course of a line, starting from wherever the entity is. So one line
/// serves a whole formation, and adds to any other motion, such as `RidesScroll`.
struct FlightPath {
    enum class AtEnd : std::uint8_t { fly_on, stop, repeat, turn_back };

    Polyline path;
    double speed = 160;        ///< px/s.
    double delay_seconds = 0;  ///< Counts down before it sets out.
    bool smooth = true;        ///< It curves through the line's points.
    AtEnd at_end = AtEnd::fly_on;

    Vec2 heading;      ///< Of its latest step, at length 1.
    int leg = 0;       ///< It is on its way from this point to the next.
    double along = 0;  ///< From 0 to 1.
    bool returning = false;
    bool ended = false;

    void fields(Fields& list) {
        list("path", path);
        list("speed", speed);
        list("delay_seconds", delay_seconds);
        list("smooth", smooth);
        list("at_end", at_end, {"fly_on", "stop", "repeat", "turn_back"});
        list("heading", heading);
        list("leg", leg);
        list("along", along);
        list("returning", returning);
        list("ended", ended);
    }
};

/// Sent to a flier each time that it reaches an end of its path.
struct FlightEnded {};

/// Moves each entity that has a `FlightPath`, in `Phase::move`.
void add_flight_paths(Rules& rules);

}  // namespace sw
