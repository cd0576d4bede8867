#include "pilot.hpp"

#include <limits>

#include "scrollwork/kit/pixel_touch.hpp"

#include "enemies.hpp"
#include "pickups.hpp"
#include "places.hpp"
#include "ship.hpp"
#include "weapons.hpp"

namespace updraft {
namespace {

constexpr int thinking_ticks = 4;
constexpr std::array moments{0.05, 0.11, 0.18, 0.26, 0.35, 0.45,
                             0.56, 0.68, 0.82, 0.98, 1.15, 1.35};

/// A straight flight to a place on the screen, and a wait there.
struct Plan {
    sw::Vec2 start;
    sw::Vec2 goal;
    /// Where it is at each of `moments`. This leaves out the scroll, as do the velocities below.
    std::array<sw::Vec2, moments.size()> route;
};

Plan plan_flight(sw::Vec2 start, sw::Vec2 goal, double speed) {
    Plan plan{start, goal};
    const double seconds = std::max(sw::distance(goal, start), 1.0) / speed;
    for (std::size_t i = 0; i < moments.size(); ++i) {
        plan.route[i] = lerp(start, goal, std::min(moments[i] / seconds, 1.0));
    }
    return plan;
}

/// The sooner a blow would come, the surer it is.
double dread(double seconds) {
    return 1000 / (0.3 + seconds * seconds * 3);
}

double risk_from(const Plan& plan, sw::Vec2 place, sw::Vec2 velocity, sw::Vec2 half_size) {
    const sw::Vec2 reach = half_size + sw::Vec2{58, 40};
    double worst = 0;
    for (std::size_t i = 0; i < moments.size(); ++i) {
        const sw::Vec2 apart = (place + velocity * moments[i] - plan.route[i]) / reach;
        const double nearness = 1.4 - dot(apart, apart);
        if (nearness > 0) worst = std::max(worst, nearness * dread(moments[i]));
    }
    return worst;
}

double risk_from_ground(const sw::Stage& stage, const Plan& plan) {
    double risk = 0;
    for (std::size_t i = 0; i < moments.size(); ++i) {
        const sw::Vec2 offset = plan.route[i] - plan.start + scroll_velocity(stage) * moments[i];
        const sw::Vec2 berth{12, i % 2 == 0 ? 14.0 : -14.0};
        if (sw::pixels_touch_ground(stage, stage.player(), offset + berth))
            risk += dread(moments[i]);
    }
    return risk;
}

/// What a plan risks in the air, less what it might gain.
double cost_in_air(const sw::Stage& stage, const Plan& plan) {
    const sw::Box view = stage.camera().visible();
    double cost = 0.04 * sw::distance(plan.goal, plan.start) +
                  0.06 * std::abs(plan.goal.y - stage.camera().bounds.center().y) +
                  0.12 * std::abs(plan.goal.x - view.min.x - 330);
    for (const sw::Projectile& shot : sw::projectiles(stage)) {
        if (is_hostile(shot) && view.contains(shot.position)) {
            cost += risk_from(plan, shot.position, shot.velocity, {8, 8});
        }
    }
    double best_prize = 0;
    const auto covet = [&](sw::Vec2 place, double worth) {
        const double ahead = place.x - plan.start.x;
        const double aim = 1 / (1 + std::abs(place.y - plan.goal.y) / 70);
        if (ahead > 0) best_prize = std::max(best_prize, worth * aim * (1 - ahead / 2400));
    };
    stage.world().each<Enemy, sw::Placement, sw::Body>([&](const Enemy&, const sw::Placement& at,
                                                           const sw::Body& body) {
        const sw::Box box = body.box(at.position);
        if (!overlaps(box, view)) return;
        const sw::Vec2 velocity = (at.position - at.previous) * sw::ticks_per_second;
        cost += risk_from(plan, box.center(), velocity - scroll_velocity(stage), box.size() / 2);
        covet(box.center(), 130);
    });
    stage.world().each<Pickup>([&](sw::Entity entity, const Pickup& pickup) {
        const sw::Vec2 place = middle_of(stage, entity);
        if (view.contains(place)) covet(place, pickup.gift == Pickup::Gift::points ? 110 : 320);
    });
    return cost - best_prize;
}

Plan best_plan(const sw::Stage& stage, double speed) {
    const sw::Vec2 start = middle_of(stage, stage.player());
    const sw::Box room = airspace(stage);
    Plan best{start, start};
    double least = std::numeric_limits<double>::infinity();
    for (const double down :
         {0, -20, 20, -50, 50, -90, 90, -140, 140, -210, 210, -300, 300, -420, 420}) {
        for (const double across : {0, -110, 110}) {
            const Plan plan = plan_flight(start, start + sw::Vec2{across, down}, speed);
            if (!room.grown({1, 1}).contains(plan.goal)) continue;
            double cost = cost_in_air(stage, plan);
            if (cost < least) cost += risk_from_ground(stage, plan);
            if (cost >= least) continue;
            least = cost;
            best = plan;
        }
    }
    return best;
}

}  // namespace

void fly_demo(const sw::Stage& stage, const Tuning& tuning, sw::PlayerInput& input) {
    if (stage.tick() % thinking_ticks != 0) return;
    const Plan plan = best_plan(stage, tuning.ship.speed);
    const sw::Vec2 way = plan.goal - plan.start;
    const sw::Vec2 stick = way / std::max(length(way), 50.0);
    input.set(sw::Action::left, -stick.x);
    input.set(sw::Action::right, stick.x);
    input.set(sw::Action::up, -stick.y);
    input.set(sw::Action::down, stick.y);

    bool has_target = false;
    stage.world().each<Enemy>([&](const Enemy&) { has_target = true; });
    input.set(sw::Action::fire, has_target ? 1 : 0);
}

}  // namespace updraft
