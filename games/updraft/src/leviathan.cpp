#include "leviathan.hpp"

#include "scrollwork/stage/sound.hpp"

#include "enemies.hpp"
#include "pickups.hpp"
#include "places.hpp"
#include "weapons.hpp"

namespace updraft {
namespace {

void surface(sw::Stage& stage, sw::Entity entity, Leviathan& boss) {
    sw::World& world = stage.world();
    boss.full_health = world.get<Enemy>(entity).health;
    for (const char* prefab : {"leviathan_tail", "leviathan_fin"}) {
        const sw::Entity part = stage.spawn(prefab, world.get<sw::Placement>(entity).position);
        if (!part) continue;
        world.set_parent(part, entity);
        world.get<sw::Look>(part).layer =
            stage.find_layer(world.get<Flipper>(part).layer.view()).value_or(sw::Look::front);
    }
    stage.cue(sw::Sound{.file = "sounds/alarm.ogg", .priority = 8});
    stage.cue(sw::Music{"music/boss.ogg"});
}

void begin_phase(sw::Stage& stage, const Tuning& tuning, sw::Entity entity, Leviathan& boss) {
    constexpr std::array clips{"phase0", "phase1", "phase2"};
    ++boss.phase;
    stage.world().get<sw::Look>(entity).clip = clips[boss.phase];
    stage.world().get<sw::Gun>(entity) = tuning.phases[boss.phase].gun;
    if (boss.phase == 0) return surface(stage, entity, boss);
    // A breather, and something to mend the ship with.
    sw::clear_projectiles(stage, fleet_team);
    explode(stage, middle_of(stage, entity), Blast::large);
    drop_pickup(stage, "energy", middle_of(stage, entity));
}

void swim(sw::Stage& stage, const BossPhase& phase, const Leviathan& boss, sw::Placement& at) {
    const sw::Camera& camera = stage.camera();
    const double surge = std::max(swing(boss.seconds, 7), 0.0);
    const sw::Vec2 goal{camera.visible().max.x - 340 - phase.lunge * surge * surge,
                        camera.bounds.center().y + 100 + phase.sway * swing(boss.seconds, 6)};
    const sw::Vec2 step = (goal - at.position) * 0.022;
    at.position += step;
    at.rotation = -1.3 * step.y;
}

void fight(sw::Stage& stage, const Tuning& tuning) {
    stage.world().each<Leviathan, Enemy, sw::Placement>([&](sw::Entity entity, Leviathan& boss,
                                                            Enemy& enemy, sw::Placement& at) {
        const auto phases = static_cast<double>(tuning.phases.size());
        if (boss.phase < 0 || (1 - enemy.health / boss.full_health) * phases > boss.phase + 1) {
            begin_phase(stage, tuning, entity, boss);
        }
        const BossPhase& phase = tuning.phases[boss.phase];
        boss.seconds += sw::tick_seconds;
        swim(stage, phase, boss, at);
        if (phase.escort_seconds <= 0) return;
        boss.escort_seconds += sw::tick_seconds;
        if (boss.escort_seconds < phase.escort_seconds) return;
        boss.escort_seconds = 0;
        const sw::Box view = stage.camera().visible();
        spawn_at(stage, "hornet",
                 {view.max.x + 40, view.center().y + stage.world().random().between(-280, 280)});
    });
    // Once it is beaten, no stray shot of its own can turn the tables.
    stage.world().each<Leviathan, Wreck>(
        [&](Leviathan&, Wreck&) { sw::clear_projectiles(stage, fleet_team); });
}

void flap(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Flipper, sw::Placement>([&](sw::Entity part, Flipper& flipper, sw::Placement& at) {
        const auto& body = world.get<sw::Placement>(world.parent(part));
        const sw::Vec2 arm = sw::rotated(flipper.hinge, body.rotation);
        at.position = body.position + arm;
        at.previous = body.previous + arm;
        at.rotation = body.rotation + flipper.rest +
                      flipper.swing * swing(static_cast<double>(stage.tick()), 110);
    });
}

}  // namespace

void add_leviathan(sw::Rules& rules, const Tuning& tuning) {
    rules.component<Leviathan>();
    rules.component<Flipper>();
    rules.system([&tuning](sw::Stage& stage) { fight(stage, tuning); });
    rules.system(flap, {sw::Phase::move});
}

}  // namespace updraft
