#include "scrollwork/kit/path_follower.hpp"

#include "meadow.hpp"

namespace frontier {
namespace {

using Mood = Foe::Mood;

class Foes : public Meadow {
protected:
    Mood mood(sw::Entity foe) { return world().get<Foe>(foe).mood; }
    /// Leaves the fighting to the foes.
    void disarm_party() {
        world().each<Hero>([](Hero& hero) { hero.guard = 0; });
    }
};

TEST_F(Foes, SeeWhatIsBeforeThemButNotBehindThemOrBeyondAWall) {
    // All face east.
    start(far_errand() + thing("raider", {680, 980}) + thing("wolf earshot=0", {1260, 980}) +
              thing("warlord earshot=0", {940, 1320}),
          R"(<rect x="700" y="1200" width="500" height="20"/>)");
    wait(0.2);
    EXPECT_EQ(mood(the("raider")), Mood::chasing);
    EXPECT_EQ(mood(the("wolf earshot=0")), Mood::calm);
    EXPECT_EQ(mood(the("warlord earshot=0")), Mood::calm);
}

TEST_F(Foes, AnAlarmRousesOnlyThoseInEarshot) {
    start(far_errand() + thing("raider", {680, 980}) + thing("wolf", {480, 980}) +
          thing("archer", {280, 980}));
    wait(0.2);
    EXPECT_EQ(mood(the("wolf")), Mood::chasing);
    EXPECT_EQ(mood(the("archer")), Mood::calm);
}

TEST_F(Foes, GiveUpAtTheEndOfTheirLeashAndWalkTheirBeatAgain) {
    start(far_errand() + thing("raider leash=300 patrol=beat", {700, 980}) +
          R"(<polyline id="beat" fill="none" stroke="red" points="700,1000 750,1000"/>)");
    const sw::Entity raider = any<Foe>();
    wait(0.3);
    ASSERT_EQ(mood(raider), Mood::chasing);
    march({3000, 1000}, 10);
    EXPECT_EQ(mood(raider), Mood::calm);
    EXPECT_LE(stage().position_of(raider).x, 750);
    EXPECT_TRUE(world().get<sw::PathFollower>(raider).patrol);
}

TEST_F(Foes, AnArcherShootsFromAfar) {
    start(far_errand() + thing("archer", {700, 900}));
    disarm_party();
    wait(3);
    EXPECT_GT(world().get<Health>(the("ranger")).lost, 0);
    EXPECT_GT(length(feet("archer") - feet("ranger")), 200);
}

TEST_F(Foes, HeroesDefendThemselvesWithNoOrders) {
    start(far_errand() + thing("wolf", {700, 980}));
    wait(8);
    EXPECT_FALSE(the("wolf"));
    EXPECT_EQ(world().count<Hero>(), 3);
}

TEST_F(Foes, TheMissionIsLostWithTheLastHero) {
    start(far_errand() + thing("warlord damage=500", {700, 980}));
    disarm_party();
    while (world().count<Hero>() > 0 && stage().tick() < sw::to_ticks(30)) {
        ASSERT_EQ(stage().outcome(), sw::Outcome::playing);
        wait(sw::tick_seconds);
    }
    EXPECT_EQ(stage().outcome(), sw::Outcome::lost);
    wait(3);
    EXPECT_NE(mood(any<Foe>()), Mood::chasing);
}

TEST_F(Foes, AreHiddenUntilAHeroIsNear) {
    start(far_errand() + thing("raider", {2600, 980}));
    wait(0.2);
    EXPECT_FALSE(world().get<sw::Look>(the("raider")).visible);
    march({2100, 1000}, 7);
    EXPECT_TRUE(world().get<sw::Look>(the("raider")).visible);
}

}  // namespace
}  // namespace frontier
