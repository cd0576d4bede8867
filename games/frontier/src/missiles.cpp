#include "missiles.hpp"

#include "scrollwork/core/angle.hpp"
#include "scrollwork/stage/particles.hpp"

#include "combat.hpp"
#include "foes.hpp"

namespace frontier {
namespace {

constexpr sw::Vec2 flying_height{0, -36};

void launch(sw::Stage& stage, sw::Entity shooter, const Weapon& weapon, const Shoot& shoot) {
    sw::World& world = stage.world();
    const sw::Entity made =
        stage.spawn(weapon.missile.view(), stage.position_of(shooter) + flying_height);
    if (auto* missile = world.find<Missile>(made)) {
        missile->shooter = shooter;
        missile->target = shoot.target;
        missile->damage = shoot.damage;
    }
}

void strike_home(sw::Stage& stage, const Missile& missile) {
    sw::World& world = stage.world();
    const sw::Vec2 spot = stage.position_of(missile.target);
    world.send(missile.target, Hit{missile.damage, missile.shooter});
    world.each<Foe, sw::Placement>([&](sw::Entity foe, const Foe&, const sw::Placement& at) {
        if (foe == missile.target || sw::distance(at.position, spot) >= missile.splash) return;
        world.send(foe, Hit{missile.damage, missile.shooter});
    });
    if (!missile.burst.empty()) stage.cue(sw::Burst{missile.burst, spot + flying_height});
}

void fly(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Missile, sw::Placement>([&](sw::Entity self, Missile& missile, sw::Placement& at) {
        if (!world.alive(missile.target)) return world.destroy(self);
        const sw::Vec2 way = stage.position_of(missile.target) + flying_height - at.position;
        const double step = missile.speed * sw::tick_seconds;
        at.rotation = sw::angle_of(way);
        at.position += normalized(way) * step;
        if (length(way) > step * 2) return;
        strike_home(stage, missile);
        world.destroy(self);
    });
}

}  // namespace

void add_missiles(sw::Rules& rules) {
    rules.component<Missile>();
    rules.on<Shoot, Weapon>(launch);
    rules.system(fly, {sw::Phase::move});
}

}  // namespace frontier
