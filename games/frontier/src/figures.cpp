#include "figures.hpp"

#include "scrollwork/kit/path_follower.hpp"

#include "combat.hpp"
#include "nearest.hpp"

namespace frontier {
namespace {

constexpr int strike_clip_ticks = 24;

void turn_to(sw::Look& look, sw::Vec2 way) {
    // One who goes straight up or down would otherwise flicker.
    if (std::abs(normalized(way).x) > 0.15) look.mirrored = way.x < 0;
}

void animate(sw::Stage& stage) {
    stage.world().each<Figure, sw::PathFollower, sw::Look>(
        [&](Figure& figure, auto& legs, sw::Look& look) {
            if (legs.moving) {
                turn_to(look, legs.heading);
                look.play(legs.heading.y < -0.75 ? "walk_away" : "walk", stage.tick());
            } else if (stage.tick() >= figure.striking_until) {
                look.play("idle", stage.tick());
            }
        });
}

void on_wind_up(sw::Stage& stage, sw::Entity self, Figure& figure, const WindUp& wind_up) {
    auto& look = stage.world().get<sw::Look>(self);
    turn_to(look, wind_up.towards);
    look.play("strike", stage.tick());
    figure.striking_until = stage.tick() + strike_clip_ticks;
}

void on_figure_fall(sw::Stage& stage, sw::Entity self, Figure& /*figure*/, const Fall& /*fall*/) {
    stage.world().get<sw::Look>(self).play("fall", stage.tick());
    stage.world().remove<Figure>(self);
}

/// Path followers do not avoid each other, so a brawl would be one heap without this.
void edge_apart(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Weapon, Figure, sw::PathFollower, sw::Placement>(
        [&](sw::Entity self, Weapon&, Figure& figure, auto& legs, sw::Placement& at) {
            if (legs.moving) return;
            const sw::Entity other =
                nearest<Figure>(world, at.position, figure.elbow_room * 2,
                                [&](sw::Entity it, const Figure&) { return it != self; });
            if (!other) return;
            const sw::Vec2 away = at.position - stage.position_of(other);
            const sw::Vec2 step = away == sw::Vec2{} ? sw::Vec2{0, 1} : normalized(away);
            if (stage.mesh().contains(at.position + step)) at.position += step;
        });
}

void hang_gauges(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Figure, Health>([&](sw::Entity self, const Figure& figure, const Health&) {
        if (figure.gauge.empty()) return;
        const sw::Entity gauge = stage.spawn(figure.gauge.view(), stage.position_of(self));
        world.add(gauge, sw::Attached{{0, -figure.height}});
        world.set_parent(gauge, self);
    });
}

void read_gauges(sw::Stage& stage) {
    static constexpr std::array tenths{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    sw::World& world = stage.world();
    world.each<Gauge, sw::Look>([&](sw::Entity self, Gauge&, sw::Look& look) {
        const sw::Entity owner = world.parent(self);
        const auto& health = world.get<Health>(owner);
        look.visible = health.lost > 0 && health.standing() && world.get<sw::Look>(owner).visible;
        if (look.visible) look.clip = tenths[static_cast<std::size_t>(health.share() * 10)];
    });
}

}  // namespace

void add_figures(sw::Rules& rules) {
    rules.component<Gauge>();
    rules.on_load(hang_gauges);
    rules.on<WindUp, Figure>(on_wind_up);
    rules.on<Fall, Figure>(on_figure_fall);
    rules.system(edge_apart, {sw::Phase::move});
    rules.system(animate, {sw::Phase::react});
    rules.system(read_gauges, {sw::Phase::react});
}

}  // namespace frontier
