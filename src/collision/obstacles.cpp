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

}  // namespace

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
    constexpr int most_tries = 32;
    double distance = 0;
    for (int tries = 0; tries < most_tries && distance < reach; ++tries) {
        distance = std::min(distance * 1.5 + 0.25, reach);
        for (const Vec2 way : ways) {
            const Vec2 out = way * distance;
            if (ground.overlaps(box + out)) continue;
            const std::optional<Hit> back = ground.sweep(box + out, -out, OneWay::ignored);
            return back ? out * (1 - back->fraction) : out * (1 + contact_skin);
        }
    }
    return {};
}

}  // namespace sw
