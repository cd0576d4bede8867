#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// A sheep or a villager, who idles and now and then ambles somewhere near.
struct Wanderer {
    double roam = 90;  ///< How far it strays from where it was put.
    sw::Vec2 home;

    void fields(sw::Fields& list) {
        list("roam", roam);
        list("home", home);
    }
};

void add_wanderers(sw::Rules& rules);

}  // namespace frontier
