#include "scrollwork/collision/obstacles.hpp"

#include <array>

namespace sw {
namespace {

Circle operator+(Circle circle, Vec2 step) {
    return {circle.center + step, circle.radius};
}

template <class Body>
Slide slide_body(const Obstacles& ground, Body body, Vec2 step, OneWay one_way) {
    constexpr int most_turns = 8;
    const Vec2 wish = step;
    Slide result;
    for (int turn = 0; turn < most_turns; ++turn) {
        const std::optional<Hit> hit = ground.sweep(body + result.moved, step, one_way);
        result.moved += hit ? step * hit->fraction : step;
        if (!hit) break;
        const Vec2 tangent{-hit->normal.y, hit->normal.x};
        step = tangent * (dot(step, tangent) * (1 - hit->fraction));
        // In a corner each wall turns it into the other, and it would tremble there.
        const bool cornered = hit->fraction == 0 && dot(step, result.normal) < -1e-9;
        result.normal = hit->normal;
        if (cornered || dot(step, wish) <= 0) break;
    }
    return result;
}

template <class HitOf>
std::optional<Hit> earliest(const std::vector<const Obstacles*>& parts, HitOf hit_of) {
    std::optional<Hit> best;
    for (const Obstacles* part : parts) best = earlier(best, hit_of(*part));
    return best;
}

}  // namespace

std::optional<Hit> AllObstacles::sweep(Box box, Vec2 step, OneWay one_way) const {
    return earliest(parts_, [&](const Obstacles& part) { return part.sweep(box, step, one_way); });
}

std::optional<Hit> AllObstacles::sweep(Circle circle, Vec2 step, OneWay one_way) const {
    return earliest(parts_, [&](auto& part) { return part.sweep(circle, step, one_way); });
}

std::optional<Hit> AllObstacles::raycast(Vec2 from, Vec2 step, OneWay one_way) const {
    return earliest(parts_, [&](auto& part) { return part.raycast(from, step, one_way); });
}

bool AllObstacles::overlaps(Box box) const {
    return std::any_of(parts_.begin(), parts_.end(), [&](auto* it) { return it->overlaps(box); });
}

bool AllObstacles::overlaps(Circle circle) const {
    return std::any_of(parts_.begin(), parts_.end(),
                       [&](auto* it) { return it->overlaps(circle); });
}

bool AllObstacles::ladder_at(Vec2 point) const {
    return std::any_of(parts_.begin(), parts_.end(),
                       [&](auto* it) { return it->ladder_at(point); });
}

Slide slide(const Obstacles& ground, Box box, Vec2 step, OneWay one_way) {
    return slide_body(ground, box, step, one_way);
}

Slide slide(const Obstacles& ground, Circle circle, Vec2 step, OneWay one_way) {
    return slide_body(ground, circle, step, one_way);
}

std::optional<Vec2> way_out(const Obstacles& ground, Box box, double reach) {
    if (!ground.overlaps(box)) return Vec2{};
    constexpr std::array<Vec2, 8> ways{
        {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    // A point that lies on a line is in front of both its sides. A speck is across it.
    const Box stuck = merged(box, Circle{box.center(), 2 * contact_skin}.bounds());
    constexpr int most_tries = 32;
    double distance = 0;
    for (int tries = 0; tries < most_tries && distance < reach; ++tries) {
        distance = std::min(distance * 1.5 + 0.25, reach);
        for (const Vec2 way : ways) {
            const Vec2 out = way * distance;
            // What it is stuck in lets it go, but it must not pass through anything else.
            if (ground.overlaps(box + out) || ground.sweep(stuck, out, OneWay::ignored)) continue;
            const std::optional<Hit> back = ground.sweep(box + out, -out, OneWay::ignored);
            return back ? out * (1 - back->fraction) : out * (1 + contact_skin);
        }
    }
    return {};
}

}  // namespace sw
