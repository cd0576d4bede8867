#include "scrollwork/kit/path_follower.hpp"

#include "scrollwork/stage/stage.hpp"

namespace sw {
namespace {

PathFollower::Way plan_way(Vec2 feet, Vec2 goal, PathFinder& finder) {
    PathFollower::Way way{.whole = true};
    const std::optional<Vec2> start = finder.mesh().nearest(feet);
    const std::optional<Vec2> end = finder.mesh().nearest_reachable(feet, goal);
    const std::optional<NavPath> path = start && end ? finder.find(*start, *end) : std::nullopt;
    if (!path) return way;
    const std::span<const Vec2> turns = path->points.subspan(*start == feet ? 1 : 0);
    way.whole = turns.size() <= way.turns.size();
    way.count = static_cast<int>(std::min(turns.size(), way.turns.size()));
    std::copy_n(turns.begin(), way.count, way.turns.begin());
    return way;
}

void follow_paths(Stage& stage) {
    World& world = stage.world();
    world.each<PathFollower, Placement>([&](Entity entity, PathFollower& self, Placement& place) {
        const std::span<const Vec2> stops = world.points(self.patrol);
        const int stop =
            stops.empty() ? 0 : floor_mod(self.patrol_stop, static_cast<int>(stops.size()));
        if (!self.moving && !stops.empty()) self.go_to(stops[stop]);
        if (!self.moving) return;
        place.position = advance(self, place.position, stage.paths());
        if (self.moving) return;
        if (!stops.empty() && self.goal == stops[stop]) self.patrol_stop = stop + 1;
        world.send(entity, Arrived{place.position == self.goal});
    });
}

}  // namespace

Vec2 advance(PathFollower& self, Vec2 feet, PathFinder& finder) {
    PathFollower::Way& way = self.way;
    for (double stride = self.speed * tick_seconds; self.moving && stride > 0;) {
        // A level's properties can set any field, so the counts are not taken on trust.
        if (way.next < 0 || way.next >= way.count || way.next >= std::ssize(way.turns)) {
            way = plan_way(feet, self.goal, finder);
        }
        if (way.count > 0) {
            const Vec2 leg = way.turns[way.next] - feet;
            if (leg != Vec2{}) self.heading = normalized(leg);
            if (length(leg) > stride) return feet + self.heading * stride;
            stride -= length(leg);
            feet = way.turns[way.next++];
        }
        self.moving = !way.whole || way.next < way.count;
    }
    return feet;
}

void add_path_followers(Rules& rules) {
    rules.component<PathFollower>();
    rules.message(message_layout<Arrived>());
    rules.system(follow_paths, {Phase::move});
}

}  // namespace sw
