#include "ship.hpp"

#include "scrollwork/core/error.hpp"
#include "scrollwork/kit/pixel_touch.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "enemies.hpp"
#include "places.hpp"
#include "voyage.hpp"

namespace updraft {
namespace {

const char* banking_clip(double share_of_speed) {
    if (share_of_speed < -0.8) return "climb";
    if (share_of_speed < -0.25) return "rise";
    if (share_of_speed > 0.8) return "dive";
    return share_of_speed > 0.25 ? "sink" : "level";
}

void keep_in_airspace(sw::Stage& stage, sw::Entity entity) {
    const sw::Vec2 middle = middle_of(stage, entity);
    stage.world().get<sw::Placement>(entity).position += airspace(stage).nearest(middle) - middle;
}

void steer(sw::Stage& stage, const ShipTuning& tuning) {
    stage.world().each<Ship, sw::Placement, sw::Look, sw::Emitter>(
        [&](sw::Entity entity, Ship& ship, sw::Placement& at, sw::Look& look, sw::Emitter& trail) {
            if (stage.outcome() == sw::Outcome::playing) {
                const sw::Vec2 wanted = stage.input().movement() * tuning.speed;
                ship.velocity = lerp(ship.velocity, wanted, tuning.grip);
                at.position += ship.velocity * sw::tick_seconds;
                keep_in_airspace(stage, entity);
            } else if (stage.outcome() == sw::Outcome::won) {
                ship.velocity = lerp(ship.velocity, {1500, -260}, 0.012);  // Off into the sky.
                at.position += ship.velocity * sw::tick_seconds;
            }
            const double climb = ship.velocity.y / std::max(tuning.speed, 1.0);
            look.clip = banking_clip(climb);
            at.rotation = 7 * climb;

            ship.shield_ticks = std::max(ship.shield_ticks - 1, 0);
            look.shader_amount = static_cast<float>(ship.shield_ticks) /
                                 static_cast<float>(std::max(tuning.shield_ticks, 1));
            trail.particles = ship.energy < tuning.energy * 0.3 ? "distress" : "slipstream";
        });
}

/// Throws the ship clear by the shortest way, so that one mistake costs one blow.
void bounce(sw::Stage& stage, sw::Entity entity) {
    const sw::Box room = airspace(stage);
    for (int distance = 4; distance <= 32; distance += 4) {
        for (const double degrees : {-90, 90, -135, 135, 180}) {
            const sw::Vec2 offset = sw::direction(degrees) * distance;
            if (!room.contains(middle_of(stage, entity) + offset) ||
                sw::pixels_touch_ground(stage, entity, offset)) {
                continue;
            }
            stage.world().get<sw::Placement>(entity).position += offset;
            stage.world().get<Ship>(entity).velocity = sw::direction(degrees) * 600;
            return;
        }
    }
}

void scrape(sw::Stage& stage, const Tuning& tuning, sw::Entity entity) {
    if (stage.outcome() != sw::Outcome::playing) return;
    if (hurt_ship(stage, tuning, tuning.ship.scrape_harm))
        stage.cue(sw::Sound{"sounds/scrape.ogg"});
    stage.cue(sw::Burst{"dust", middle_of(stage, entity)});
    bounce(stage, entity);
}

void go_down(sw::Stage& stage, sw::Entity entity) {
    explode(stage, middle_of(stage, entity), Blast::large);
    stage.world().get<sw::Look>(entity).visible = false;
    stage.world().get<sw::Emitter>(entity).flow = 0;
    stage.world().remove<sw::Target>(entity);
    stage.cue(sw::Music{});
    stage.cue(sw::Sound{.file = "sounds/lose.ogg", .priority = 9});
    stage.lose();
}

}  // namespace

sw::Box airspace(const sw::Stage& stage) {
    // The bottom of a level is hidden by mist.
    const sw::Box view = stage.camera().visible();
    const sw::Box level = stage.camera().bounds;
    return {{view.min.x + 56, level.min.y + 36}, {view.max.x - 56, level.max.y - 130}};
}

bool hurt_ship(sw::Stage& stage, const Tuning& tuning, double harm) {
    const sw::Entity entity = stage.player();
    auto& ship = stage.world().get<Ship>(entity);
    if (ship.shield_ticks > 0 || stage.outcome() != sw::Outcome::playing) return false;
    ship.energy = std::max(ship.energy - harm, 0.0);
    ship.shield_ticks = tuning.ship.shield_ticks;
    stage.board<Tally>().chain = 0;
    stage.camera().shake(9, 0.35);
    stage.cue(sw::Sound{.file = "sounds/hurt.ogg", .priority = 5});
    stage.cue(sw::Burst{.kind = "sparks",
                        .position = middle_of(stage, entity),
                        .velocity = scroll_velocity(stage)});
    if (ship.energy <= 0) go_down(stage, entity);
    return true;
}

void add_ship(sw::Rules& rules, const Tuning& tuning) {
    rules.component<Ship>();
    rules.on_start([&tuning](sw::Stage& stage) {
        auto* ship = stage.world().find<Ship>(stage.player());
        if (ship == nullptr) {
            throw sw::Error({stage.level().file},
                            "this level has no ship; place one from the tileset \"objects\"");
        }
        ship->energy = tuning.ship.energy;
    });
    rules.system([&tuning](sw::Stage& stage) { steer(stage, tuning.ship); });
    sw::on_ground_touch<Ship>(
        rules, [&tuning](sw::Stage& stage, sw::Entity ship) { scrape(stage, tuning, ship); });
    rules.on<sw::ProjectileHit, Ship>(
        [&tuning](sw::Stage& stage, sw::Entity, Ship&, const sw::ProjectileHit& hit) {
            hurt_ship(stage, tuning, tuning.ship.shot_harm * hit.damage);
        });
}

}  // namespace updraft
