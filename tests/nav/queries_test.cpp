#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "nav/box_tree.hpp"
#include "nav/plans.hpp"
#include "support/allocations.hpp"

namespace sw::test {
namespace {

using ::testing::ElementsAre;

std::vector<NavEdge> edges_in(const NavMesh& mesh, Box box) {
    std::vector<NavEdge> edges;
    mesh.each_edge(box, [&](NavEdge edge) { edges.push_back(edge); });
    return edges;
}

TEST(NavQueries, APathListsItsEndsAndTurns) {
    PathFinder finder(NavMesh({{block(0, 0, 100, 100)}, {block(40, 0, 20, 60)}}));
    const std::optional<NavPath> path = finder.find({10, 20}, {90, 20});
    ASSERT_TRUE(path);
    EXPECT_EQ(path->length, 120);
    EXPECT_THAT(path->points, ElementsAre(Vec2{10, 20}, Vec2{40, 60}, Vec2{60, 60}, Vec2{90, 20}));
    EXPECT_THAT(finder.find({5.1, 5}, {5.1, 5})->points, ElementsAre(Vec2{5.1, 5}, Vec2{5.1, 5}));
}

TEST(NavQueries, PointsOffTheMeshHaveNoPath) {
    const NavMesh mesh({.walkable = {block(0, 0, 100, 100)}});
    for (const Vec2 off : {Vec2{-0.01, 5}, {1e300, 0}, {std::nan(""), 5}, {5, no_path}}) {
        EXPECT_FALSE(mesh.locate(off));
        EXPECT_FALSE(mesh.in_sight({5, 5}, off));
        EXPECT_EQ(path_length(mesh, off, {5, 5}), no_path);
    }
    EXPECT_FALSE(mesh.nearest({std::nan(""), 0}));
}

TEST(NavQueries, AnEmptyMeshAnswersNo) {
    EXPECT_FALSE(NavMesh().nearest({0, 0}));
    EXPECT_FALSE(NavMesh().nearest_reachable({0, 0}, {1, 1}));
    EXPECT_FALSE(PathFinder().find({0, 0}, {0, 0}));
}

TEST(NavQueries, TheNearestReachablePointIsOnTheStartsIsland) {
    const NavMesh mesh({.walkable = {block(0, 0, 100, 100), block(200, 0, 100, 100)}});
    EXPECT_EQ(mesh.nearest({190, 30}), (Vec2{200, 30}));
    EXPECT_EQ(mesh.nearest_reachable({10, 10}, {250, 30}), (Vec2{100, 30}));
    EXPECT_EQ(mesh.nearest_reachable({-50, 10}, {20.3, 30}), (Vec2{20.3, 30}));
}

TEST(NavQueries, LocationAndNearestPointsEqualBruteForce) {
    Random random{3};
    // A speck far away crowds all the rest into one cell of the index.
    for (const bool speck : {false, true}) {
        NavPlan plan = boulder_field(random, 600, 70);
        if (speck) plan.walkable.push_back(block(1e7, 1e7, 5, 5));
        const NavMesh mesh(plan);
        const std::vector<NavEdge> edges = edges_in(mesh, {{-1, -1}, {601, 601}});
        for (int query = 0; query < 20 * nav_seeds; ++query) {
            const Vec2 point{random.between(-50, 650), random.between(-50, 650)};
            double least = no_path;
            bool inside = false;
            for (const auto& [a, b, wall] : edges) {
                if (!wall) continue;
                least = std::min(least, length(nav::nearest_on_segment(a, b, point) - point));
                if ((a.y > point.y) == (b.y > point.y)) continue;
                inside ^= lerp(a, b, (point.y - a.y) / (b.y - a.y)).x > point.x;
            }
            if (least < 0.01) continue;
            ASSERT_EQ(mesh.contains(point), inside);
            ASSERT_NEAR(length(*mesh.nearest(point) - point), inside ? 0 : least, 0.005);
            const Vec2 from = point_on(mesh, random, 600);
            ASSERT_TRUE(mesh.connected(from, *mesh.nearest_reachable(from, point)));
        }
    }
}

TEST(NavQueries, EveryPointAlongAPathCanStartAnother) {
    Random random{4};
    NavPlan plan = boulder_field(random, 600, 25);
    plan.radius = 7;
    const NavMesh mesh(plan);
    PathFinder whole(mesh);
    PathFinder rest(mesh);
    for (int query = 0; query < 3 * nav_seeds; ++query) {
        const Vec2 from = point_on(mesh, random, 600);
        const Vec2 to = *mesh.nearest_reachable(from, point_on(mesh, random, 600));
        const NavPath path = whole.find(from, to).value();
        double left = path.length;
        for (std::size_t i = 1; i < path.points.size(); ++i) {
            const double leg = length(path.points[i] - path.points[i - 1]);
            const Vec2 third = lerp(path.points[i - 1], path.points[i], 1.0 / 3);
            ASSERT_NEAR(rest.find(third, to).value().length, left - leg / 3, 0.01);
            left -= leg;
        }
    }
}

TEST(NavQueries, ABoxListsTheEdgesThatTouchIt) {
    Random random{5};
    const NavMesh mesh(boulder_field(random, 600, 40));
    const Box box{{200, 250}, {330, 340}};
    std::size_t touching = 0;
    for (const NavEdge& edge : edges_in(mesh, {{0, 0}, {600, 600}})) {
        touching += touches(merged(Box{edge.from, edge.from}, edge.to), box) ? 1 : 0;
    }
    EXPECT_GT(touching, 5);
    EXPECT_EQ(edges_in(mesh, box).size(), touching);
}

TEST(NavQueries, AllocateNothingFromTheFirstOn) {
    Random random{8};
    const NavMesh mesh(boulder_field(random, 1200, 150));
    PathFinder finder(mesh);
    int turning = 0;
    int seen = 0;
    int edges = 0;
    const auto ask_everything = [&] {
        for (int query = 0; query < 10 * nav_seeds; ++query) {
            const Vec2 from = point_on(mesh, random, 1200);
            const Vec2 to = *mesh.nearest_reachable(from, {random.between(0, 1300), 600});
            turning += finder.find(from, to).value().points.size() > 2 ? 1 : 0;
            seen += mesh.in_sight(from, to) ? 1 : 0;
            mesh.each_edge(Box::around(from, {99, 99}), [&](NavEdge) { ++edges; });
        }
    };
    EXPECT_EQ(allocations_in(ask_everything), 0);
    EXPECT_EQ(turning + seen, 10 * nav_seeds);
    EXPECT_GT(edges, 0);
}

TEST(NavQueries, PathsAreTheSameOnEveryMachine) {
    Random random{6};
    NavPlan plan = boulder_field(random, 800, 40);
    plan.radius = 5;
    const NavMesh mesh(plan);
    PathFinder finder(mesh);
    auto hash = static_cast<std::uint64_t>(mesh.polygon_count());
    for (int query = 0; query < 20; ++query) {
        const Vec2 from = point_on(mesh, random, 800);
        const std::optional<NavPath> path = finder.find(from, point_on(mesh, random, 800));
        hash = mix_bits(hash + static_cast<std::uint64_t>(path ? path->length * 0x1p40 : 0));
    }
    EXPECT_EQ(hash, 4561293211393135735U);
}

}  // namespace
}  // namespace sw::test
