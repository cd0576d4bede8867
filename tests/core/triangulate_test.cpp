#include "scrollwork/core/triangulate.hpp"

#include <gtest/gtest.h>

#include "scrollwork/core/random.hpp"

namespace sw {
namespace {

int crossings_to_the_left(std::span<const Vec2> path, Vec2 p) {
    int crossings = 0;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec2 a = path[i];
        const Vec2 b = path[(i + 1) % path.size()];
        if ((a.y > p.y) != (b.y > p.y) && a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y) < p.x) {
            ++crossings;
        }
    }
    return crossings;
}

}  // namespace

TEST(Triangulate, CoversTheInsideOfTangledPathsExactlyOnce) {
    Random random{4};
    for (int shape = 0; shape < 60; ++shape) {
        std::vector<std::vector<Vec2>> paths(2);
        for (std::vector<Vec2>& path : paths) {
            for (int i = 3 + random.below(7); i > 0; --i) {
                path.push_back(to_vec({random.below(12), random.below(12)}));
            }
        }
        const std::vector<Triangle> triangles = triangulate(paths);
        for (int sample = 0; sample < 100; ++sample) {
            const Vec2 p{random.between(0, 11), random.between(0, 11)};
            int covered = 0;
            for (const Triangle& each : triangles) covered += crossings_to_the_left(each, p) % 2;
            ASSERT_EQ(
                covered,
                (crossings_to_the_left(paths[0], p) + crossings_to_the_left(paths[1], p)) % 2);
        }
    }
}

}  // namespace sw
