#include <algorithm>

#include <gtest/gtest.h>

#include "nav/mesh.hpp"
#include "nav/plans.hpp"
#include "nav/search.hpp"

namespace sw::test {
namespace {

/// Cells of side 1, some of them blocked. It is full of collinear corners and pinch points.
struct CellMaze {
    static constexpr int side = 11;
    std::vector<bool> open;

    CellMaze(Random& random, double blocked) {
        for (int i = 0; i < side * side; ++i) open.push_back(!random.chance(blocked));
    }

    [[nodiscard]] bool is_open(int x, int y) const {
        return Rect{0, 0, side, side}.contains({x, y}) && open[y * side + x];
    }

    /// Four bits, for the cells a hair to the upper left, upper right, lower left and lower right.
    [[nodiscard]] int open_around(Vec2 p) const {
        int bits = 0;
        for (const double dy : {-1e-7, 1e-7}) {
            for (const double dx : {-1e-7, 1e-7}) {
                bits = bits * 2 + (is_open(floor_to_int(p.x + dx), floor_to_int(p.y + dy)) ? 1 : 0);
            }
        }
        return bits;
    }

    [[nodiscard]] bool clear(Vec2 a, Vec2 b) const {
        std::vector<double> cuts{0, 1};
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            const auto [low, high] = std::minmax(a.*axis, b.*axis);
            for (int line = floor_to_int(low) + 1; line < high; ++line) {
                cuts.push_back((line - a.*axis) / (b.*axis - a.*axis));
                const int around = open_around(lerp(a, b, cuts.back()));
                if (around == 0 || around == 0b1001 || around == 0b0110) return false;
            }
        }
        std::sort(cuts.begin(), cuts.end());
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            if (open_around(lerp(a, b, (cuts[i - 1] + cuts[i]) / 2)) == 0) return false;
        }
        return true;
    }

    [[nodiscard]] std::vector<Vec2> corners() const {
        std::vector<Vec2> found;
        for (int i = 0; i < side * side; ++i) {
            const Vec2 at = to_vec({i % side, i / side});
            const int blocked = open_around(at) ^ 0b1111;
            if (blocked != 0 && (blocked & (blocked - 1)) == 0) found.push_back(at);
        }
        return found;
    }

    /// Drawn as open triangles, or as a floor less blocked cells.
    [[nodiscard]] NavPlan plan(const Transform& place, bool triangles) const {
        NavPlan plan;
        if (!triangles) {
            plan.walkable = {{{place(Vec2{0, 0}), place(Vec2{side, 0}), place(Vec2{side, side}),
                               place(Vec2{0, side})}}};
        }
        for (int i = 0; i < side * side; ++i) {
            std::vector<Vec2> p = block(i % side, floor_div(i, side), 1, 1)[0];
            for (Vec2& point : p) point = place(point);
            if (!triangles && !open[i]) plan.obstacles.push_back({p});
            if (!triangles || !open[i]) continue;
            plan.walkable.push_back({{p[0], p[1], p[2]}});
            plan.walkable.push_back({{p[0], p[3], p[2]}});
        }
        return plan;
    }
};

void compare_in_maze(int seed, const Transform& place) {
    Random random{static_cast<std::uint64_t>(seed)};
    const CellMaze maze(random, random.between(0.1, 0.45));
    const NavMesh mesh(maze.plan(place, seed % 2 == 0));
    const VisibilityGraph graph(maze.corners(), [&](Vec2 a, Vec2 b) {
        return maze.clear(a, b) ? length(place.linear(b - a)) : no_path;
    });
    PathFinder finder(mesh);
    for (int query = 0; query < 60; ++query) {
        // Three ends in four lie on a cell's edge or corner.
        const auto end = [&] { return to_vec({random.below(23), random.below(23)}) / 2; };
        const Vec2 from = end();
        const Vec2 to = end();
        SCOPED_TRACE(::testing::Message() << "seed " << seed << ", query " << query);
        const double expected = graph.shortest(from, to);
        const std::optional<NavPath> path = finder.find(place(from), place(to));
        ASSERT_EQ(mesh.contains(place(from)), maze.open_around(from) != 0);
        ASSERT_EQ(mesh.in_sight(place(from), place(to)), maze.clear(from, to));
        ASSERT_EQ(mesh.connected(place(from), place(to)), expected != no_path);
        ASSERT_EQ(path.has_value(), expected != no_path);
        if (!path) continue;
        ASSERT_NEAR(path->length, expected, 1e-6);
        for (std::size_t i = 1; i < path->points.size(); ++i) {
            ASSERT_TRUE(mesh.in_sight(path->points[i - 1], path->points[i]));
            if (i < 2) continue;
            const Vec2 turn = path->points[i - 1];
            ASSERT_NE(cross(turn - path->points[i - 2], path->points[i] - turn), 0);
        }
    }
}

TEST(ShortestPath, EqualsBruteForceOnGrids) {
    for (int seed = 0; seed < nav_seeds; ++seed)
        compare_in_maze(seed, Transform::scaling({16, 16}));
}

