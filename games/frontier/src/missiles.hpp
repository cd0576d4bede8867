#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// An arrow or a spell, which follows its target until it hits.
struct Missile {
    double speed = 600;  ///< px/s.
    double splash = 0;   ///< It also hits the foes that are this near to its target.
    sw::Text burst;      ///< The particles that it ends in, if any.
    sw::Entity shooter;
    sw::Entity target;
    int damage = 0;

    void fields(sw::Fields& list) {
        list("speed", speed);
        list("splash", splash);
        list("burst", burst);
        list("shooter", shooter);
        list("target", target);
        list("damage", damage);
    }
};

/// Answers `Shoot`.
void add_missiles(sw::Rules& rules);

}  // namespace frontier
