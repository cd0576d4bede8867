// A view that moves right by itself, one column of tiles at a time.
#pragma once

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;

/// How long a column takes to pass.
struct ScrollPace {
    double first_seconds = 0.30;
    double less_seconds = 0.003;  ///< Each column takes this much less than the one before.
    double least_seconds = 0.10;

    void fields(Fields& list) {
        list("first_seconds", first_seconds);
        list("less_seconds", less_seconds);
        list("least_seconds", least_seconds);
    }
};

/// On the blackboard. A game may change the first two members, and reads the rest.
struct AutoScroll {
    ScrollPace pace;
    bool running = true;

    int column = 0;       ///< The one at the left of the view: how many major ticks have passed.
    double fraction = 0;  ///< Of the way to the next major tick.
    double step = 0;      ///< Pixels that the view has moved in this tick.
    double progress = 0;  ///< From 0 to 1, where the view has reached the end of the level.

    /// How long the present column takes.
    [[nodiscard]] double column_seconds() const {
        return std::max(pace.first_seconds - column * pace.less_seconds, pace.least_seconds);
    }

    void fields(Fields& list) {
        list("pace", pace);
        list("running", running);
        list("column", column);
        list("fraction", fraction);
        list("step", step);
        list("progress", progress);
    }
};

/// Broadcast each time that a whole column has passed.
struct MajorTick {
    int column = 0;     ///< The one that is now at the left of the view.
    bool last = false;  ///< The view has reached the end of the level, and stops.
};

/// Has an entity carried along with the view, as a player's ship is.
struct RidesScroll {};

/// Scrolls every level, in `Phase::early`; the view follows the player only up and down. An object
/// sleeps until the column of its left edge enters, and is destroyed when it has left on the left.
/// Each start takes its pace from `pace`, if given, and then from the map's properties
/// `scroll_first_seconds`, `scroll_less_seconds` and `scroll_least_seconds`.
void add_auto_scroll(Rules& rules, const ScrollPace* pace = nullptr);

}  // namespace sw
