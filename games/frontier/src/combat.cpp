#include "combat.hpp"

#include "scrollwork/kit/path_follower.hpp"
#include "scrollwork/kit/perspective.hpp"
#include "scrollwork/stage/flash.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

namespace frontier {
namespace {

constexpr int wind_up_ticks = 12;  // Until the frame of the clip "strike" in which the blow lands.
constexpr double lunge = 1.5;      // A blow still finds who has fled this many times its reach.
constexpr int ticks_between_searches = 6;
constexpr int calm_ticks = 2 * sw::ticks_per_second;

/// A timer, which one who winds up sends to itself.
struct Strike {
    sw::Entity target;

    void fields(sw::Fields& list) { list("target", target); }
};

sw::Vec2 chest_of(const sw::Stage& stage, sw::Entity entity) {
    const sw::Vec2 feet = stage.position_of(entity);
    return feet - sw::Vec2{0, 48} * sw::perspective_scale(stage, feet);
}

void fight(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Weapon, sw::PathFollower>([&](sw::Entity self, Weapon& weapon, auto& legs) {
        if (!weapon.target) return;
        if (!is_standing(world, weapon.target)) {
            weapon.target = {};
            return legs.stop();
        }
        const sw::Vec2 from = stage.position_of(self);
        const sw::Vec2 to = stage.position_of(weapon.target);
        if (stage.tick() < weapon.ready_tick - sw::to_ticks(weapon.rest_seconds) + wind_up_ticks) {
            return;
        }
        if (sw::distance(to, from) > weapon.reach || stage.ground().raycast(from, to - from)) {
            // Figures are seen from the side, so they meet side by side.
            const sw::Vec2 beside = to + sw::Vec2{from.x < to.x ? -40.0 : 40.0, 0};
            if (stage.tick() % ticks_between_searches == 0) legs.go_to(beside);
            return;
        }
        legs.stop();
        if (stage.tick() < weapon.ready_tick) return;
        weapon.ready_tick = stage.tick() + sw::to_ticks(weapon.rest_seconds);
        world.send(self, WindUp{to - from});
        world.send_after({wind_up_ticks}, self, Strike{weapon.target});
    });
}

void land_blow(sw::Stage& stage, sw::Entity self, const Weapon& weapon, const Strike& strike) {
    sw::World& world = stage.world();
    if (!is_standing(world, strike.target)) return;
    const sw::Vec2 from = stage.position_of(self);
    const int damage = sw::floor_to_int(weapon.damage * world.random().between(0.8, 1.2) + 0.5);
    stage.cue(sw::Sound{.file = "sounds/swing.ogg", .vary = 0.12, .position = from});
    stage.camera().shake(weapon.quake, 0.3);
    if (!weapon.missile.empty()) {
        world.send(self, Shoot{strike.target, damage});
    } else if (length(stage.position_of(strike.target) - from) <= weapon.reach * lunge) {
        world.send(strike.target, Hit{damage, self});
    }
}

void take_hit(sw::Stage& stage, sw::Entity self, Health& health, const Hit& hit) {
    if (!health.standing()) return;
    health.lost = std::min(health.lost + hit.damage, health.most);
    health.hit_tick = stage.tick();
    const sw::Vec2 chest = chest_of(stage, self);
    sw::flash(stage.world(), self, sw::Color::rgb(0xff7050, 170), 7);
    stage.cue(sw::Burst{.kind = "hit", .position = chest});
    stage.cue(sw::Sound{.file = health.cry, .vary = 0.1, .position = chest});
    if (!health.standing()) stage.world().send(self, Fall{});
}

void recover(sw::Stage& stage, sw::Entity self, Health& health, const Heal& heal) {
    if (!health.standing()) return;
    health.lost = std::max(health.lost - heal.points, 0);
    stage.cue(sw::Burst{.kind = "heal", .position = chest_of(stage, self)});
}

void mend(sw::Stage& stage) {
    stage.world().each<Health>([&](Health& health) {
        if (!health.standing() || stage.tick() < health.hit_tick + calm_ticks) return;
        health.lost = std::max(health.lost - health.mending, 0);
    });
}

void drop_weapon(sw::Stage& stage, sw::Entity self, Weapon& /*weapon*/, const Fall& /*fall*/) {
    stage.cue(sw::Sound{.file = "sounds/fall.ogg", .vary = 0.1, .position = chest_of(stage, self)});
    stage.world().remove<Weapon>(self);
    stage.world().remove<sw::PathFollower>(self);
}

}  // namespace

bool is_standing(const sw::World& world, sw::Entity entity) {
    const auto* health = world.find<Health>(entity);
    return health != nullptr && health->standing();
}

void add_combat(sw::Rules& rules) {
    rules.system(fight);
    rules.system(mend, {.every = sw::ticks_per_second});
    rules.on<Strike, Weapon>(land_blow);
    rules.on<Hit, Health>(take_hit);
    rules.on<Heal, Health>(recover);
    rules.on<Fall, Weapon>(drop_weapon);
}

}  // namespace frontier
