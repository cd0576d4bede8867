#include "wanderers.hpp"

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/path_follower.hpp"

namespace frontier {
namespace {

/// A timer, which ends a wanderer's idling.
struct Amble {};

void idle(sw::World& world, sw::Entity self) {
    world.send_after({sw::to_ticks(world.random().between(1, 7))}, self, Amble{});
}

void settle(sw::Stage& stage) {
    stage.world().each<Wanderer>([&](sw::Entity self, Wanderer& wanderer) {
        wanderer.home = stage.position_of(self);
        idle(stage.world(), self);
    });
}

void on_amble(sw::Stage& stage, sw::Entity self, const Wanderer& wanderer, const Amble& /*amble*/) {
    const sw::Vec2 way = sw::direction(stage.world().random().between(0, 360));
    stage.world().get<sw::PathFollower>(self).go_to(wanderer.home + way * wanderer.roam);
}

void on_ambled(sw::Stage& stage, sw::Entity self, Wanderer& /*wanderer*/,
               const sw::Arrived& /*arrived*/) {
    idle(stage.world(), self);
}

}  // namespace

void add_wanderers(sw::Rules& rules) {
    rules.on_start(settle);
    rules.on<Amble, Wanderer>(on_amble);
    rules.on<sw::Arrived, Wanderer>(on_ambled);
}

}  // namespace frontier
