#include <algorithm>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "scrollwork/core/error.hpp"

#include "nav/plans.hpp"
#include "nav/topology.hpp"
#include "nav/triangulation.hpp"

namespace sw::test {
namespace {

constexpr Box everywhere{{-2e7, -2e7}, {2e7, 2e7}};

double ground_area(const NavMesh& mesh) {
    double area = 0;
    mesh.each_edge(everywhere,
                   [&](NavEdge edge) { area += edge.wall ? cross(edge.from, edge.to) / 2 : 0; });
    return area;
}

TEST(NavBuilding, OverlappingAreasOfEitherWindingBecomeOne) {
    NavPlan plan{.walkable = {block(0, 0, 100, 100), block(50, 0, 100, 100), block(9, 9, 20, 20)}};
    std::reverse(plan.walkable[1][0].begin(), plan.walkable[1][0].end());
    const NavMesh mesh(plan);
    EXPECT_EQ(mesh.polygon_count(), 1);
    EXPECT_EQ(ground_area(mesh), 15'000);
}

TEST(NavBuilding, HolesAndCrossedOutlinesFollowTheEvenOddRule) {
    const NavArea ring{block(0, 0, 90, 90)[0], block(30, 30, 30, 30)[0]};
    EXPECT_EQ(ground_area(NavMesh({.walkable = {ring}})), 7200);
    const NavMesh moat({.walkable = {block(-10, -10, 110, 110)}, .obstacles = {ring}});
    EXPECT_TRUE(moat.contains({45, 45}));
    EXPECT_FALSE(moat.connected({45, 45}, {-5, -5}));
    const NavMesh bow_tie({.walkable = {{{{0, 0}, {100, 100}, {100, 0}, {0, 100}}}}});
    EXPECT_EQ(ground_area(bow_tie), 5000);
    EXPECT_FALSE(bow_tie.connected({10, 50}, {90, 50}));
}

TEST(NavBuilding, ShapesWithNoAreaAreIgnored) {
    const std::vector<NavArea> flat{{}, {{}}, {{{5, 5}}}, {{{1, 1}, {9, 9}}}, block(2, 2, 6, 0)};
    EXPECT_EQ(NavMesh({.walkable = flat, .obstacles = flat}).polygon_count(), 0);
    const NavMesh mesh({{block(0, 0, 10, 10)}, flat, {{}, {{3, 3}}, {{4, 4}, {4, 4}}}});
    EXPECT_EQ(ground_area(mesh), 100);
}

TEST(NavBuilding, RoughlyDrawnTrianglesAreWeldedWithoutCracks) {
    for (int seed = 0; seed < nav_seeds; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const Transform place = Transform::rotation(random.between(0, 90));
        NavPlan plan;
        const auto draw = [&](std::vector<Vec2> points) {
            for (Vec2& p : points) {
                p = place(p) + direction(random.between(0, 360)) * random.between(0, 0.45);
            }
            if (random.chance(0.5)) std::swap(points[0], points[1]);
            plan.walkable.push_back({points});
        };
        for (int cell = 0; cell < 36; ++cell) {
            const std::vector<Vec2> p = block(cell % 6 * 50, floor_div(cell, 6) * 50, 50, 50)[0];
            const Vec2 junction = lerp(p[0], p[2], random.between(0.2, 0.8));
            draw({p[0], p[1], p[2]});
            draw({p[0], junction, p[3]});
            draw({junction, p[2], p[3]});
            if (random.chance(0.2)) draw({p[0], junction, p[2]});  // A sliver.
        }
        const Box inner{{2, 2}, {298, 298}};
        const NavMesh mesh(plan);
        EXPECT_NEAR(ground_area(mesh), 90'000, 600);
        mesh.each_edge(everywhere, [&](NavEdge edge) {
            EXPECT_FALSE(edge.wall && inner.contains(place.inverse()(edge.from)))
                << "seed " << seed;
        });
    }
}

TEST(NavBuilding, AGapWiderThanTheWeldStays) {
    NavPlan plan{.walkable = {block(0, 0, 50, 50), block(52, 10, 50, 30)}};
    EXPECT_FALSE(NavMesh(plan).connected({10, 20}, {90, 20}));
    plan.weld = 3;
    EXPECT_TRUE(NavMesh(plan).in_sight({10, 20}, {90, 20}));
}

TEST(NavBuilding, RoundingOpensNoWayBetweenThingsThatTouch) {
    for (int degrees = 1; degrees < 90; degrees += 4) {
        const Transform turn = Transform::rotation(degrees);
        const auto turned = [&](NavArea area) {
            for (Vec2& point : area[0]) point = turn(point);
            return area;
        };
        const NavArea floor = turned(block(0, 0, 100, 100));
        const NavMesh blocks(
            {{floor}, {turned(block(40, 0, 20, 50)), turned(block(45, 50, 7, 50))}});
        EXPECT_FALSE(blocks.connected(turn(Vec2{10, 50}), turn(Vec2{90, 50}))) << degrees;
        const NavMesh wall({{floor}, {}, {{turn(Vec2{33, 0}), turn(Vec2{61, 100})}}});
        EXPECT_FALSE(wall.connected(turn(Vec2{10, 50}), turn(Vec2{90, 50}))) << degrees;
    }
}

TEST(NavBuilding, AnAgentFitsThroughAGapAsWideAsItselfAndNoNarrower) {
    NavPlan plan{{block(0, 0, 200, 200)}, {block(90, 0, 20, 84), block(90, 116, 20, 84)}};
    plan.radius = 16;
    EXPECT_EQ(path_length(NavMesh(plan), {16, 100}, {184, 100}), 168);
    plan.radius = 16.01;
    EXPECT_FALSE(NavMesh(plan).connected({30, 100}, {170, 100}));
    plan.radius = 500;
    EXPECT_EQ(NavMesh(plan).polygon_count(), 0);
}

TEST(NavBuilding, APathRoundsTheEndOfAWallAtItsRadius) {
    const NavMesh mesh({{block(-200, -200, 400, 400)}, {}, {{{0, 0}, {0, 300}}}, 20});
    const double round = 200 + 20 * 3.14159265;
    const double found = path_length(mesh, {-20, 100}, {20, 100});
    EXPECT_GT(found, round - 0.01);
    EXPECT_LT(found, round + 0.5);
}

TEST(NavBuilding, TheMeshHoldsJustThePointsThatAreARadiusClear) {
    for (int seed = 0; seed < nav_seeds / 2; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        NavPlan plan = boulder_field(random, 400, 12);
        for (int i = 0; i < 12; ++i) {
            plan.obstacles.push_back(block(random.below(6) * 20, random.below(6) * 20, 20, 20));
        }
        const NavMesh bare(plan);
        plan.radius = random.between(1, 25);
        const NavMesh mesh(plan);
        for (int i = 0; i < 200; ++i) {
            const Vec2 point{random.between(0, 400), random.between(0, 400)};
            double clearance = bare.contains(point) ? 100 : 0;
            bare.each_edge(Box::around(point, {60, 60}), [&](NavEdge edge) {
                const Vec2 foot = nav::nearest_on_segment(edge.from, edge.to, point);
                if (edge.wall) clearance = std::min(clearance, length(foot - point));
            });
            if (clearance > plan.radius - 0.01 && clearance < plan.radius + 0.26) continue;
            ASSERT_EQ(mesh.contains(point), clearance > plan.radius) << "seed " << seed;
        }
    }
}

TEST(NavBuilding, NumbersOutOfRangeAreRefused) {
    const auto refuses = [](const NavPlan& plan, const char* words) {
        EXPECT_THAT([&] { (void)NavMesh(plan); },
                    ::testing::ThrowsMessage<Error>(::testing::HasSubstr(words)));
    };
    refuses({.radius = -1}, "radius is -1");
    refuses({.weld = std::nan("")}, "weld distance");
    refuses({.landmarks = 65}, "landmarks is 65");
    refuses({.walkable = {block(0, 0, 2e7, 5)}}, "20000000,0 is too far out");
    refuses({.walls = {{{0, 0}, {no_path, 0}}}}, "too far out");
}

TEST(Triangulation, TellsCirclesApartAtTheLargestCoordinates) {
    constexpr std::int64_t r = std::int64_t{1} << 34;
    EXPECT_FALSE(nav::in_circle({r, 0}, {0, r}, {-r, 0}, {0, -r}));
    EXPECT_TRUE(nav::in_circle({r, 0}, {0, r}, {-r, 0}, {0, 1 - r}));
    EXPECT_FALSE(nav::in_circle({r, 0}, {0, r}, {-r, 0}, {1, -r}));
}

TEST(Triangulation, MakesConvexPolygonsOfAnyScribble) {
    for (int seed = 0; seed < 10 * nav_seeds; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const int side = seed % 2 == 0 ? 8 : 1000;
        std::vector<nav::Loop> loops(3, nav::Loop(12));
        for (nav::Loop& loop : loops) {
            for (nav::GridPoint& point : loop) point = {random.below(side), random.below(side)};
        }
        const nav::Topology mesh = nav::make_topology(nav::Triangulation(loops));
        for (nav::Index e = 0; e < mesh.edges.size(); ++e) {
            const nav::Edge& edge = mesh.edges[e];
            ASSERT_TRUE(nav::side(edge.from, mesh.to(e), mesh.to(edge.next)) > 0)
                << "seed " << seed;
            if (edge.twin == nav::none) continue;
            ASSERT_EQ(mesh.edges[edge.twin].twin, e);
            ASSERT_EQ(mesh.to(edge.twin), edge.from);
        }
    }
}

}  // namespace
}  // namespace sw::test