TEST(ShortestPath, EqualsBruteForceOnSlantedGridsFarFromTheOrigin) {
    for (int seed = 0; seed < nav_seeds; ++seed) {
        compare_in_maze(1000 + seed, {{32, 14}, {-22, 18}, {1e7, -1e7}});
    }
}

TEST(ShortestPath, EqualsBruteForceOnGridsTwentyMillionPixelsWide) {
    for (int seed = 0; seed < nav_seeds / 2; ++seed) {
        compare_in_maze(2000 + seed, {{1'800'002, 6}, {-10, 1'799'998}, {-1e7, -1e7}});
    }
}

/// Whether a segment enters a convex polygon by more than rounding.
bool cuts_into(Vec2 a, Vec2 b, const std::vector<Vec2>& polygon) {
    double enter = 0;
    double leave = 1;
    for (std::size_t i = 0; i < polygon.size() && enter < leave; ++i) {
        const Vec2 along = normalized(polygon[(i + 1) % polygon.size()] - polygon[i]);
        const double depth_a = cross(along, a - polygon[i]) - 0.003;
        const double depth_b = cross(along, b - polygon[i]) - 0.003;
        if (depth_a <= 0 && depth_b <= 0) return false;
        if (depth_a <= 0) enter = std::max(enter, depth_a / (depth_a - depth_b));
        if (depth_b <= 0) leave = std::min(leave, depth_a / (depth_a - depth_b));
    }
    return enter < leave;
}

bool cuts_across(Vec2 a, Vec2 b, const std::vector<Vec2>& wall) {
    const auto parts = [](Vec2 p, Vec2 q, Vec2 r, Vec2 s) {
        return cross(q - p, r - p) * cross(q - p, s - p) < 0;
    };
    return parts(a, b, wall[0], wall[1]) && parts(wall[0], wall[1], a, b);
}

TEST(ShortestPath, EqualsBruteForceAmongOverlappingBouldersAndThinWalls) {
    constexpr double side = 500;
    for (int seed = 0; seed < nav_seeds / 2; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        NavPlan plan = boulder_field(random, side, 20);
        std::vector<Vec2> corners;
        for (int i = 0; i < 6; ++i) {
            const Vec2 end{random.between(0, side), random.between(0, side)};
            plan.walls.push_back({end, end + direction(random.between(0, 360)) * 120});
            corners.insert(corners.end(), plan.walls.back().begin(), plan.walls.back().end());
        }
        for (const NavArea& area : plan.obstacles) {
            corners.insert(corners.end(), area[0].begin(), area[0].end());
        }
        std::erase_if(corners, [](Vec2 p) { return !Box{{0, 0}, {side, side}}.contains(p); });
        const auto step = [&](Vec2 a, Vec2 b) {
            for (const NavArea& area : plan.obstacles) {
                if (cuts_into(a, b, area[0])) return no_path;
            }
            for (const std::vector<Vec2>& wall : plan.walls) {
                if (cuts_across(a, b, wall)) return no_path;
            }
            return length(b - a);
        };
        const VisibilityGraph graph(corners, step);
        const NavMesh mesh(plan);
        PathFinder finder(mesh);
        for (int query = 0; query < 20; ++query) {
            SCOPED_TRACE(::testing::Message() << "seed " << seed << ", query " << query);
            const Vec2 from = point_on(mesh, random, side);
            const Vec2 to = point_on(mesh, random, side);
            const double expected = graph.shortest(from, to);
            const std::optional<NavPath> path = finder.find(from, to);
            ASSERT_EQ(path.has_value(), expected != no_path);
            if (!path) continue;
            ASSERT_NEAR(path->length, expected, 0.05);
            for (std::size_t i = 1; i < path->points.size(); ++i) {
                ASSERT_NE(step(path->points[i - 1], path->points[i]), no_path);
            }
        }
    }
}

TEST(ShortestPath, IsAsShortWithoutLandmarksAndWithoutRoomForCones) {
    Random random{7};
    NavPlan plan = boulder_field(random, 1500, 200);
    const NavMesh mesh(plan);
    PathFinder guided(mesh);
    plan.landmarks = 0;
    const nav::Mesh plain(plan);
    for (const std::size_t room : {0, 3, 100'000}) {
        nav::Search search(plain.topology, plain.landmarks, room);
        int compared = 0;
        for (int query = 0; query < 5 * nav_seeds; ++query) {
            const Vec2 from = point_on(mesh, random, 1500);
            const Vec2 to = point_on(mesh, random, 1500);
            if (mesh.in_sight(from, to)) continue;
            plain.for_each_route(from, to, [&](nav::Spot start, nav::Spot goal) {
                EXPECT_NEAR(search.run(start, goal) / nav::units_per_pixel,
                            guided.find(from, to)->length, 0.002);
                ++compared;
            });
        }
        EXPECT_GT(compared, nav_seeds);
    }
}

}  // namespace
}  // namespace sw::test
