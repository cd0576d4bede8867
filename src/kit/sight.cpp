#include "scrollwork/kit/sight.hpp"

#include "kit/bodies.hpp"
#include "kit/sight_range.hpp"

namespace sw {
namespace {

void look_out(Stage& stage, Entity watcher, Sight& sight, Vec2 from, ComponentId quarry) {
    const World& world = stage.world();
    const Entity before = sight.seen;
    const auto* kept = world.find(before, quarry) != nullptr && world.awake(before)
                           ? world.find<Placement>(before)
                           : nullptr;
    if (kept != nullptr && can_see(stage, sight, from, kept->position)) {
        sight.last_seen_at = kept->position;
        return;
    }
    sight.seen = {};
    double nearest = std::numeric_limits<double>::infinity();
    each_placed(world, quarry, [&](Entity other, const Placement& at) {
        const double distance = length(at.position - from);
        if (other == watcher || distance >= nearest || !can_see(stage, sight, from, at.position))
            return;
        nearest = distance;
        sight.seen = other;
        sight.last_seen_at = at.position;
    });
    if (sight.seen) {
        stage.world().send(watcher, Spotted{sight.seen});
    } else if (before) {
        stage.world().send(watcher, LostSight{sight.last_seen_at});
    }
}

}  // namespace

bool can_see(const Stage& stage, const Sight& sight, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    return length(way) <= range_towards(sight, way) &&
           !stage.ground().raycast(from - Vec2{0, sight.eye_height}, way, OneWay::ignored);
}

void watch_for(Rules& rules, ComponentId watcher, ComponentId quarry, Schedule schedule) {
    rules.component<Sight>();
    rules.message(message_layout<Spotted>());
    rules.message(message_layout<LostSight>());
    const auto watch = [watcher, quarry](Stage& stage) {
        each_placed(stage.world(), watcher, [&](Entity entity, const Placement& at) {
            auto* sight = stage.world().find<Sight>(entity);
            if (sight == nullptr) return;
            if (at.position != at.previous) sight->facing = normalized(at.position - at.previous);
            look_out(stage, entity, *sight, at.position, quarry);
        });
    };
    rules.system(watch, schedule);
}

}  // namespace sw
