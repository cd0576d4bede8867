#pragma once

#include <array>

#include "scrollwork/stage/stage.hpp"

#include "tuning.hpp"

namespace frontier {

inline constexpr int party_size = 3;

/// One of the party, for as long as they stand.
struct Hero {
    int slot = 0;        ///< Among the portraits, from 0.
    sw::Vec2 station;    ///< Its place in a formation that faces right.
    double guard = 280;  ///< When it has no orders, it takes on foes that are this near.
    bool selected = true;
    sw::Entity ring;  ///< Lies at its feet while it is selected.

    void fields(sw::Fields& list) {
        list("slot", slot);
        list("station", station);
        list("guard", guard);
        list("selected", selected);
        list("ring", ring);
    }
};

/// Broadcast to choose who takes orders.
struct Select {
    static constexpr int everyone = -1;

    int slot = everyone;
};

/// Broadcast to send the selected heroes somewhere, in formation.
struct March {
    sw::Vec2 to;
};

/// Broadcast to set the selected heroes on a foe.
struct Attack {
    sw::Entity foe;
};

/// On the blackboard.
struct Party {
    std::array<sw::Entity, party_size> members{};  ///< By slot, the fallen too.
    sw::Vec2 center;                               ///< Of those who are selected.
    sw::Vec2 heading;                              ///< Theirs on average; zero while they stand.
    int selected = 0;

    /// Works out all but `members` from the heroes.
    void muster(sw::Stage& stage);

    void fields(sw::Fields& list) {
        list("members", members);
        list("center", center);
        list("heading", heading);
        list("selected", selected);
    }
};

void add_party(sw::Rules& rules, const Tuning& tuning);

}  // namespace frontier
