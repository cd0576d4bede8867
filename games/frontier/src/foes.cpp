#include "foes.hpp"

#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/path_follower.hpp"
#include "scrollwork/kit/perspective.hpp"
#include "scrollwork/kit/sight.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "combat.hpp"
#include "mission.hpp"
#include "party.hpp"

namespace frontier {
namespace {

using Mood = Foe::Mood;

/// A timer, for a fallen foe to leave the field.
struct Vanish {};

void take_posts(sw::Stage& stage) {
    stage.world().each<Foe, sw::PathFollower, sw::Placement>([](Foe& foe, auto& legs, auto& at) {
        foe.post = at.position;
        foe.beat = legs.patrol;
    });
}

void chase(sw::Stage& stage, sw::Entity self, Foe& foe, sw::Entity hero) {
    sw::World& world = stage.world();
    if (!is_standing(world, self) || !is_standing(world, hero)) return;
    if (foe.mood == Mood::calm) {
        const sw::Vec2 feet = stage.position_of(self);
        stage.cue(
            sw::Particle{.kind = "alert",
                         .position = feet - sw::Vec2{0, 96} * sw::perspective_scale(stage, feet)});
    }
    if (foe.mood == Mood::calm || foe.mood == Mood::returning)
        foe.roused_at = stage.position_of(self);
    foe.mood = Mood::chasing;
    world.get<sw::PathFollower>(self).patrol = {};
    world.get<Weapon>(self).target = hero;
}

void raise_alarm(sw::Stage& stage, sw::Entity self, Foe& foe, sw::Entity hero) {
    const sw::Vec2 feet = stage.position_of(self);
    if (foe.mood == Mood::calm) {
        stage.cue(sw::Sound{.file = "sounds/alert.ogg", .position = feet});
        stage.world().broadcast(Alarm{feet, hero});
    }
    chase(stage, self, foe, hero);
}

void give_up(sw::World& world, sw::Entity self, Foe& foe, Mood mood, sw::Vec2 goal) {
    foe.mood = mood;
    world.get<Weapon>(self).target = {};
    world.get<sw::PathFollower>(self).go_to(goal);
}

/// What no message tells a foe: that its quarry has fallen, or that it has strayed too far.
void reconsider(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Foe, sw::Sight, Weapon>([&](sw::Entity self, Foe& foe, auto& sight, auto& weapon) {
        if (foe.mood == Mood::returning) return;
        if (sight.seen && !weapon.target) raise_alarm(stage, self, foe, sight.seen);
        if (foe.mood != Mood::chasing) return;
        if (!weapon.target || length(stage.position_of(self) - foe.roused_at) > foe.leash) {
            give_up(world, self, foe, Mood::returning, foe.post);
        }
    });
}

void on_spotted(sw::Stage& stage, sw::Entity self, Foe& foe, const sw::Spotted& spotted) {
    if (foe.mood != Mood::returning) raise_alarm(stage, self, foe, spotted.quarry);
}

void on_lost_sight(sw::Stage& stage, sw::Entity self, Foe& foe, const sw::LostSight& lost) {
    if (foe.mood != Mood::chasing) return;
    give_up(stage.world(), self, foe, Mood::searching, lost.last_seen_at);
}

void on_arrived(sw::Stage& stage, sw::Entity self, Foe& foe, const sw::Arrived& /*arrived*/) {
    if (foe.mood == Mood::searching) {
        give_up(stage.world(), self, foe, Mood::returning, foe.post);
    } else if (foe.mood == Mood::returning) {
        foe.mood = Mood::calm;
        stage.world().get<sw::PathFollower>(self).patrol = foe.beat;
    }
}

void on_alarm(sw::Stage& stage, sw::Entity self, Foe& foe, const Alarm& alarm) {
    const bool hears = length(stage.position_of(self) - alarm.raised_at) <= foe.earshot;
    if (hears && foe.mood == Mood::calm) chase(stage, self, foe, alarm.hero);
}

void on_foe_hit(sw::Stage& stage, sw::Entity self, Foe& foe, const Hit& hit) {
    if (foe.mood != Mood::chasing) raise_alarm(stage, self, foe, hit.by);
}

void on_foe_fall(sw::Stage& stage, sw::Entity self, Foe& foe, const Fall& /*fall*/) {
    sw::World& world = stage.world();
    world.broadcast(Reward{.score = foe.score, .position = stage.position_of(self)});
    world.send(self, GoalMet{});
    world.send_after({sw::ticks_per_second}, self, Vanish{});
    world.remove<Foe>(self);
}

void vanish(sw::Stage& stage, sw::Entity self, const Vanish& /*vanish*/) {
    stage.cue(sw::Burst{.kind = "puff", .position = stage.position_of(self)});
    stage.world().destroy(self);
}

}  // namespace

void add_foes(sw::Rules& rules) {
    sw::watch_for<Foe, Hero>(rules);
    rules.on_load(take_posts);
    rules.system(reconsider, {.every = 6});
    rules.on<sw::Spotted, Foe>(on_spotted);
    rules.on<sw::LostSight, Foe>(on_lost_sight);
    rules.on<sw::Arrived, Foe>(on_arrived);
    rules.on<Alarm, Foe>(on_alarm);
    rules.on<Hit, Foe>(on_foe_hit);
    rules.on<Fall, Foe>(on_foe_fall);
    rules.on<Vanish>(vanish);
}

}  // namespace frontier
