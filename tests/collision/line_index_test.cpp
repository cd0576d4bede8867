#include "scrollwork/collision/line_index.hpp"

#include <gtest/gtest.h>

#include "scrollwork/core/error.hpp"

#include "random_shapes.hpp"

namespace sw {
namespace {

using Shapes = std::vector<Outline>;

Outline stroke(std::vector<Vec2> points, Matter matter = Matter::solid) {
    return {{std::move(points)}, false, matter};
}

TEST(LineIndex, AbuttingAndOverlappingShapesLoseTheirInnerEdges) {
    Shapes row;
    for (int x = 0; x < 40; ++x) row.push_back(block(Box::at({x * 16.0, 0}, {16, 16})));
    row.push_back(block({{100, 0}, {300, 10}}));
    const LineIndex index(row);
    EXPECT_EQ(index.count_lines().drawn, 164U);
    EXPECT_EQ(index.count_lines().merged, 4U);
    std::vector<Line> lines;
    index.lines_in({{-5, -5}, {700, 20}}, lines);
    EXPECT_EQ(lines, index.all_lines());
    EXPECT_EQ(std::count(lines.begin(), lines.end(), Line::between({0, 0}, {640, 0})), 1);
}

TEST(LineIndex, AHoleHasLinesThatFaceIntoIt) {
    Outline ring = block({{0, 0}, {100, 100}});
    ring.paths.push_back(block({{40, 40}, {60, 60}}).paths[0]);
    const LineIndex index(Shapes{ring});
    EXPECT_TRUE(index.solid_at({20, 50}));
    EXPECT_FALSE(index.overlaps(Box{{40, 40}, {60, 60}}));
    EXPECT_TRUE(index.overlaps(Box{{40, 40}, {60.1, 60}}));
    EXPECT_TRUE(index.overlaps(Circle{{50, 50}, 10.1}));
    EXPECT_EQ(index.raycast({50, 50}, {40, 0}), (Hit{0.25, {-1, 0}}));
}

TEST(LineIndex, AnOpenLineStopsThingsFromBothSidesAndAtItsEnds) {
    const LineIndex index(Shapes{stroke({{0, 50}, {100, 50}})});
    const Vec2 size{10, 10};
    EXPECT_EQ(index.sweep(Box::at({20, 20}, size), {0, 40}), (Hit{0.5, {0, -1}}));
    EXPECT_EQ(index.sweep(Box::at({20, 70}, size), {0, -40}), (Hit{0.5, {0, 1}}));
    EXPECT_EQ(index.sweep(Box::at({-30, 45}, size), {40, 0}), (Hit{0.5, {-1, 0}}));
    EXPECT_EQ(index.sweep(Circle{{-25, 50}, 5}, {40, 0}), (Hit{0.5, {-1, 0}}));
    EXPECT_EQ(index.sweep(Circle{{50, 25}, 5}, {0, 40}), (Hit{0.5, {0, -1}}));
}

TEST(LineIndex, ABodyFitsAGapOfItsOwnSize) {
    const LineIndex index(Shapes{block({{0, 0}, {500, 16}}), block({{0, 32}, {500, 48}})});
    EXPECT_FALSE(index.sweep(Box::at({-20, 16}, {16, 16}), {600, 0}));
    EXPECT_FALSE(index.sweep(Circle{{-20, 24}, 8}, {600, 0}));
    EXPECT_TRUE(index.sweep(Box::at({-20, 16}, {16, 16.01}), {600, 0}));
}

TEST(LineIndex, OneWayLinesHoldOnlyFromAbove) {
    const LineIndex index(Shapes{stroke({{200, 0}, {0, 100}}, Matter::one_way)});
    const Box above = Box::at({90, 0}, {10, 10});
    const std::optional<Hit> hit = index.sweep(above, {0, 80});
    ASSERT_TRUE(hit && hit->one_way);
    EXPECT_NEAR(hit->fraction, 0.5, 1e-9);
    EXPECT_FALSE(index.sweep(above, {0, 80}, OneWay::ignored));
    EXPECT_FALSE(index.sweep(above + Vec2{0, 100}, {0, -100}));
    EXPECT_FALSE(index.sweep(Box::at({-30, 95}, {10, 10}), {25, 0}));
    EXPECT_FALSE(index.overlaps(above + Vec2{0, 45}));
}

TEST(LineIndex, ABodyPartWayThroughAOneWaySlopeFindsNoLedgeAtItsJoints) {
    const LineIndex index(Shapes{stroke({{0, 100}, {30, 80}, {200, 0}}, Matter::one_way)});
    EXPECT_FALSE(index.sweep(Box::at({25, 55}, {20, 24}), {0, 50}));
    EXPECT_FALSE(index.sweep(Box::at({58, 39}, {20, 24}), {0, 50}));
    EXPECT_TRUE(index.sweep(Box::at({195, -30}, {20, 24}), {0, 50}));
}

TEST(LineIndex, OnlyTheTopOfALadderIsALine) {
    const LineIndex index(Shapes{block({{0, 0}, {16, 16}}, Matter::ladder),
                                 block({{0, 16}, {16, 32}}, Matter::ladder)});
    EXPECT_EQ(index.all_lines(), std::vector{Line::between({0, 0}, {16, 0}, true)});
    EXPECT_TRUE(index.ladder_at({8, 16}));
    EXPECT_FALSE(index.solid_at({8, 16}));
}

TEST(LineIndex, CopesWithHugeAndSenselessInput) {
    const double nan = std::nan("");
    const LineIndex index(Shapes{block({{-1e9, 0}, {1e9, 1e9}}), stroke({{nan, 0}, {0, -5}}), {}});
    EXPECT_EQ(index.count_lines().merged, 4U);
    EXPECT_TRUE(index.sweep(Box::at({5, -20}, {4, 4}), {0, 1e12}));
    EXPECT_FALSE(index.sweep(Box::at({5, -20}, {4, 4}), {nan, 50}));
    EXPECT_FALSE(LineIndex(Shapes{}).raycast({}, {1e15, 1e15}));
    EXPECT_THROW(LineIndex(Shapes{}, 0), Error);
}

TEST(LineIndex, TheWayOutOfAFloorIsUp) {
    const LineIndex index(Shapes{block({{0, 0}, {100, 100}})});
    EXPECT_NEAR(way_out(index, Box::at({40, -7}, {10, 10}), 10).value().y, -3, 1e-9);
    EXPECT_EQ(way_out(index, Box::at({40, -10}, {10, 10}), 10), Vec2{});
    EXPECT_FALSE(way_out(index, Box::at({40, 40}, {10, 10}), 10));
}

Vec2 corner_for(int seed) {
    return seed % 2 == 0 ? Vec2{-200, -200} : Vec2{10'000'000, -3'000'000};
}

Vec2 random_step(Random& random) {
    const double angle = random.chance(0.4) ? 45.0 * random.below(8) : random.between(0, 360);
    return direction(angle) * (random.chance(0.2) ? 1e5 : random.between(0, 40));
}

TEST(LineIndex, QueriesEqualBruteForce) {
    for (int seed = 0; seed < random_levels; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const Shapes shapes = random_shapes(random, corner_for(seed));
        const LineIndex index(shapes, 24);
        const std::vector<Line> lines = index.all_lines();
        for (int i = 0; i < 300; ++i) {
            const Vec2 at = random_point(random, corner_for(seed), 400);
            const Vec2 step = random_step(random);
            const Box box = Box::at(at, random_point(random, {}, 30));
            const Circle circle{at, random.between(0, 15)};
            const auto expect_same = [&](const std::optional<Hit>& found, auto hit_of) {
                std::optional<Hit> best;
                for (const Line& line : lines) best = earlier(best, hit_of(line));
                ASSERT_EQ(found.has_value(), best.has_value()) << seed << " " << i;
                if (best) {
                    EXPECT_LT(std::abs(found->fraction - best->fraction) * length(step), 1e-4);
                }
            };
            ASSERT_EQ(index.solid_at(at), plainly_inside(shapes, at));
            const auto touches = [&](auto body) {
                return std::any_of(lines.begin(), lines.end(),
                                   [&](const Line& line) { return crosses(line, body); });
            };
            ASSERT_EQ(index.overlaps(box), touches(box) || plainly_inside(shapes, box.center()));
            ASSERT_EQ(index.overlaps(circle), touches(circle) || plainly_inside(shapes, at));
            expect_same(index.raycast(at, step), [&](auto& l) { return raycast(l, at, step); });
            if (!index.overlaps(box)) {
                expect_same(index.sweep(box, step), [&](auto& l) { return sweep(l, box, step); });
            }
            if (!index.overlaps(circle)) {
                expect_same(index.sweep(circle, step),
                            [&](auto& l) { return sweep(l, circle, step); });
            }
        }
    }
}

TEST(LineIndex, NoBodyEndsInsideASolidOrBeyondAWall) {
    for (int seed = 0; seed < random_levels; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const Shapes shapes = random_shapes(random, corner_for(seed));
        const LineIndex index(shapes);
        double travelled = 0;
        for (int body = 0; body < 12; ++body) {
            const bool round = body % 3 == 2;
            const double radius = body % 3 == 0 ? 0 : 1 + random.below(8);
            Circle now{{}, radius};
            do {
                now.center = random_point(random, corner_for(seed), 400);
            } while (index.overlaps(now.bounds()));
            for (int move = 0; move < 200; ++move) {
                const Vec2 step = random_step(random);
                const Vec2 before = now.center;
                if (move % 2 == 0) {
                    const auto hit =
                        round ? index.sweep(now, step) : index.sweep(now.bounds(), step);
                    now.center += step * (hit ? hit->fraction : 1);
                    ASSERT_FALSE(plainly_blocked(shapes, before, now.center)) << seed;
                } else {
                    now.center +=
                        (round ? slide(index, now, step) : slide(index, now.bounds(), step)).moved;
                }
                const Circle square{now.center, round ? radius * 0.7 : radius};
                ASSERT_FALSE(plainly_stuck(shapes, square.bounds())) << seed << " " << body;
                ASSERT_FALSE(round ? index.overlaps(now) : index.overlaps(now.bounds()))
                    << seed << " " << body << " " << move;
                ASSERT_TRUE(Box::at(corner_for(seed), {400, 400}).contains(now.center));
                travelled += length(now.center - before);
            }
        }
        EXPECT_GT(travelled, 5000);
    }
}

}  // namespace
}  // namespace sw
