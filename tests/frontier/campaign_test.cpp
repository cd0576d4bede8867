// The three real missions, with no drawing and so with no need of the painting.
#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/trigger.hpp"

#include "demo.hpp"
#include "meadow.hpp"
#include "support/allocations.hpp"

namespace frontier {
namespace {

class Campaign : public testing::TestWithParam<int> {
protected:
    Campaign() { set_up(game); }

    static void play_on(sw::Stage& stage, double most_seconds) {
        for (int left = sw::to_ticks(most_seconds);
             left > 0 && stage.outcome() == sw::Outcome::playing; --left) {
            sw::InputRecord input = stage.input().continued();
            play_demo(stage, input);
            stage.step(input);
        }
    }

    sw::Game game{GAME_FOLDER};
    sw::test::Scratch folder;
    sw::RunSettings run{.no_draw = true, .level = GetParam()};
};

TEST_P(Campaign, TheDemoWinsWithAMarginOnSeveralSeedsAndAllocatesNothing) {
    for (const std::uint64_t seed : {2, 3, 4}) {
        run.seed = seed;
        sw::Session session(game, run);
        sw::Stage& stage = *session.director().stage();
        EXPECT_EQ(sw::test::allocations_in([&] { play_on(stage, 120); }), 0U);
        ASSERT_EQ(stage.outcome(), sw::Outcome::won) << "seed " << seed;
        EXPECT_GT(stage.tick(), sw::to_ticks(55));
        EXPECT_EQ(stage.world().count<Hero>(), party_size) << "seed " << seed;
        const auto& mission = stage.board<Mission>();
        EXPECT_TRUE(!mission.is_timed() || mission.ticks_left > sw::to_ticks(6)) << "seed " << seed;
        EXPECT_TRUE(stage.refusals().empty());
    }
}

TEST_P(Campaign, ARecordedDemoReplaysToTheSameHash) {
    const auto last_hash = [&](const sw::RunSettings& settings) {
        sw::Session session(game, settings);
        session.run();
        EXPECT_EQ(session.director().stage()->outcome(), sw::Outcome::won);
        return session.director().stage()->hash();
    };
    run.demo = true;
    run.record = folder / "demo.replay";
    const std::uint64_t recorded = last_hash(run);
    EXPECT_EQ(last_hash({.no_draw = true, .replay = run.record}), recorded);
}

TEST_P(Campaign, WithNoInputNoGoalIsMet) {
    sw::Session session(game, run);
    sw::Stage& stage = *session.director().stage();
    while (stage.tick() < sw::to_ticks(30)) stage.step();
    EXPECT_EQ(stage.outcome(), GetParam() == 2 ? sw::Outcome::lost : sw::Outcome::playing);
    EXPECT_EQ(stage.board<Mission>().score, 0);
}

TEST_P(Campaign, HasOnePartyAndAllInItCanBeReached) {
    sw::Session session(game, run);
    const sw::Stage& stage = *session.director().stage();
    EXPECT_EQ(stage.world().count<Hero>(), party_size);
    EXPECT_TRUE(stage.warnings().empty());
    const auto reachable = [&](const auto&, const sw::Placement& at) {
        const auto near = stage.mesh().nearest_reachable(stage.board<Party>().center, at.position);
        EXPECT_LT(length(near.value() - at.position), 20) << at.position.x << ", " << at.position.y;
    };
    stage.world().each<sw::Trigger, sw::Placement>(reachable);
    stage.world().each<Foe, sw::Placement>(reachable);
}

TEST_P(Campaign, ASuspendedMissionGoesOnInALaterRunWithItsFog) {
    run.saves = folder.folder();
    sw::Session first(game, run);
    sw::Stage& before = *first.director().stage();
    const sw::Vec2 start = before.board<Party>().center;
    play_on(before, 25);
    const sw::Vec2 reached = before.board<Party>().center;
    first.director().suspend();

    sw::Session second(game, run);
    EXPECT_EQ(sw::explored(*second.director().stage(), reached), 0);
    second.director().resume(sw::cut);
    second.frame();
    sw::Stage& after = *second.director().stage();
    EXPECT_EQ(after.hash(), before.hash());
    EXPECT_EQ(sw::explored(after, (start + reached) / 2),
              sw::explored(before, (start + reached) / 2));
    EXPECT_EQ(sw::explored(after, start), 1);
    EXPECT_EQ(sw::explored(after, reached), 1);
    EXPECT_EQ(sw::seen_now(after, start), 0);
    play_on(before, 5);
    play_on(after, 5);
    EXPECT_EQ(after.hash(), before.hash());
}

INSTANTIATE_TEST_SUITE_P(Mission, Campaign, testing::Values(1, 2, 3));

}  // namespace
}  // namespace frontier
