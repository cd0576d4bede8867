#include "sample.hpp"

namespace sw::test {
namespace {

TEST(Schedule, SystemsRunByPhaseThenInOrderAndOnTheirOwnTicks) {
    World world(sample_plan());
    std::string log;
    add_system(world, [&] { log += "c "; }, {Phase::late});
    add_system(world, [&] { log += 'a'; });
    const auto rare = [&] {
        log += 'b';
        EXPECT_EQ(world.elapsed_seconds(), 3 * tick_seconds);
    };
    add_system(world, rare, {.every = 3, .offset = 2});
    step_times(world, 5);
    EXPECT_EQ(log, "ac abc ac ac abc ");
    EXPECT_THAT(error_of([&] { add_system(world, rare, {.every = 0}); }),
                testing::HasSubstr("cannot run every 0 ticks"));
}

TEST(Schedule, ASlowTypeIsSpreadEvenlyAndGetsTheRightTime) {
    World world(sample_plan());
    for (int i = 0; i < 30; ++i) {
        // Handles that are 3 apart would all fall in one tick if handles chose the turns.
        world.spawn(Slow{});
        world.spawn();
        world.spawn();
    }
    add_system(world, [&] {
        int updated = 0;
        world.each_due<Slow>([&](Slow& slow, double seconds) {
            slow.seconds += seconds;
            EXPECT_NEAR(slow.seconds, static_cast<double>(world.tick()) * tick_seconds, 1e-12);
            ++updated;
        });
        EXPECT_EQ(updated, 10);
    });
    step_times(world, 10);
}

TEST(Sleep, WhatIsFarSleepsUnlessItNeverDoesAndWakesWithItsFamily) {
    World world(sample_plan());
    const Entity near = world.spawn(Where{{50, 0}});
    const Entity far = world.spawn(Where{{1050, 0}});
    const Entity child = world.spawn(Score{});
    const Entity restless = world.spawn(Where{{5000, 0}}, Restless{});
    const Entity nowhere = world.spawn(Score{});
    world.set_parent(child, far);

    look_at(world, 0);
    EXPECT_TRUE(world.awake(near) && world.awake(restless) && world.awake(nowhere));
    EXPECT_FALSE(world.awake(far) || world.awake(child));
    world.each<Score>([&](Entity entity, Score&) { EXPECT_EQ(entity, nowhere); });
    look_at(world, 1000);
    EXPECT_TRUE(world.awake(far) && world.awake(child));
    EXPECT_FALSE(world.awake(near));
    look_at(world, 1100);
    EXPECT_TRUE(world.awake(far)) << "one chunk of slack";
}

TEST(Sleep, AWriteToASleeperIsHashedAndMayWakeIt) {
    World world(sample_plan());
    const Entity far = world.spawn(Where{{1050, 0}}, Score{1});
    look_at(world, 0);
    const std::uint64_t before = hash(world);
    world.get<Score>(far).points = 2;
    EXPECT_NE(hash(world), before);
    world.get<Score>(far).points = 1;
    EXPECT_EQ(hash(world), before);

    world.get<Where>(far).position.x = 2050;
    look_at(world, 1000);
    EXPECT_FALSE(world.awake(far));
    world.get<Where>(far).position.x = 1050;
    step(world);
    EXPECT_TRUE(world.awake(far));
}

TEST(Sleep, SnapshotsDoNotGrowWithTheSleepers) {
    const auto snapshot_bytes = [](int sleepers) {
        World world(sample_plan(5000));
        for (int i = 0; i < 10 + sleepers; ++i) world.spawn(Where{{i < 10 ? 0 : 500.0 + i, 0}});
        look_at(world, 0);
        seal(world);
        step_times(world, 3);
        Snapshot snapshot;
        take_snapshot(world, snapshot);
        return snapshot.size_bytes();
    };
    EXPECT_EQ(snapshot_bytes(4000), snapshot_bytes(0));
}

}  // namespace
}  // namespace sw::test
