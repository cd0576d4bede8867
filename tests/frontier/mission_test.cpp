#include "scrollwork/kit/fog.hpp"

#include "meadow.hpp"

namespace frontier {
namespace {

using Tasks = Meadow;

std::string race(double seconds) {
    return thing(fmt::format("task number=1 seconds={}", seconds), {0, 0}) +
           thing("banner task=1 after=0 seconds=7", {1600, 1000}, 60) +
           thing("banner task=1 after=1", {1300, 1000}, 60);
}

TEST_F(Tasks, CheckpointsCountOnlyInOrderAndAddTime) {
    start(race(10));
    march({1600, 1000}, 4);
    EXPECT_EQ(mission().met, 1);
    EXPECT_EQ(mission().ticks_left, sw::to_ticks(10 + 7 - 4));
    march({1300, 1000}, 2);
    EXPECT_EQ(stage().outcome(), sw::Outcome::won);
    const int at_the_finish = mission().ticks_left;
    wait(15);
    EXPECT_EQ(mission().ticks_left, at_the_finish);
}

TEST_F(Tasks, ARaceIsLostWhenItsClockRunsOut) {
    start(race(2));
    wait(1.9);
    EXPECT_EQ(stage().outcome(), sw::Outcome::playing);
    wait(0.2);
    EXPECT_EQ(stage().outcome(), sw::Outcome::lost);
}

TEST_F(Tasks, ARestartPutsTheCheckpointsAndTheFallenBack) {
    start(race(10));
    world().send(the("mage"), Hit{1000});
    march({1600, 1000}, 20);
    ASSERT_EQ(stage().outcome(), sw::Outcome::lost);
    stage().restart();
    EXPECT_EQ(world().count<Hero>(), party_size);
    EXPECT_EQ(mission().score, 0);
    march({1600, 1000}, 4);
    march({1300, 1000}, 2);
    EXPECT_EQ(stage().outcome(), sw::Outcome::won);
}

TEST_F(Tasks, OneWhoseFoesHaveAlreadyFallenIsSkipped) {
    start(thing("task number=1", {0, 0}) + thing("task number=2", {0, 0}) +
          thing("task number=3", {0, 0}) + thing("chest task=1", {1300, 1000}, 60) +
          thing("raider task=2", {3000, 1000}) + thing("chest task=3", {3900, 100}));
    world().send(any<Foe>(), Hit{1000});
    wait(0.1);
    EXPECT_EQ(mission().met, 0);
    march({1300, 1000}, 3);
    EXPECT_EQ(mission().task.number, 3);
}

TEST_F(Tasks, ASiteThatOpensUnderThePartyCountsAtOnceAndOnce) {
    start(thing("task number=1", {0, 0}) + thing("task number=2", {0, 0}) +
          thing("raider task=1", {3000, 1000}) + thing("chest task=2", {970, 1000}, 150) +
          thing("chest task=2", {3900, 100}));
    wait(0.1);
    EXPECT_EQ(mission().score, 0);
    world().send(any<Foe>(), Hit{1000});
    wait(0.1);
    EXPECT_EQ(mission().met, 1);
    EXPECT_EQ(mission().score, 50 + 250);
}

TEST_F(Tasks, ThePointerLeadsRoundAWall) {
    start(thing("task number=1", {0, 0}) + thing("chest task=1", {1500, 1000}),
          R"(<rect x="1100" y="500" width="20" height="1500"/>)");
    wait(0.2);
    EXPECT_LT(mission().waypoint.y, 800);
}

TEST_F(Tasks, ChartedLandIsKnownFromTheStartAndABeaconShowsMore) {
    start(far_errand() + thing("charted", {3400, 1000}, 500) +
          thing("beacon task=1", {1300, 1000}, 60));
    EXPECT_EQ(sw::explored(stage(), {3400, 1000}), 1);
    EXPECT_EQ(sw::explored(stage(), {2400, 1000}), 0);
    march({1300, 1000}, 3);
    EXPECT_EQ(sw::explored(stage(), {2400, 1000}), 1);
}

TEST_F(Tasks, AHeroMendsOnlyOnceLeftAlone) {
    start(far_errand());
    world().send(the("knight"), Hit{100});
    wait(1.9);
    EXPECT_EQ(world().get<Health>(the("knight")).lost, 100);
    wait(10);
    EXPECT_EQ(world().get<Health>(the("knight")).lost, 0);
}

TEST_F(Tasks, APotionHealsThoseWhoStandAndACoinCountsOnce) {
    start(far_errand() + thing("potion", {1300, 1000}, 80) + thing("coin", {1300, 1000}, 80));
    world().each<Health>([](Health& health) { health.mending = 0; });
    world().send(the("knight"), Hit{100});
    world().send(the("ranger"), Hit{10});
    world().send(the("mage"), Hit{1000});
    march({1300, 1000}, 3);
    EXPECT_EQ(world().get<Health>(the("knight")).lost, 30);
    EXPECT_EQ(world().get<Health>(the("ranger")).lost, 0);
    EXPECT_FALSE(is_standing(world(), the("mage")));
    EXPECT_EQ(mission().score, 10);
}

struct Slip {
    std::string things;
    std::string advice;

    friend std::ostream& operator<<(std::ostream& out, const Slip& slip) {
        return out << slip.advice;
    }
};

class Slips : public Meadow, public testing::WithParamInterface<Slip> {};

TEST_P(Slips, AMissionThatCannotBeFinishedIsRefusedWithAdvice) {
    const std::string error = sw::test::error_of([&] { start(GetParam().things); });
    EXPECT_NE(error.find("meadow.svg"), std::string::npos) << error;
    EXPECT_NE(error.find(GetParam().advice), std::string::npos) << error;
}

INSTANTIATE_TEST_SUITE_P(
    Designer, Slips,
    testing::Values(Slip{"", "needs a task"},
                    Slip{thing("task number=2", {}) + thing("chest task=2", {}), "no gaps"},
                    Slip{thing("task number=1", {}), "has no goal"},
                    Slip{race(9) + thing("chest task=4", {}), "no such task"},
                    Slip{race(9) + thing("banner task=1 after=3", {}), "to 2"},
                    Slip{race(9) + thing("mage", {}), "slot of their own"}));

}  // namespace
}  // namespace frontier
