#include "scrollwork/kit/moving_platform.hpp"

#include <array>

#include "kit/bodies.hpp"

namespace sw {
namespace {

/// Room to list the platforms in.
struct PlatformList {
    std::vector<Mover> movers;
};

double course_length(std::span<const Vec2> course) {
    double total = 0;
    for (std::size_t i = 1; i < course.size(); ++i) total += length(course[i] - course[i - 1]);
    return total;
}

Vec2 point_along(std::span<const Vec2> course, double distance) {
    for (std::size_t i = 1; i < course.size(); ++i) {
        const double leg = length(course[i] - course[i - 1]);
        if (distance < leg) return lerp(course[i - 1], course[i], distance / leg) - course[0];
        distance -= leg;
    }
    return course.back() - course[0];
}

/// Gives the step that it takes in this tick.
Vec2 follow_course(MovingPlatform& self, std::span<const Vec2> course) {
    const double way = course_length(course);
    if (!(way > 0 && self.speed > 0)) return {};
    if (self.wait_ticks_left > 0) {
        --self.wait_ticks_left;
        return {};
    }
    const double lap = course.front() == course.back() ? way : 2 * way;
    const auto place = [&] {
        return point_along(course, self.progress <= way ? self.progress : lap - self.progress);
    };
    const Vec2 before = place();
    const double next_end = self.progress < way ? way : lap;
    self.progress += self.speed * tick_seconds;
    if (self.progress >= next_end && self.wait_seconds > 0) {
        self.progress = next_end;
        self.wait_ticks_left = to_ticks(self.wait_seconds);
    }
    self.progress = std::fmod(self.progress, lap);
    return place() - before;
}

void list_platforms(Stage& stage) {
    std::vector<Mover>& movers = stage.board<PlatformList>().movers;
    movers.clear();
    std::as_const(stage).world().each<MovingPlatform, Placement, Body>([&](const MovingPlatform&
                                                                               self,
                                                                           const Placement& place,
                                                                           const Body& body) {
        movers.push_back({body.box(place.position), place.position - place.previous, self.one_way});
    });
    stage.ground().set_movers(movers);
}

void move_platforms(Stage& stage) {
    World& world = stage.world();
    world.each<MovingPlatform, Placement>([&](MovingPlatform& self, Placement& place) {
        const std::array straight{Vec2{}, self.travel};
        const std::span<const Vec2> path = world.points(self.path);
        place.position +=
            follow_course(self, path.empty() ? std::span<const Vec2>(straight) : path);
    });
    list_platforms(stage);
}

void set_up_platforms(Stage& stage) {
    World& world = stage.world();
    world.each<MovingPlatform, Look>([&](Entity entity, MovingPlatform& self, const Look& look) {
        const Object* object = stage.object_of(entity);
        if (object != nullptr && look.layer >= 0 &&
            find_property(object->properties, "one_way") == nullptr &&
            has_role(stage.layers()[look.layer], Role::one_way, stage.settings().role_names)) {
            self.one_way = true;
        }
        // One that fell asleep far away would never come back for the player who waits for it.
        const std::span<const Vec2> path = world.points(self.path);
        const double way = path.empty() ? length(self.travel) : course_length(path);
        if (way > stage.settings().wake_margin) world.add<Sleepless>(entity);
    });
}

}  // namespace

void add_moving_platforms(Rules& rules) {
    const ComponentId id = rules.component<MovingPlatform>();
    rules.prefab("moving_platform", MovingPlatform{});
    rules.board<PlatformList>();
    rules.on_load([id](Stage& stage) {
        stage.board<PlatformList>().movers.reserve(room_for(stage.world(), id));
        stage.ground().reserve_movers(room_for(stage.world(), id));
    });
    rules.on_load(set_up_platforms);
    rules.on_start(list_platforms);
    rules.on_restore(list_platforms);
    rules.system(list_platforms, {Phase::early});
    rules.system(move_platforms, {Phase::move});
}

}  // namespace sw
