#include "scrollwork/kit/patroller.hpp"

#include "scrollwork/kit/player.hpp"

#include "kit/bodies.hpp"
#include "kit/footwork.hpp"

namespace sw {
namespace {

/// Sends a point on from under the body's middle, to see if it walks as far as the body's front
/// will. Looking straight down from the front could not tell a slope from a drop.
bool ledge_ahead(const Patroller& self, const Footwork& body, double step,
                 const Obstacles& ground) {
    constexpr double stride = 2;
    const double half = body.box().size().x / 2;
    const double way = step < 0 ? -1 : 1;
    Footwork scout(ground, self.footing, body.feet - Vec2{0, contact_skin}, {});
    if (!scout.keep_to_ground(half)) {
        // It overhangs already: let it walk back on, but no further off.
        scout.feet.x += way * half;
        return !scout.keep_to_ground(0);
    }
    const double distance = half + std::abs(step);
    const int strides = std::clamp(floor_to_int(distance / stride) + 1, 1, 64);
    for (int i = 0; i < strides; ++i) {
        if (!scout.run(way * distance / strides, true)) return false;
        if (!scout.keep_to_ground(distance / strides)) return true;
    }
    return false;
}

}  // namespace

Vec2 advance(Patroller& self, Vec2 feet, Vec2 size, const Obstacles& ground) {
    const std::optional<Vec2> start = unburied(ground, feet, self.footing.point ? Vec2{} : size);
    if (!start) {
        self.velocity_y = 0;
        self.grounded = true;
        return feet;
    }
    Footwork body(ground, self.footing, *start, size);
    if (self.grounded) {
        const double step = (self.leftwards ? -self.speed : self.speed) * tick_seconds;
        if ((self.turns_at_ledges && ledge_ahead(self, body, step, ground)) ||
            !body.run(step, true)) {
            self.leftwards = !self.leftwards;
        }
        self.grounded = body.keep_to_ground(step);
    }
    if (!self.grounded) self.grounded = body.fly(self.velocity_y);
    return body.feet;
}

void add_patrollers(Rules& rules) {
    rules.prefab("patroller", Body{{12, 12}}, Patroller{}, Gait{});
    const auto move_all = [](Stage& stage) {
        stage.world().each<Patroller, Body, Placement>(
            [&](Patroller& self, const Body& body, Placement& place) {
                const Vec2 size = self.footing.point ? Vec2{} : body.size;
                const Vec2 feet = after_ride(stage, place.position, size, self.velocity_y >= 0);
                place.position = advance(self, feet, size, stage.ground());
            });
    };
    rules.system(move_all, {Phase::move});
}

}  // namespace sw
