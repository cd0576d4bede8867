#include "scrollwork/kit/player.hpp"

#include "scrollwork/kit/patroller.hpp"
#include "scrollwork/kit/platformer.hpp"
#include "scrollwork/kit/top_down.hpp"
#include "scrollwork/kit/trigger.hpp"

#include "kit/bodies.hpp"

namespace sw {
namespace {

/// The prefab has both controllers, so that an object's properties reach whichever it will keep.
void choose_controllers(Stage& stage) {
    World& world = stage.world();
    world.each<TopDown, Platformer>([&](Entity entity, TopDown&, Platformer&) {
        if (stage.walkable().polygon_count() > 0 || has_layer(stage, Role::walkable)) {
            world.remove<Platformer>(entity);
        } else {
            world.remove<TopDown>(entity);
        }
    });
}

void take_input(Stage& stage) {
    stage.world().each<Pilot, Steering>([&](const Pilot& pilot, Steering& steering) {
        const bool known = pilot.player >= 1 && pilot.player <= max_players;
        const PlayerInput input = known ? stage.input().players[pilot.player - 1] : PlayerInput{};
        steering = {input.axes(), input.held(Action::jump)};
    });
}

Text clip_of(const Platformer& self, const Gait& gait) {
    if (self.climbing) return gait.climb_clip;
    if (!self.grounded) return self.velocity.y < 0 ? gait.jump_clip : gait.fall_clip;
    return self.velocity.x != 0 ? gait.run_clip : gait.idle_clip;
}

void choose_clips(Stage& stage) {
    World& world = stage.world();
    world.each<Gait, Look>([&](Entity entity, const Gait& gait, Look& look) {
        const auto* steering = world.find<Steering>(entity);
        double facing = steering != nullptr ? steering->move.x : 0;
        Text clip;
        if (const auto* platformer = world.find<Platformer>(entity)) {
            clip = clip_of(*platformer, gait);
        } else if (const auto* top_down = world.find<TopDown>(entity)) {
            clip = top_down->velocity != Vec2{} ? gait.run_clip : gait.idle_clip;
        } else if (const auto* patroller = world.find<Patroller>(entity)) {
            clip = patroller->grounded ? gait.run_clip : gait.fall_clip;
            facing = patroller->leftwards ? -1 : 1;
        }
        if (!clip.empty()) look.play(clip, stage.tick());
        if (facing != 0) look.mirrored = facing < 0;
    });
}

}  // namespace

void add_player(Rules& rules) {
    rules.prefab("player", Body{{12, 24}}, Pilot{}, Steering{}, Platformer{}, TopDown{}, Visitor{},
                 Gait{});
    rules.on_load(choose_controllers);
    rules.system(choose_controllers, {Phase::early});
    rules.system(take_input, {Phase::early});
    rules.system(choose_clips, {Phase::react});
}

}  // namespace sw
