#include "scrollwork/stage/tile_watcher.hpp"

#include "busy_game.hpp"
#include "support/allocations.hpp"
#include "support/optimised.hpp"

namespace sw::test {
namespace {

// If this fails in only one build, the simulation is not deterministic. If a deliberate change to
// what is simulated or hashed moves it in all of them, old replays break: pin the new value.
TEST(Replay, OneHashHoldsInEveryBuild) {
    Stage stage(busy_level(), busy_rules(), busy_settings());
    EXPECT_EQ(play(stage, 600).back(), 3325683586619034327U);
    EXPECT_GT(stage.board<Tally>().visits, 3000);
    EXPECT_EQ(stage.board<Tally>().storms, 12);
}

TEST(Replay, TheHashFollowsSeedAndInputButNotUnusedTypesOrHistory) {
    struct Unused {};
    Stage plain(busy_level(), busy_rules(), busy_settings());
    const auto hashes = play(plain, 100);

    Rules more = busy_rules();
    more.component<Unused>();
    Stage same(busy_level(), more, busy_settings({.enabled = true}));
    EXPECT_EQ(play(same, 100), hashes);
    same.restart();
    EXPECT_NE(play(same, 100, 1).back(), hashes.back());

    StageSettings reseeded = busy_settings();
    ++reseeded.seed;
    Stage other(busy_level(), busy_rules(), reseeded);
    EXPECT_NE(play(other, 100).back(), hashes.back());
}

TEST(Replay, AnySnapshotGivesItsFutureAgainInAnyOrder) {
    struct Branch {
        Snapshot start;
        std::uint64_t seed;
        std::vector<std::uint64_t> future;
    };
    Stage stage(busy_level(), busy_rules(), busy_settings());
    Random random{3};
    std::vector<Branch> branches;
    for (int round = 0; round < (optimised ? 200 : 25); ++round) {
        Branch branch{stage.snapshot(), random.bits()};
        branch.future = play(stage, 1 + random.below(60), branch.seed);
        branches.push_back(std::move(branch));
        if (random.chance(0.1)) stage.restart();

        const Branch& old = branches[random.below(static_cast<int>(branches.size()))];
        stage.restore(old.start);
        ASSERT_EQ(play(stage, static_cast<int>(old.future.size()), old.seed), old.future);
    }
}

TEST(Replay, ASnapshotOfAnotherStageIsRefused) {
    Stage one(level_with(), Rules());
    Stage other(level_with(), Rules());
    EXPECT_THAT(error_of([&] { one.restore(other.snapshot()); }),
                testing::HasSubstr("of another stage"));
    EXPECT_THAT(error_of([&] { one.restore({}); }), testing::HasSubstr("is empty"));
}

TEST(Replay, ARestartIsAsGoodAsANewStage) {
    Stage stage(busy_level(), busy_rules(), busy_settings());
    const std::uint64_t fresh = stage.hash();
    const auto first = play(stage, 200);
    stage.lose();
    stage.restart();
    EXPECT_EQ(stage.hash(), fresh);
    EXPECT_EQ(play(stage, 200), first);
}

TEST(Replay, TenThousandBusyTicksAllocateNothing) {
    ASSERT_EQ(allocations_in([] { operator delete(operator new(1)); }), 1);
    int spawned = 0;
    Rules rules = busy_rules();
    rules.component<Spark>({.room = 200});
    rules.system([&](Stage& stage) {
        for (int i = 0; i < 20; ++i) {
            const Entity spark = stage.spawn("spark", stage.camera().center);
            stage.world().send(spark, Burn{});
            spawned += spark ? 1 : 0;
        }
        if (stage.tick() % 300 == 0 && stage.input().pressed(Action::jump)) stage.rewind(20);
    });
    Stage stage(busy_level(), rules, busy_settings({.enabled = true}));
    TileWatcher watcher(stage);
    Snapshot snapshot;
    snapshot.reserve(1 << 20);
    std::size_t changed_chunks = 0;
    double furthest = 0;

    const auto run = [&] {
        for (int frame = 0; frame < 10000; ++frame) {
            InputRecord input = busy_input(stage.tick());
            input.players[0].set(Action::jump, frame % 3 == 0 ? 1 : 0);
            stage.step(input);
            if (frame % 10 == 0) (void)stage.hash();
            if (frame % 500 == 100) stage.rewind(45);
            if (frame % 2000 == 0) stage.snapshot(snapshot);
            if (frame % 2000 == 50) stage.restore(snapshot);
            changed_chunks += watcher.changes().size();
            furthest = std::max(furthest, stage.camera().center.x);
        }
    };
    EXPECT_EQ(allocations_in(run), 0);
    EXPECT_GT(spawned, 200000);
    EXPECT_GT(changed_chunks, 100);
    EXPECT_GT(furthest, 10000);
    EXPECT_EQ(allocations_in([&] { stage.restart(); }), 0);
}

}  // namespace
}  // namespace sw::test
