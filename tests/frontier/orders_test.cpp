#include "scrollwork/kit/map_camera.hpp"

#include "meadow.hpp"

namespace frontier {
namespace {

using Orders = Meadow;

TEST_F(Orders, AClickMarchesThePartyInFormationWithTheKnightInFront) {
    start(far_errand());
    click({600, 1000});
    wait(4);
    EXPECT_LT(length(stage().board<Party>().center - sw::Vec2{600, 1000}), 10);
    EXPECT_LT(feet("knight").x, feet("ranger").x - 40);
    EXPECT_GT(std::abs(feet("ranger").y - feet("mage").y), 60);
}

TEST_F(Orders, AFormationDoesNotPutAnyoneBeyondAWall) {
    start(far_errand(), R"(<rect x="1315" y="200" width="4" height="1600"/>)");
    click({1300, 1000});
    wait(4);
    for (const char* name : {"knight", "ranger", "mage"}) {
        EXPECT_LT(length(feet(name) - sw::Vec2{1300, 1000}), 70) << name;
        EXPECT_LE(feet(name).x, 1315) << name;
    }
}

TEST_F(Orders, AKeyAPortraitOrAClickSelectsOneHeroAndOnlyThatOneMarches) {
    start(far_errand());
    const auto only_mover = [&](const char* name, sw::Vec2 to) {
        wait(2);  // For the camera to come to rest.
        click(to);
        wait(3.5);
        return stage().board<Party>().selected == 1 && length(feet(name) - to) < 2;
    };
    tap_key("ranger");
    EXPECT_TRUE(only_mover("ranger", {800, 850}));
    EXPECT_EQ(feet("mage"), (sw::Vec2{940, 1060}));
    click_screen({240, 650});
    wait(2);
    EXPECT_TRUE(only_mover("mage", {1100, 1150}));
    click(feet("knight") - sw::Vec2{0, 40});
    EXPECT_TRUE(only_mover("knight", {1200, 1000}));
    tap_key("party");
    EXPECT_EQ(stage().board<Party>().selected, 3);
}

TEST_F(Orders, ADragScrollsAndGivesNoOrder) {
    start(far_errand());
    const sw::Vec2 before = stage().camera().center;
    point({900, 300}, true);
    point({600, 300}, true);
    point({600, 300}, false);
    wait(1);
    EXPECT_NEAR(stage().camera().center.x, before.x + 300 / stage().camera().zoom, 5);
    EXPECT_EQ(feet("knight"), (sw::Vec2{1000, 1000}));
    tap_key("party");
    wait(3);
    EXPECT_NEAR(stage().camera().center.x, before.x, 5);
}

TEST_F(Orders, TheMiniMapLooksWithTheLeftButtonAndMarchesWithTheRight) {
    start(far_errand());
    click_screen({1190, 625});
    wait(1);
    EXPECT_GT(stage().camera().center.x, 2500);
    EXPECT_EQ(feet("knight"), (sw::Vec2{1000, 1000}));
    point({1190, 625}, true, sw::PointerPoint::right_button);
    point({1190, 625}, false);
    wait(2);
    EXPECT_GT(feet("knight").x, 1250);
}

TEST_F(Orders, AHeldPressOnTheMiniMapMovesTheViewOnce) {
    start(far_errand());
    point({1150, 625}, true);
    const sw::Vec2 looked_at = stage().camera().center;
    EXPECT_GT(looked_at.x, 1500);
    point({1200, 625}, true);
    wait(0.2);
    EXPECT_EQ(stage().camera().center, looked_at);
}

TEST_F(Orders, AClickOnAGiantsHeadIsAnAttack) {
    start(far_errand() + thing("warlord", {1450, 980}));
    wait(0.2);
    click(feet("warlord") - sw::Vec2{0, 140});
    EXPECT_EQ(world().get<Weapon>(the("knight")).target, the("warlord"));
}

TEST_F(Orders, NobodyShootsThroughAWall) {
    start(far_errand() + thing("raider", {1120, 920}),
          R"(<rect x="1060" width="10" height="2000"/>)");
    world().broadcast(Attack{the("raider")});
    wait(4);
    EXPECT_EQ(world().get<Health>(the("raider")).lost, 0);
}

TEST_F(Orders, AClickOnAFoeIsAnAttackWhichEarnsItsScore) {
    start(far_errand() + thing("raider", {1450, 980}));
    wait(0.2);
    click(feet("raider") - sw::Vec2{0, 40});
    wait(9);
    EXPECT_FALSE(the("raider"));
    EXPECT_EQ(mission().score, 50);
}

TEST_F(Orders, WhenTheOnlySelectedHeroFallsTheOthersTakeOrders) {
    start(far_errand());
    tap_key("mage");
    world().send(the("mage"), Hit{1000});
    wait(0.1);
    tap_key("mage");
    EXPECT_EQ(stage().board<Party>().selected, 2);
    EXPECT_EQ(stage().outcome(), sw::Outcome::playing);
}

}  // namespace
}  // namespace frontier
