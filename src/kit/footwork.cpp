#include "kit/footwork.hpp"

#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/tick.hpp"

namespace sw {
namespace {

/// How many surfaces one move may meet. A curve is many short lines.
constexpr int most_contacts = 32;

std::optional<Vec2> nearby_way_out(const Obstacles& ground, Vec2 feet, Vec2 size) {
    return way_out(ground, box_on(feet, size), std::max({size.x, size.y, 16.0}));
}

}  // namespace

Vec2 freed(const Obstacles& ground, Vec2 feet, Vec2 size) {
    return feet + nearby_way_out(ground, feet, size).value_or(Vec2{});
}

std::optional<Vec2> unburied(const Obstacles& ground, Vec2 feet, Vec2 size) {
    if (const std::optional<Vec2> way = nearby_way_out(ground, feet, size)) return feet + *way;
    // One that is only too tall for a tunnel still has its floor.
    if (ground.overlaps(box_on(feet, {0.5, 0.5}))) return {};
    return feet;
}

Footwork::Footwork(const Obstacles& ground, const Footing& footing, Vec2 start, Vec2 size)
    : feet(start),
      ground_(ground),
      footing_(footing),
      size_(footing.point ? Vec2{} : size),
      start_y_(start.y) {
    // A slope that was meant to be at the limit has rounded corners.
    const Vec2 limit = direction(std::clamp(footing.slope_limit + 0.05, 0.0, 89.0));
    least_flatness_ = limit.x;
    steepest_rise_ = limit.y / limit.x;
}

std::optional<Hit> Footwork::go(Vec2 step) {
    const std::optional<Hit> hit = ground_.sweep(box(), step, one_way);
    feet += hit ? step * hit->fraction : step;
    return hit;
}

bool Footwork::run(double distance, bool grounded) {
    start_y_ = feet.y;
    double slope = 0;
    for (int contact = 0; contact < most_contacts && distance != 0; ++contact) {
        const std::optional<Hit> hit = go({distance, distance * slope});
        if (!hit) break;
        distance *= 1 - hit->fraction;
        if (is_floor(hit->normal)) {
            // Its speed across the screen stays the same, so a hill does not slow it.
            slope = -hit->normal.x / hit->normal.y;
        } else if (slope != 0) {
            // It may have run past the top of the slope.
            slope = 0;
            if (grounded) keep_to_ground(0);
        } else if (!grounded || !step_up(distance)) {
            return false;
        }
    }
    return true;
}

bool Footwork::step_up(double& distance) {
    // A short stride onto a bevel or a pebble lands on its steep side, so a longer one is tried.
    return step_up_by(std::clamp(distance, -1.0, 1.0), distance) ||
           step_up_by(std::copysign(footing_.step_height, distance), distance);
}

bool Footwork::step_up_by(double stride, double& distance) {
    const Vec2 before = feet;
    go({0, -footing_.step_height - contact_skin});
    const std::optional<Hit> wall = go({stride, 0});
    const std::optional<Hit> floor = go({0, before.y - feet.y});
    // Every step of a slope of pixels is flat, however steep the slope.
    if (floor && is_floor(floor->normal) && !is_too_rough(*floor) &&
        std::abs(feet.x - before.x) > 2 * contact_skin) {
        const double gone = stride * (wall ? wall->fraction : 1);
        distance = std::abs(gone) < std::abs(distance) ? distance - gone : 0;
        return true;
    }
    feet = before;
    return false;
}

bool Footwork::keep_to_ground(double distance_run) {
    const Vec2 before = feet;
    const double slope_drop = std::abs(distance_run) * steepest_rise_;
    const double reach = std::max(start_y_ - feet.y, 0.0) + slope_drop + footing_.step_height;
    if (descend(reach + 4 * contact_skin)) return true;
    feet = before;
    return false;
}

bool Footwork::descend(double distance) {
    Vec2 step{0, distance};
    double last_lean = 0;
    for (int contact = 0; contact < most_contacts; ++contact) {
        const std::optional<Hit> hit = go(step);
        if (!hit) break;
        // The bottom of a cleft holds it as a floor does.
        if (is_floor(hit->normal) || hit->normal.x * last_lean < 0) return true;
        if (hit->normal.x == 0) break;
        last_lean = hit->normal.x;
        const double left = step.y * (1 - hit->fraction);
        step = {-left * hit->normal.y / hit->normal.x, left};
    }
    return false;
}

bool Footwork::rise(double distance) {
    Vec2 step{0, -distance};
    for (int contact = 0; contact < most_contacts; ++contact) {
        const std::optional<Hit> hit = go(step);
        if (!hit) return true;
        if (is_floor(-hit->normal) || hit->normal.x == 0 || hit->normal.x * step.x < 0) break;
        const double left = step.y * (1 - hit->fraction);
        step = {-left * hit->normal.y / hit->normal.x, left};
    }
    return false;
}

bool Footwork::fly(double& speed) {
    double next = std::min(speed + footing_.gravity * tick_seconds, footing_.max_fall_speed);
    double distance = (speed + next) / 2 * tick_seconds;
    if (speed < 0 && next > 0) {
        // One tick ends at the very top, so that a jump is exactly as high as it is meant to be.
        distance = -speed * speed / (2 * footing_.gravity);
        next = 0;
    }
    const bool landed = distance >= 0 && descend(distance);
    speed = landed || (distance < 0 && !rise(-distance)) ? 0 : next;
    return landed;
}

}  // namespace sw
