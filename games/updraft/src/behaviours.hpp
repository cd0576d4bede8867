// How each small enemy moves. The swift needs nothing here: it is a `FlightPath` and no more.
#pragma once

#include "scrollwork/kit/projectiles.hpp"
#include "scrollwork/stage/stage.hpp"

namespace updraft {

/// Rides the wind, rising and falling.
struct Kite {
    double bob = 70;
    double seconds = 0;

    void fields(sw::Fields& list) {
        list("bob", bob);
        list("seconds", seconds);
    }
};

/// Lines up with the ship, flashes a warning, and darts at it.
struct Hornet {
    double stalk_seconds = 1.1;
    double dart_speed = 820;
    double seconds = 0;
    sw::Vec2 dart;  ///< Its velocity, once it has set off.

    void fields(sw::Fields& list) {
        list("stalk_seconds", stalk_seconds);
        list("dart_speed", dart_speed);
        list("seconds", seconds);
        list("dart", dart);
    }
};

/// Creeps towards the ship, and bursts into shots unless it is destroyed in time.
struct Mine {
    double speed = 70;
    double reach = 430;  ///< It lights its fuse this near the ship.
    double fuse_seconds = 0.55;
    sw::Volley burst;
    bool lit = false;

    void fields(sw::Fields& list) {
        list("speed", speed);
        list("reach", reach);
        list("fuse_seconds", fuse_seconds);
        list("burst", burst);
        list("lit", lit);
    }
};

/// Stands on the ground, and keeps its barrel on the ship.
struct Turret {};

/// Keeps pace with the view for a while, and then falls behind.
struct Gunship {
    double stay_seconds = 4.5;
    double seconds = 0;

    void fields(sw::Fields& list) {
        list("stay_seconds", stay_seconds);
        list("seconds", seconds);
    }
};

void add_behaviours(sw::Rules& rules);

}  // namespace updraft
