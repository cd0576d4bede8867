// Seeded levels for property tests, and a slow, plain judge of what is solid in them.
#pragma once

#include <vector>

#include "scrollwork/collision/line_index.hpp"
#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/random.hpp"

namespace sw {

#ifdef NDEBUG
inline constexpr int random_levels = 44;
#else
inline constexpr int random_levels = 4;
#endif

inline Outline block(Box box, Matter matter = Matter::solid) {
    return {{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}}, true, matter};
}

inline Vec2 random_point(Random& random, Vec2 corner, double side) {
    return corner + Vec2{random.between(0, side), random.between(0, side)};
}

/// Abutting blocks, ramps, tangled polygons and thin lines, in a fenced square of 400 pixels.
inline std::vector<Outline> random_shapes(Random& random, Vec2 corner) {
    std::vector<Outline> shapes{block(Box::at(corner, {400, 400}))};
    shapes[0].closed = false;
    shapes[0].paths[0].push_back(corner);
    for (int i = 0; i < 120; ++i) {
        const Vec2 at = corner + to_vec({random.below(25), random.below(25)}) * 16;
        std::vector<Vec2>& path = shapes.emplace_back(block(Box::at(at, {16, 16}))).paths[0];
        if (random.chance(0.3)) path.erase(path.begin() + random.below(4));
    }
    for (int i = 0; i < 20; ++i) {
        const Vec2 at = random_point(random, corner, 320);
        std::vector<Vec2> path(3 + random.below(5));
        for (Vec2& point : path) point = random_point(random, at, 80);
        shapes.push_back({{path}, random.chance(0.7)});
    }
    return shapes;
}

/// Calls `visit(from, to)` for each edge.
template <class Visit>
void each_edge(const Outline& shape, Visit visit) {
    for (const std::vector<Vec2>& path : shape.paths) {
        for (std::size_t i = shape.closed ? 0 : 1; i < path.size(); ++i) {
            visit(path[(i + path.size() - 1) % path.size()], path[i]);
        }
    }
}

inline bool plainly_inside(const std::vector<Outline>& shapes, Vec2 p) {
    for (const Outline& shape : shapes) {
        bool inside = false;
        each_edge(shape, [&](Vec2 a, Vec2 b) {
            if ((a.y > p.y) == (b.y > p.y)) return;
            inside ^= p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y);
        });
        if (inside && shape.closed) return true;
    }
    return false;
}

/// Whether the way from `p` to `q` passes through an edge as it was drawn.
inline bool plainly_blocked(const std::vector<Outline>& shapes, Vec2 p, Vec2 q) {
    bool blocked = false;
    for (const Outline& shape : shapes) {
        each_edge(shape, [&](Vec2 a, Vec2 b) {
            blocked |= cross(b - a, p - a) * cross(b - a, q - a) < 0 &&
                       cross(q - p, a - p) * cross(q - p, b - p) <= 0;
        });
    }
    return blocked;
}

/// Whether the box, less a hundredth of a pixel, is in a shape or has an edge across it.
inline bool plainly_stuck(const std::vector<Outline>& shapes, Box box) {
    if (plainly_inside(shapes, box.center())) return true;
    const Box in = box.grown({-0.01, -0.01});
    return !in.empty() && (plainly_blocked(shapes, in.min, in.max) ||
                           plainly_blocked(shapes, {in.min.x, in.max.y}, {in.max.x, in.min.y}));
}

}  // namespace sw
