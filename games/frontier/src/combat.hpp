// Fighting, which is the same for both sides: they differ only in how they choose a target.
#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

struct Health {
    int most = 1;
    int lost = 0;
    /// Points that come back in each second, once it has been left alone a while.
    int mending = 0;
    std::int64_t hit_tick = 0;
    sw::Asset cry;  ///< Heard when it is hit.

    [[nodiscard]] bool standing() const { return lost < most; }
    [[nodiscard]] double share() const { return 1 - lost / static_cast<double>(most); }

    void fields(sw::Fields& list) {
        list("most", most);
        list("lost", lost);
        list("mending", mending);
        list("hit_tick", hit_tick);
        list("cry", cry);
    }
};

/// Its owner closes in on `target` and strikes until one of them falls.
struct Weapon {
    int damage = 1;  ///< On average.
    double reach = 60;
    double rest_seconds = 1;  ///< From one blow to the next.
    sw::Text missile;         ///< The prefab that it shoots, if any.
    double quake = 0;         ///< Pixels by which a blow shakes the view.
    sw::Entity target;
    std::int64_t ready_tick = 0;

    void fields(sw::Fields& list) {
        list("damage", damage);
        list("reach", reach);
        list("rest_seconds", rest_seconds);
        list("missile", missile);
        list("quake", quake);
        list("target", target);
        list("ready_tick", ready_tick);
    }
};

/// To one who begins a blow.
struct WindUp {
    sw::Vec2 towards;
};

/// To one whose weapon lets a missile fly.
struct Shoot {
    sw::Entity target;
    int damage = 0;
};

/// To whoever a blow lands on.
struct Hit {
    int damage = 0;
    sw::Entity by;
};

/// To one who gets points of health back.
struct Heal {
    int points = 0;
};

/// To one whose health has run out. Each of its components answers for itself.
struct Fall {};

/// Whether it exists and has health left.
[[nodiscard]] bool is_standing(const sw::World& world, sw::Entity entity);

void add_combat(sw::Rules& rules);

}  // namespace frontier
