#include "sites.hpp"

#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/trigger.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "combat.hpp"
#include "mission.hpp"
#include "party.hpp"

namespace frontier {
namespace {

/// An object stands on its lowest point, but these belong in the middle of their areas.
void center_in_areas(sw::Stage& stage) {
    stage.world().each<sw::Trigger, sw::Body, sw::Placement>(
        [](auto& trigger, auto& body, auto& at) {
            at.teleport(trigger.drawn_at = body.box(at.position).center());
        });
}

void chart_known_land(sw::Stage& stage) {
    stage.world().each<Charted, sw::Body, sw::Placement>([&](Charted&, auto& body, auto& at) {
        sw::explore(stage, body.box(at.position).center(), body.size.x / 2);
    });
}

void on_progress(sw::Stage& stage, sw::Entity self, Site& /*site*/, const Progress& /*progress*/) {
    sw::World& world = stage.world();
    const bool open = stage.board<Mission>().is_open(world.get<Goal>(self));
    world.get<sw::Trigger>(self).enabled = open;
    world.get<sw::Look>(self).play(open ? "ready" : "waiting", stage.tick());
}

void on_site_entered(sw::Stage& stage, sw::Entity self, Site& site,
                     const sw::TriggerEnter& /*enter*/) {
    sw::World& world = stage.world();
    const sw::Vec2 feet = stage.position_of(self);
    stage.cue(sw::Sound{.file = site.sound, .priority = 1});
    stage.cue(sw::Burst{.kind = "cheer", .position = feet - sw::Vec2{0, 50}});
    if (site.reveals > 0) sw::explore(stage, feet, site.reveals);
    world.get<sw::Look>(self).play("done", stage.tick());
    world.broadcast(Reward{site.score, site.seconds, feet});
    world.send(self, GoalMet{});
    world.remove<Site>(self);
}

void on_picked_up(sw::Stage& stage, sw::Entity self, Pickup& pickup,
                  const sw::TriggerEnter& /*enter*/) {
    sw::World& world = stage.world();
    const sw::Vec2 feet = stage.position_of(self);
    stage.cue(sw::Sound{.file = "sounds/pickup.ogg", .vary = 0.06});
    stage.cue(sw::Burst{.kind = "glitter", .position = feet - sw::Vec2{0, 28}});
    world.broadcast(Reward{.score = pickup.score, .position = feet});
    if (pickup.heals > 0) {
        for (const sw::Entity hero : stage.board<Party>().members)
            world.send(hero, Heal{pickup.heals});
    }
    world.destroy(self);
}

}  // namespace

void add_sites(sw::Rules& rules) {
    rules.component<Charted>();
    rules.on_load(center_in_areas);
    rules.on_start(chart_known_land);
    rules.on<Progress, Site>(on_progress);
    rules.on<sw::TriggerEnter, Site>(on_site_entered);
    rules.on<sw::TriggerEnter, Pickup>(on_picked_up);
}

}  // namespace frontier
