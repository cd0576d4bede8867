#include "busy_game.hpp"
#include "support/optimised.hpp"

namespace sw::test {
namespace {

/// Plays and rewinds at random, beside a list of the hash at each tick. Returns the most history.
int rewind_at_random(const RewindSettings& settings) {
    Stage stage(busy_level(), busy_rules(), busy_settings(settings));
    std::vector<std::uint64_t> past{stage.hash()};
    Random random{8};
    int most = 0;
    for (int round = 0; round < (optimised ? 300 : 30); ++round) {
        for (const auto hash : play(stage, random.below(80), round)) past.push_back(hash);
        most = std::max(most, stage.rewindable_ticks());
        for (int left = random.below(4); left > 0; --left) {
            const int wanted = random.chance(0.05) ? 1000 : random.below(30);
            past.resize(past.size() - std::min(wanted, stage.rewindable_ticks()));
            stage.rewind(wanted);
            EXPECT_EQ(stage.tick() + 1, std::ssize(past));
            EXPECT_EQ(stage.hash(), past.back());
        }
        if (testing::Test::HasFailure()) break;
    }
    return most;
}

TEST(Rewind, GoesBackExactlyWithinItsSeconds) {
    EXPECT_EQ(rewind_at_random({.enabled = true, .seconds = 2}), 120);
}

TEST(Rewind, ASmallBudgetShortensTheHistoryButKeepsItExact) {
    const int most = rewind_at_random({.enabled = true, .seconds = 5, .budget_bytes = 250000});
    EXPECT_GT(most, 0);
    EXPECT_LT(most, 300);
}

struct Hourglass {
    int sand = 5;
    int age = 0;

    void fields(Fields& list) {
        list("sand", sand, not_rewound);
        list("age", age);
    }
};

TEST(Rewind, ASystemCanAskForItAndAMeterIsNotRewound) {
    int replayed = 0;
    Rules rules;
    rules.prefab("player", Hourglass{});
    rules.board<Hourglass>();
    rules.system([&](Stage& stage) {
        auto& glass = stage.world().get<Hourglass>(stage.player());
        ++glass.age;
        replayed += stage.replaying() ? 1 : 0;
        if (!stage.input().held(Action::fire) || glass.sand == 0) return;
        stage.board<Hourglass>() = {--glass.sand, -1};
        stage.rewind(3);
    });
    Stage stage(level_with({placed("player", {})}), rules, {.rewind = {.enabled = true}});
    for (int i = 0; i < 50; ++i) stage.step();
    InputRecord fire;
    fire.players[0].set(Action::fire, 1);
    for (int i = 0; i < 6; ++i) stage.step(fire);

    EXPECT_EQ(stage.tick(), 50 - 5 * 2 + 1);
    EXPECT_EQ(stage.world().get<Hourglass>(stage.player()).age, stage.tick());
    EXPECT_EQ(stage.world().get<Hourglass>(stage.player()).sand, 0);
    EXPECT_EQ(stage.board<Hourglass>().sand, 0);
    EXPECT_EQ(stage.board<Hourglass>().age, 0);
    EXPECT_GT(replayed, 0);
}

TEST(Rewind, KeepsAChangeMadeBetweenTicksWhenToldOfIt) {
    Stage stage(level_with(), Rules(), {.rewind = {.enabled = true}});
    play(stage, 5);
    stage.set_tile(0, {2, 2}, {9});
    stage.keep_changes();
    play(stage, 5);
    stage.rewind(4);
    EXPECT_EQ(stage.tile(0, {2, 2}), Cell{9});
    stage.rewind(2);
    EXPECT_EQ(stage.tile(0, {2, 2}), Cell{});
}

TEST(Rewind, MustBeEnabledWithEnoughBudget) {
    Stage stage(level_with(), Rules());
    EXPECT_THAT(error_of([&] { stage.rewind(1); }), testing::HasSubstr("rewind is off"));
    const StageSettings mean{.rewind = {.enabled = true, .budget_bytes = 100}};
    EXPECT_THAT(error_of([&] { return Stage(level_with(), Rules(), mean).tick(); }),
                testing::HasSubstr("the rewind budget is 100 bytes"));
}

}  // namespace
}  // namespace sw::test
