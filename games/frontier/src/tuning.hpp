#pragma once

#include "scrollwork/core/fields.hpp"

namespace frontier {

/// `[tuning]` in game.toml. What belongs to one kind of thing is in its prefab instead.
struct Tuning {
    double camera_zoom = 1;  ///< As a mission begins.
    double camera_lag_seconds = 0;
    double camera_lead = 0;     ///< Pixels that the view keeps ahead of a marching party.
    int points_for_health = 0;  ///< For a party that ends unhurt.
    int points_a_second = 0;    ///< For what is left on a race's clock.

    void fields(sw::Fields& list) {
        list("camera_zoom", camera_zoom);
        list("camera_lag_seconds", camera_lag_seconds);
        list("camera_lead", camera_lead);
        list("points_for_health", points_for_health);
        list("points_a_second", points_a_second);
    }
};

}  // namespace frontier
