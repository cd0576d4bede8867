#include "scrollwork/kit/path_follower.hpp"

#include <gtest/gtest.h>

#include "scrollwork/stage/stage.hpp"

#include "nav/plans.hpp"
#include "support/allocations.hpp"
#include "support/scratch.hpp"

namespace sw::test {
namespace {

TEST(PathFollower, WalksAWayOfManyTurnsAtItsSpeedWithoutLeavingTheMesh) {
    NavPlan slalom{.walkable = {block(0, 0, 500, 100)}, .radius = 4};
    for (int i = 1; i < 10; ++i) slalom.obstacles.push_back(block(50 * i, i % 2 * 30, 5, 70));
    PathFinder finder{NavMesh(slalom)};
    const double distance = finder.find({10, 50}, {490, 50}).value().length;

    PathFollower follower{.speed = 180};
    Vec2 feet{10, 50};
    follower.go_to({490, 50});
    int ticks = 0;
    for (; follower.moving && ticks < 1000; ++ticks) {
        feet = advance(follower, feet, finder);
        ASSERT_TRUE(finder.mesh().contains(feet));
    }
    EXPECT_EQ(feet, (Vec2{490, 50}));
    EXPECT_EQ(ticks, std::ceil(distance / 3));
}

TEST(PathFollower, WalksOntoTheMeshAndStopsAsNearAsItCanGet) {
    PathFinder finder(NavMesh({.walkable = {block(0, 0, 50, 50), block(80, 0, 50, 50)}}));
    PathFollower follower{.speed = 600};
    follower.go_to({100, 20});
    Vec2 feet = advance(follower, {-15, 20}, finder);
    EXPECT_EQ(feet, (Vec2{-5, 20}));
    for (int tick = 0; tick < 6; ++tick) feet = advance(follower, feet, finder);
    EXPECT_EQ(feet, (Vec2{50, 20}));
    EXPECT_FALSE(follower.moving);

    PathFinder nowhere;
    follower.go_to({1, 1});
    EXPECT_EQ(advance(follower, feet, nowhere), feet);
    EXPECT_FALSE(follower.moving);
}

TEST(PathFollower, PatrolsALevelsLineRoundObstaclesAndReplaysFromASnapshot) {
    Scratch folder;
    const auto level = std::make_shared<Level>(load_level(folder.write("yard.tmx", R"(
        <map orientation="orthogonal" width="10" height="10" tilewidth="10" tileheight="10">
         <properties><property name="nav_radius" value="5"/></properties>
         <objectgroup name="walkable"><object id="1" width="100" height="100"/></objectgroup>
         <objectgroup name="collision"><object id="2" x="40" width="20" height="60"/></objectgroup>
         <objectgroup name="cast">
          <object id="3" x="90" y="20"><polyline points="0,0 -80,0 -40,0"/></object>
          <object id="4" name="guard" type="path_follower" x="10" y="20"><point/>
           <properties><property name="patrol" type="object" value="3"/></properties>
          </object>
         </objectgroup>
        </map>)")));
    std::vector<bool> arrivals;
    arrivals.reserve(64);
    Rules rules;
    add_path_followers(rules);
    rules.on<Arrived>([&](Stage&, const Arrived& arrived) { arrivals.push_back(arrived.at_goal); });
    Stage stage(level, rules);
    EXPECT_FALSE(stage.mesh().contains({37, 20}));
    const auto walk = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) stage.step();
    };
    walk(30);
    EXPECT_GT(stage.world().get<Placement>(stage.find("guard")).position.y, 60);
    const Snapshot midway = stage.snapshot();
    EXPECT_EQ(allocations_in([&] { walk(190); }), 0);
    // The third stop is inside the obstacle.
    EXPECT_EQ(arrivals, (std::vector{true, true, false}));

    const std::uint64_t hash = stage.hash();
    stage.restore(midway);
    walk(190);
    EXPECT_EQ(stage.hash(), hash);
}

}  // namespace
}  // namespace sw::test
