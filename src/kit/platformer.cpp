#include "scrollwork/kit/platformer.hpp"

#include "kit/bodies.hpp"
#include "kit/footwork.hpp"

namespace sw {
namespace {

/// A stick must lean this far for up or down to count.
constexpr double firm_lean = 0.5;
/// It falls this far through one-way lines when it drops.
constexpr double drop_depth = 4;
constexpr Vec2 just_below{0, 0.25};

bool holds_ladder(const Footwork& body, const Obstacles& ground) {
    return ground.ladder_at(body.feet - just_below) || ground.ladder_at(body.box().center());
}

bool stands_on_solid(const Footwork& body, const Obstacles& ground) {
    return ground.sweep(body.box(), just_below, OneWay::ignored).has_value();
}

bool takes_ladder(const Platformer& self, const Footwork& body, Steering steering,
                  const Obstacles& ground) {
    if (std::abs(steering.move.y) < firm_lean || self.velocity.y < 0) return false;
    if (steering.move.y < 0 || !self.grounded) return holds_ladder(body, ground);
    return ground.ladder_at(body.feet + just_below) && !stands_on_solid(body, ground);
}

/// -1 or 1 if the body hangs over one side of its ladder, and would not fit a hatch.
double way_to_middle(const Footwork& body, const Obstacles& ground) {
    const Box box = body.box();
    const auto on_ladder = [&](double x) {
        return ground.ladder_at({x, box.center().y}) || ground.ladder_at({x, box.max.y + 1});
    };
    if (!on_ladder(box.min.x) && on_ladder(box.max.x + 1)) return 1;
    return !on_ladder(box.max.x) && on_ladder(box.min.x - 1) ? -1 : 0;
}

void climb(Platformer& self, Footwork& body, Steering steering, const Obstacles& ground) {
    self.velocity = steering.move * self.climb_speed;
    Vec2 step = self.velocity * tick_seconds;
    if (step.x == 0 && step.y != 0) step.x = way_to_middle(body, ground);
    const bool goes_on = ground.ladder_at(body.feet + just_below + Vec2{0, step.y});
    body.one_way = goes_on ? OneWay::ignored : OneWay::holds;
    body.run(step.x, false);
    self.grounded = step.y > 0 && body.descend(step.y);
    if (step.y < 0) body.rise(-step.y);
    self.climbing = !self.grounded && (goes_on || holds_ladder(body, ground));
    if (self.climbing) return;
    body.one_way = OneWay::holds;
    if (step.y < 0) self.grounded = body.descend(1 - step.y);
    self.velocity.y = 0;
}

void jump_or_drop(Platformer& self, const Footwork& body, Steering steering,
                  const Obstacles& ground) {
    if (steering.move.y >= firm_lean && (self.climbing || self.grounded) &&
        !stands_on_solid(body, ground)) {
        self.drop_pixels_left = drop_depth;
        self.velocity.y = 0;
    } else {
        self.velocity.y = -std::sqrt(std::max(2 * self.footing.gravity * self.jump_height, 0.0));
        self.jumping = true;
    }
    self.grounded = self.climbing = false;
    self.buffer_ticks_left = self.coyote_ticks_left = 0;
}

void run_and_fall(Platformer& self, Footwork& body, Steering steering) {
    const double change =
        std::abs(self.speed) * tick_seconds / std::max(self.run_up_seconds, tick_seconds);
    self.velocity.x += std::clamp(steering.move.x * self.speed - self.velocity.x, -change, change);
    if (self.velocity.y < 0) self.grounded = false;
    body.one_way = self.drop_pixels_left > 0 ? OneWay::ignored : OneWay::holds;

    const Vec2 start = body.feet;
    if (!body.run(self.velocity.x * tick_seconds, self.grounded)) self.velocity.x = 0;
    self.grounded =
        (self.grounded && body.keep_to_ground(body.feet.x - start.x)) || body.fly(self.velocity.y);
    const double fallen = std::abs(body.feet.y - start.y);
    self.drop_pixels_left = self.grounded ? 0 : std::max(self.drop_pixels_left - fallen, 0.0);
    if (self.grounded) self.velocity.y = 0;
}

/// Makes a drop that has just begun clear a platform that is going down at `speed`.
void outrun_platform(Platformer& self, double speed) {
    const double lead = drop_depth + speed * tick_seconds;
    self.velocity.y += speed;
    self.drop_pixels_left += speed * std::sqrt(2 * lead / std::max(self.footing.gravity, 1.0));
}

}  // namespace

Vec2 advance(Platformer& self, Vec2 feet, Vec2 size, Steering steering, const Obstacles& ground) {
    const std::optional<Vec2> start = unburied(ground, feet, self.footing.point ? Vec2{} : size);
    if (!start) {
        self.velocity = {};
        self.grounded = true;
        self.jump_held = steering.jump;
        return feet;
    }
    Footwork body(ground, self.footing, *start, size);
    steering.move = {std::clamp(steering.move.x, -1.0, 1.0),
                     std::clamp(steering.move.y, -1.0, 1.0)};
    if (steering.jump && !self.jump_held) self.buffer_ticks_left = self.buffer_ticks + 1;
    self.jump_held = steering.jump;
    if (!self.climbing && self.drop_pixels_left == 0) {
        self.climbing = takes_ladder(self, body, steering, ground);
    }
    if (self.grounded || self.climbing) self.coyote_ticks_left = self.coyote_ticks + 1;
    if (self.buffer_ticks_left > 0 && self.coyote_ticks_left > 0)
        jump_or_drop(self, body, steering, ground);
    self.buffer_ticks_left = std::max(self.buffer_ticks_left - 1, 0);
    self.coyote_ticks_left = std::max(self.coyote_ticks_left - 1, 0);

    if (self.jumping && !steering.jump && self.velocity.y < 0) self.velocity.y *= self.jump_cut;
    self.jumping = self.jumping && steering.jump && self.velocity.y < 0;
    if (self.climbing) {
        climb(self, body, steering, ground);
    } else {
        run_and_fall(self, body, steering);
    }
    return body.feet;
}

void add_platformers(Rules& rules) {
    rules.prefab("platformer", Platformer{}, Steering{});
    const auto move_all = [](Stage& stage) {
        stage.world().each<Platformer, Steering, Body, Placement>(
            [&](Platformer& self, Steering steering, const Body& body, Placement& place) {
                const Vec2 size = self.footing.point ? Vec2{} : body.size;
                const bool rests = self.velocity.y >= 0 && !self.climbing;
                const Vec2 feet = after_ride(stage, place.position, size, rests);
                const double sinking = std::max(feet.y - place.position.y, 0.0) / tick_seconds;
                const bool stood = self.grounded;
                place.position = advance(self, feet, size, steering, stage.ground());
                if (stood && self.drop_pixels_left > 0) outrun_platform(self, sinking);
            });
    };
    rules.system(move_all, {Phase::move});
}

}  // namespace sw
