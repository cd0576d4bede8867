#include "behaviours.hpp"

#include "scrollwork/kit/flight_path.hpp"
#include "scrollwork/stage/flash.hpp"

#include "enemies.hpp"
#include "places.hpp"

namespace updraft {
namespace {

constexpr sw::Color warning = sw::Color::rgb(0xff60b0, 230);

void blink(sw::Stage& stage, sw::Entity entity) {
    if (stage.tick() % 8 == 0) sw::flash(stage.world(), entity, warning, 7);
}

/// Eases an entity towards a place that is `inset` from the right of the view.
void glide_in(const sw::Stage& stage, sw::Placement& at, double inset, double share) {
    at.position.x += (stage.camera().visible().max.x - inset - at.position.x) * share;
}

void face_forwards(sw::Stage&, sw::Entity, sw::FlightPath& flight, sw::Placement& at) {
    at.rotation = -28 * flight.heading.y * (flight.heading.x > 0 ? -1 : 1);
    at.scale.x = flight.heading.x > 0 ? -1 : 1;
}

void fly_kite(sw::Stage& stage, sw::Entity, Kite& kite, sw::Placement& at) {
    constexpr double period = 2.2;
    const double before = swing(kite.seconds, period);
    kite.seconds += sw::tick_seconds;
    const double rise = (swing(kite.seconds, period) - before) * kite.bob;
    at.position += {stage.board<sw::AutoScroll>().step * 0.25, rise};
    at.rotation = -4 * rise;
}

void fly_hornet(sw::Stage& stage, sw::Entity entity, Hornet& hornet, sw::Placement& at) {
    constexpr double warning_seconds = 0.45;
    if (hornet.seconds == 0) hornet.stalk_seconds *= stage.world().random().between(0.8, 1.3);
    hornet.seconds += sw::tick_seconds;
    const sw::Vec2 way = way_to_ship(stage, entity);
    if (hornet.seconds < hornet.stalk_seconds) {
        glide_in(stage, at, 220, 0.07);
        at.position.y += std::clamp(way.y * 0.02, -2.0, 2.0);
    } else if (hornet.seconds < hornet.stalk_seconds + warning_seconds) {
        at.position.x += 1.2;
        blink(stage, entity);
    } else {
        if (hornet.dart == sw::Vec2{}) {
            // Always leftwards, so that it leaves the view whatever the ship does.
            hornet.dart = normalized(sw::Vec2{std::min(way.x, -300.0), way.y}) * hornet.dart_speed;
            at.rotation = sw::angle_of(-hornet.dart);
        }
        at.position += hornet.dart * sw::tick_seconds;
    }
}

void float_mine(sw::Stage& stage, sw::Entity entity, Mine& mine, sw::Placement& at) {
    const sw::Vec2 way = way_to_ship(stage, entity);
    at.position += normalized(way) * mine.speed * sw::tick_seconds;
    at.position.x += stage.board<sw::AutoScroll>().step * (mine.lit ? 0.9 : 0.3);
    mine.lit = mine.lit || length(way) < mine.reach;
    if (!mine.lit) return;
    blink(stage, entity);
    mine.fuse_seconds -= sw::tick_seconds;
    if (mine.fuse_seconds > 0) return;
    mine.burst.direction = stage.world().random().between(0, 360);
    sw::fire(stage, mine.burst, middle_of(stage, entity));
    explode(stage, middle_of(stage, entity), Blast::small);
    stage.world().destroy(entity);
}

void aim_turret(sw::Stage& stage, sw::Entity entity, Turret&, sw::Placement&) {
    constexpr std::array clips{"aim0", "aim1", "aim2", "aim3", "aim4",
                               "aim5", "aim6", "aim7", "aim8"};
    const sw::Vec2 way = way_to_ship(stage, entity);
    const double raised = std::abs(sw::angle_of({-way.x, std::max(-way.y, 0.0)}));
    stage.world().get<sw::Look>(entity).clip = clips[sw::floor_to_int(raised / 22.5 + 0.5)];
    stage.world().get<sw::Gun>(entity).muzzle = sw::direction(180 + raised) * 42;
}

void fly_gunship(sw::Stage& stage, sw::Entity, Gunship& gunship, sw::Placement& at) {
    gunship.seconds += sw::tick_seconds;
    at.position.y += 1.1 * swing(gunship.seconds + 0.9, 3.6);
    if (gunship.seconds < gunship.stay_seconds) return glide_in(stage, at, 290, 0.03);
    at.position.x -= std::min((gunship.seconds - gunship.stay_seconds) * 4, 6.0);
}

/// Calls `behave` in each tick for each awake entity that has a `T`.
template <class T>
void add_behaviour(sw::Rules& rules, void (*behave)(sw::Stage&, sw::Entity, T&, sw::Placement&)) {
    rules.component<T>();
    rules.system([behave](sw::Stage& stage) {
        stage.world().each<T, sw::Placement>([&](sw::Entity entity, T& self, sw::Placement& at) {
            behave(stage, entity, self, at);
        });
    });
}

}  // namespace

void add_behaviours(sw::Rules& rules) {
    sw::add_flight_paths(rules);
    add_behaviour(rules, face_forwards);
    add_behaviour(rules, fly_kite);
    add_behaviour(rules, fly_hornet);
    add_behaviour(rules, float_mine);
    add_behaviour(rules, aim_turret);
    add_behaviour(rules, fly_gunship);
}

}  // namespace updraft
