#include "scrollwork/kit/kit.hpp"

#include "scrollwork/stage/particles.hpp"

namespace sw {

void add_kit(Rules& rules) {
    add_moving_platforms(rules);
    add_platformers(rules);
    add_top_down(rules);
    add_patrollers(rules);
    add_crowd_walkers(rules);
    add_path_followers(rules);
    add_triggers(rules);
    add_player(rules);
    rules.component<Emitter>();
    add_collectibles(rules);
    add_skinned_meshes(rules);
}

}  // namespace sw
