#include <gmock/gmock.h>

#include "scrollwork/app/session.hpp"
#include "scrollwork/core/files.hpp"

#include "game.hpp"
#include "shift.hpp"
#include "support/allocations.hpp"
#include "support/scratch.hpp"

namespace burrow {
namespace {

class EachLevel : public testing::TestWithParam<int> {
protected:
    EachLevel() { set_up(game); }

    sw::Game game{GAME_FOLDER};
};

TEST_P(EachLevel, is_won_by_the_demo_with_a_margin_on_several_seeds) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        sw::Session session(game,
                            {.no_draw = true, .demo = true, .level = GetParam(), .seed = seed});
        while (session.frame()) {
        }
        const sw::Stage& stage = *session.director().stage();
        const auto& shift = stage.board<Shift>();
        EXPECT_EQ(stage.outcome(), sw::Outcome::won) << "seed " << seed;
        EXPECT_GE(shift.saved, shift.orders.quota + 3) << "seed " << seed;
        EXPECT_GT(shift.ore, 0);
        EXPECT_GT(shift.spade, shift.orders.spade / 5);
        EXPECT_LT(stage.tick(), sw::to_ticks(100));
        EXPECT_TRUE(stage.warnings().empty());
        EXPECT_TRUE(stage.refusals().empty());
    }
}

TEST_P(EachLevel, replays_to_the_same_hash) {
    const sw::test::Scratch scratch;
    const auto hash_of = [&](const sw::RunSettings& settings) {
        sw::Session session(game, settings);
        session.run();
        EXPECT_EQ(session.director().stage()->outcome(), sw::Outcome::won);
        return session.director().stage()->hash();
    };
    const auto tape = scratch / "demo.replay";
    const auto played =
        hash_of({.no_draw = true, .demo = true, .level = GetParam(), .record = tape});
    EXPECT_EQ(hash_of({.no_draw = true, .replay = tape}), played);
}

TEST_P(EachLevel, is_drawn_in_few_calls_and_allocates_nothing_during_play) {
    const sw::test::Scratch scratch;
    const auto stats = scratch / "stats.json";
    sw::Session session(game,
                        {.headless = true, .demo = true, .level = GetParam(), .stats = stats});
    const sw::Stage& stage = *session.director().stage();
    session.frame();
    std::size_t allocations = 0;
    while (stage.outcome() == sw::Outcome::playing) {
        // Every tick is played, and one in fifteen is drawn.
        const std::size_t count = sw::test::allocations_in([&] { session.frame(0.25); });
        if (stage.outcome() == sw::Outcome::playing) allocations += count;
    }
    session.finish();
    EXPECT_EQ(stage.outcome(), sw::Outcome::won);
    EXPECT_EQ(allocations, 0U);
    EXPECT_THAT(sw::read_file(stats),
                testing::ContainsRegex(R"("draw_calls_max": ([1-9]|1[0-2]),)"));
}

TEST_P(EachLevel, is_lost_with_no_input) {
    sw::Session session(game, {.no_draw = true, .frames = sw::to_ticks(300), .level = GetParam()});
    const sw::Stage& stage = *session.director().stage();
    while (stage.outcome() == sw::Outcome::playing && session.frame()) {
    }
    EXPECT_EQ(stage.outcome(), sw::Outcome::lost);
    EXPECT_EQ(stage.board<Shift>().saved, 0);
}

INSTANTIATE_TEST_SUITE_P(Burrow, EachLevel, testing::Values(1, 2, 3));

}  // namespace
}  // namespace burrow
