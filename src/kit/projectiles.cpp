// Firing. projectile_flight.cpp moves what has been fired.
#include "scrollwork/kit/projectiles.hpp"

#include <fmt/core.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/auto_scroll.hpp"
#include "scrollwork/kit/pixel_touch.hpp"

#include "kit/bodies.hpp"
#include "kit/projectile_flight.hpp"
#include "stage/prefab_parts.hpp"

namespace sw {
namespace {

void check_projectile_settings(const ProjectileSettings& settings) {
    constexpr int most = 1 << 22;
    constexpr double widest = 1024;
    if (settings.room < 0 || settings.room > most) {
        throw Error(
            fmt::format("the room for projectiles is {}; make it 0 to {}", settings.room, most));
    }
    for (auto kind = settings.kinds.begin(); kind != settings.kinds.end(); ++kind) {
        const auto is_namesake = [&](const ProjectileKind& other) {
            return other.name == kind->name;
        };
        if (std::any_of(settings.kinds.begin(), kind, is_namesake)) {
            throw Error(
                fmt::format(R"(two kinds of projectile are named "{}")", kind->name.view()));
        }
        if (kind->radius <= widest) continue;
        throw Error(fmt::format(R"(the projectile "{}" has a radius of {}; make it at most {})",
                                kind->name.view(), kind->radius, widest));
    }
}

double aim_of(const Stage& stage, const Volley& volley, Vec2 from) {
    double aim = volley.direction;
    if (volley.pattern != Volley::Pattern::aimed) return aim;
    double nearest = std::numeric_limits<double>::infinity();
    stage.world().each<Player, Placement>([&](Entity player, const Player&, const Placement&) {
        const Vec2 way = stage.box_of(player).center() - from;
        if (dot(way, way) < nearest) aim = angle_of(way);
        nearest = std::min(nearest, dot(way, way));
    });
    return aim;
}

void fire_guns(Stage& stage) {
    World& world = stage.world();
    const Box view = stage.camera().visible();
    world.each<Gun, Placement>([&](Entity entity, Gun& gun, const Placement&) {
        const Vec2 middle = stage.box_of(entity).center();
        if (!view.contains(middle)) return;
        gun.seconds_to_fire -= tick_seconds;
        // Half a tick of slack, so that rounding never makes a whole number of ticks one more.
        if (gun.seconds_to_fire > tick_seconds / 2) return;
        if (!gun.firing || gun.volley.projectile.empty()) {
            gun.seconds_to_fire = 0;
            return;
        }
        gun.seconds_to_fire = std::max(gun.seconds_to_fire + gun.every_seconds, 0.0);
        fire(stage, gun.volley, middle + gun.muzzle);
        gun.volley.direction = std::fmod(gun.volley.direction + gun.spin, 360);
        world.send(entity, Fired{gun.volley.projectile, middle + gun.muzzle});
    });
}

/// So that a misspelt name is reported as the level loads, not when its owner first fires.
void check_guns(const Stage& stage) {
    const World& world = stage.world();
    const auto check = [&](const Gun& gun, const Place& place) {
        try {
            const Text name = gun.volley.projectile;
            if (!name.empty()) (void)ProjectilePool::of(stage).kind_named(name);
        } catch (const Error& error) {
            throw Error(place, error.problem().cause);
        }
    };
    each_prefab_part<Gun>(Annexes::rules_of(stage), world.id_of<Gun>(),
                          [&](const Gun& gun) { check(gun, {}); });
    world.each_awake_or_asleep(world.id_of<Gun>(), [&](Entity entity, const void* gun) {
        const Object* object = stage.object_of(entity);
        check(*static_cast<const Gun*>(gun),
              {stage.level().file, object != nullptr ? object->line : 0});
    });
}

}  // namespace

void add_projectiles(Rules& rules, ProjectileSettings settings) {
    check_projectile_settings(settings);
    add_pixel_touch(rules);
    rules.component<Target>();
    rules.component<Gun>();
    rules.message(message_layout<ProjectileHit>());
    rules.message(message_layout<ProjectileEnded>());
    rules.message(message_layout<Fired>());
    if (settings.ride_scroll) rules.board<AutoScroll>();
    rules.on_load([settings = std::move(settings)](Stage& stage) {
        if (ProjectilePool::find(stage) != nullptr)
            throw Error("add_projectiles was called twice; give it all the kinds at once");
        Annexes::of(stage).add<ProjectilePool>(settings);
        Annexes::of(stage).add<ProjectileFlight>(stage);
        check_guns(stage);
    });
    rules.system(fire_guns, {Phase::collide});
    rules.system([](Stage& stage) { Annexes::of(stage).find<ProjectileFlight>()->tick(); },
                 {Phase::collide});
}

bool fire(Stage& stage, Text kind, Vec2 position, Vec2 velocity) {
    ProjectilePool& pool = ProjectilePool::of(stage);
    return pool.add({.position = position, .velocity = velocity, .kind = pool.kind_named(kind)});
}

int fire(Stage& stage, const Volley& volley, Vec2 position) {
    double angle = aim_of(stage, volley, position);
    double between = 0;
    if (volley.pattern == Volley::Pattern::ring) {
        between = 360.0 / std::max(volley.count, 1);
    } else if (volley.count > 1) {
        between = volley.arc / (volley.count - 1);
        angle -= volley.arc / 2;
    }
    ProjectilePool& pool = ProjectilePool::of(stage);
    const int kind = pool.kind_named(volley.projectile);
    const int fired = pool.admit(std::max(volley.count, 0));
    for (int i = 0; i < fired; ++i) {
        const Vec2 velocity = direction(angle + i * between) * volley.shot_speed;
        pool.add({.position = position, .velocity = velocity, .kind = kind});
    }
    return fired;
}

std::span<const Projectile> projectiles(const Stage& stage) {
    const ProjectilePool* pool = ProjectilePool::find(stage);
    return pool != nullptr ? pool->all() : std::span<const Projectile>();
}

void clear_projectiles(Stage& stage, int team) {
    ProjectilePool& pool = ProjectilePool::of(stage);
    const std::span<Projectile> all = pool.edit_all();
    const auto end = std::remove_if(all.begin(), all.end(), [&](const Projectile& one) {
        return pool.settings().kinds[one.kind].team == team;
    });
    pool.shorten(end - all.begin());
}

}  // namespace sw
