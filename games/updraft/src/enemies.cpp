#include "enemies.hpp"

#include "scrollwork/kit/pixel_touch.hpp"
#include "scrollwork/stage/flash.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "pickups.hpp"
#include "places.hpp"
#include "ship.hpp"
#include "voyage.hpp"
#include "weapons.hpp"

namespace updraft {
namespace {

void wreck(sw::Stage& stage, sw::Entity entity) {
    sw::World& world = stage.world();
    const double seconds = world.get<Enemy>(entity).burn_seconds;
    explode(stage, middle_of(stage, entity), Blast::small);
    if (seconds <= 0) return world.destroy(entity);
    world.add(entity, Wreck{seconds});
    world.remove<Enemy>(entity);
    world.remove<Flier>(entity);
    world.remove<sw::Target>(entity);
    world.remove<sw::Gun>(entity);
}

void wound(sw::Stage& stage, const Tuning& tuning, sw::Entity entity, double damage) {
    auto& enemy = stage.world().get<Enemy>(entity);
    enemy.health -= damage;
    if (enemy.health > 0) {
        // What is large is hit all the time, and would never be seen under a full flash.
        sw::flash(stage.world(), entity, sw::Color{}.faded(enemy.is_large() ? 0.22 : 0.9), 6);
        return;
    }
    const sw::Vec2 middle = middle_of(stage, entity);
    award(stage, tuning, enemy.points, middle);
    ++stage.board<Tally>().chain;
    ++stage.board<Tally>().kills;
    if (!enemy.drop.empty()) drop_pickup(stage, enemy.drop.view(), middle);
    wreck(stage, entity);
}

void take_shot(sw::Stage& stage, const Tuning& tuning, sw::Entity entity,
               const sw::ProjectileHit& hit) {
    stage.cue(
        sw::Sound{.file = "sounds/hit.ogg", .volume = 0.5, .vary = 0.1, .position = hit.position});
    stage.cue(sw::Burst{.kind = "ping",
                        .position = hit.position + normalized(hit.velocity) * 16,
                        .direction = 180,
                        .velocity = scroll_velocity(stage),
                        .tint = sw::Color::rgb(0xffe890)});
    wound(stage, tuning, entity, damage_of(hit.kind, tuning));
}

void burn(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Wreck, sw::Placement>([&](sw::Entity entity, Wreck& wreck, sw::Placement& at) {
        const sw::Box box = stage.box_of(entity);
        const auto anywhere = [&] {
            sw::Random& random = world.random();
            return box.center() +
                   box.size() * sw::Vec2{random.between(-0.4, 0.4), random.between(-0.3, 0.3)};
        };
        at.position.y += 50 * sw::tick_seconds;
        at.rotation -= 5 * sw::tick_seconds;
        if (stage.tick() % 9 == 0) explode(stage, anywhere(), Blast::small);
        wreck.seconds -= sw::tick_seconds;
        if (wreck.seconds > 0) return;
        explode(stage, box.center(), Blast::large);
        for (int more = 1; more < box.size().x / 100 - 1; ++more) {
            explode(stage, anywhere(), Blast::large);
        }
        world.destroy(entity);
    });
}

/// No small enemy fires from behind the ship, or from too near to be dodged.
void hold_fire(sw::Stage& stage) {
    stage.world().each<sw::Gun, Enemy>([&](sw::Entity entity, sw::Gun& gun, Enemy& enemy) {
        const sw::Vec2 way = way_to_ship(stage, entity);
        const bool unfair = !enemy.is_large() && (way.x > 0 || length(way) < 220);
        if (unfair || stage.outcome() != sw::Outcome::playing) {
            gun.seconds_to_fire = std::max(gun.seconds_to_fire, 0.2);
        }
    });
}

/// So that no two runs are quite alike, and guns that enter together do not fire together.
void stagger_guns(sw::Stage& stage, sw::Entity, sw::Gun& gun, const sw::Fired&) {
    gun.seconds_to_fire *= stage.world().random().between(0.85, 1.2);
}

}  // namespace

void explode(sw::Stage& stage, sw::Vec2 place, Blast blast) {
    const bool large = blast == Blast::large;
    stage.cue(sw::Burst{.kind = large ? "big_blast" : "blast",
                        .position = place,
                        .velocity = scroll_velocity(stage) * 0.6});
    stage.cue(sw::Sound{.file = large ? "sounds/explosion_large.ogg" : "sounds/explosion_small.ogg",
                        .vary = 0.1,
                        .position = place,
                        .priority = large ? 4 : 2});
    stage.camera().shake(large ? 12 : 2, large ? 0.6 : 0.15);
}

void add_enemies(sw::Rules& rules, const Tuning& tuning) {
    rules.component<Wreck>();
    rules.system(hold_fire);
    rules.system(burn);
    rules.on<sw::Fired, sw::Gun>(stagger_guns);
    rules.on<sw::ProjectileHit, Enemy>(
        [&tuning](sw::Stage& stage, sw::Entity entity, Enemy&, const sw::ProjectileHit& hit) {
            take_shot(stage, tuning, entity, hit);
        });
    sw::on_pixel_touch<Ship, Enemy>(rules, [&tuning](sw::Stage& stage, sw::Entity, sw::Entity foe) {
        constexpr double ramming_damage = 10;
        if (hurt_ship(stage, tuning, stage.world().get<Enemy>(foe).harm)) {
            wound(stage, tuning, foe, ramming_damage);
        }
    });
    // Nobody sees an enemy crash a tick late.
    sw::on_ground_touch<Flier>(rules, wreck, {sw::Phase::collide, 2});
}

}  // namespace updraft
