#include <cstdlib>
#include <set>

#include <gtest/gtest.h>

#include "flight.hpp"
#include "leviathan.hpp"
#include "support/allocations.hpp"

namespace updraft {
namespace {

constexpr int longest_level = 120 * sw::ticks_per_second;

class EachLevel : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Updraft, EachLevel, testing::Values(1, 2, 3));

TEST_P(EachLevel, TheDemoWinsWithEnergyToSpareOnSeveralSeeds) {
    for (const std::uint64_t seed : {2, 3}) {
        Flight flight({.no_draw = true, .demo = true, .level = GetParam(), .seed = seed});
        double least = 100;
        while (flight.goes_on()) least = std::min(least, flight.ship().energy);
        EXPECT_EQ(flight.stage().outcome(), sw::Outcome::won) << "seed " << seed;
        EXPECT_GE(least, 40) << "seed " << seed;
        EXPECT_GT(flight.stage().tick(), 60 * sw::ticks_per_second);
        EXPECT_LT(flight.stage().tick(), 105 * sw::ticks_per_second);
        EXPECT_TRUE(flight.stage().refusals().empty());
        EXPECT_TRUE(flight.stage().warnings().empty());
    }
}

TEST_P(EachLevel, IsLostWithNoInput) {
    for (const std::uint64_t seed : {1, 2}) {
        Flight flight(
            {.no_draw = true, .frames = longest_level, .level = GetParam(), .seed = seed});
        while (flight.goes_on()) continue;
        EXPECT_EQ(flight.stage().outcome(), sw::Outcome::lost) << "seed " << seed;
    }
}

TEST_P(EachLevel, IsPlayedAndDrawnWithoutAllocating) {
    // Mesa then takes every call but draws nothing, so it is quick and compiles no code of its own.
    setenv("GALLIUM_NOOP", "1", 1);
    Flight flight({.headless = true, .demo = true, .level = GetParam(), .seed = 4});
    ASSERT_TRUE(flight.goes_on());
    std::size_t allocations = 0;
    // The tick that decides the level is left out: it writes the result.
    for (std::size_t latest = 0; flight.stage().outcome() == sw::Outcome::playing;) {
        allocations += latest;
        bool running = true;
        latest = sw::test::allocations_in([&] { running = flight.session.frame(); });
        if (!running) break;
    }
    EXPECT_EQ(flight.stage().outcome(), sw::Outcome::won);
    EXPECT_EQ(allocations, 0U);
}

TEST(TheLeviathan, GoesThroughEveryPhaseAndHoldsTheLastLevelUntilItSinks) {
    Flight flight({.no_draw = true, .demo = true, .level = 3, .seed = 5});
    std::set<int> phases_at_the_end;
    while (flight.goes_on()) {
        if (flight.stage().board<sw::AutoScroll>().progress < 1) continue;
        flight.world().each<Leviathan>(
            [&](Leviathan& boss) { phases_at_the_end.insert(boss.phase); });
    }
    EXPECT_EQ(phases_at_the_end, (std::set{0, 1, 2}));
    EXPECT_EQ(flight.world().count<Leviathan>(), 0);
    EXPECT_EQ(flight.world().count<Flipper>(), 0);
}

TEST(ARestart, PlaysAsTheFirstTryDid) {
    Flight flight({.no_draw = true, .level = 2});
    const auto hash_after_a_while = [&] {
        for (int tick = 0; tick < 900; ++tick) flight.stage().step();
        return flight.stage().hash();
    };
    const std::uint64_t first = hash_after_a_while();
    flight.stage().restart();
    EXPECT_EQ(flight.tally().points, 0);
    EXPECT_EQ(hash_after_a_while(), first);
}

}  // namespace
}  // namespace updraft
