#include <gtest/gtest.h>

#include "scrollwork/kit/pixel_touch.hpp"

#include "behaviours.hpp"
#include "enemies.hpp"
#include "flight.hpp"
#include "weapons.hpp"

namespace updraft {
namespace {

/// The first screen of the first level, standing still, with no enemy in it.
class Skirmish : public testing::Test, public Flight {
protected:
    static constexpr sw::Vec2 open_air{300, 300};
    static constexpr sw::Vec2 above_island{860, 540};  ///< Its grass is some 75 pixels lower.

    Skirmish() : Flight({.no_draw = true, .level = 1}) {
        stage().board<sw::AutoScroll>().running = false;
        put(stage().player(), open_air);
    }

    void put(sw::Entity entity, sw::Vec2 middle) {
        auto& at = world().get<sw::Placement>(entity);
        at.teleport(at.position + middle - middle_of(stage(), entity));
    }
    /// An enemy that neither moves nor shoots.
    sw::Entity dummy(sw::Vec2 middle) {
        const sw::Entity enemy = spawn_at(stage(), "hornet", middle);
        world().remove<Hornet>(enemy);
        return enemy;
    }
    void run(int ticks, std::optional<sw::Action> held = {}) {
        sw::InputRecord input;
        if (held) input.players[0].set(*held, 1);
        for (int tick = 0; tick < ticks; ++tick) stage().step(input);
    }
    std::size_t shots() { return sw::projectiles(stage()).size(); }
};

TEST_F(Skirmish, TheShipTakesAWeaponAndGrowsInPower) {
    const sw::Entity lance = spawn_at(stage(), "lance", open_air + sw::Vec2{90, 0});
    run(20);
    EXPECT_FALSE(world().alive(lance));
    EXPECT_EQ(ship().weapon, Weapon::lance);
    EXPECT_EQ(ship().power, 2);
}

TEST_F(Skirmish, EnergyMendsTheShipButNotBeyondFull) {
    ship().energy = 50;
    spawn_at(stage(), "energy", open_air);
    run(2);
    EXPECT_EQ(ship().energy, 85);
    spawn_at(stage(), "energy", open_air);
    run(2);
    EXPECT_EQ(ship().energy, 100);
}

TEST_F(Skirmish, TheGroundHurtsTheShipOnceAndKeepsItOut) {
    put(stage().player(), above_island);
    run(40, sw::Action::down);
    EXPECT_EQ(ship().energy, 88);
    EXPECT_FALSE(sw::pixels_touch_ground(stage(), stage().player()));
    EXPECT_LT(middle_of(stage(), stage().player()).y, above_island.y + 80);
}

TEST_F(Skirmish, RammingHurtsBothAndBreaksTheChain) {
    tally().chain = 9;
    const sw::Entity enemy = dummy(open_air + sw::Vec2{40, 0});
    run(2);
    EXPECT_EQ(ship().energy, 84);
    EXPECT_FALSE(world().alive(enemy));
    EXPECT_EQ(tally().chain, 1);
}

TEST_F(Skirmish, AnEnemyThatOverlapsOnlyTheShipsBlankCornerDoesNothing) {
    const sw::Entity enemy = dummy(open_air + sw::Vec2{74, 50});
    run(2);
    ASSERT_TRUE(overlaps(stage().box_of(enemy), stage().box_of(stage().player())));
    EXPECT_EQ(ship().energy, 100);
}

TEST_F(Skirmish, AnEnemysShotHurtsTheShipWhichIsThenShieldedForAWhile) {
    for (const double distance : {80, 140}) {
        sw::fire(stage(), "orb", open_air + sw::Vec2{distance, 0}, {-300, 0});
    }
    run(30);
    EXPECT_EQ(ship().energy, 90);
    EXPECT_EQ(shots(), 0U);
    run(60);
    sw::fire(stage(), "orb", open_air + sw::Vec2{80, 0}, {-300, 0});
    run(30);
    EXPECT_EQ(ship().energy, 80);
}

TEST_F(Skirmish, TheShipsShotsDestroyAnEnemyAndScore) {
    const sw::Entity enemy = dummy(open_air + sw::Vec2{300, 0});
    run(60, sw::Action::fire);
    EXPECT_FALSE(world().alive(enemy));
    EXPECT_EQ(tally().points, 250);
}

TEST_F(Skirmish, OnlyTheLanceGoesThroughToASecondEnemy) {
    for (const Weapon weapon : {Weapon::cannon, Weapon::spread, Weapon::lance}) {
        ship().weapon = weapon;
        const sw::Entity first = dummy(open_air + sw::Vec2{120, 0});
        const sw::Entity second = dummy(open_air + sw::Vec2{400, 0});
        run(1, sw::Action::fire);
        run(60);
        EXPECT_LT(world().get<Enemy>(first).health, 6);
        EXPECT_EQ(world().get<Enemy>(second).health < 6, weapon == Weapon::lance);
        world().destroy(first);
        world().destroy(second);
    }
}

TEST_F(Skirmish, TheShipsShotsStopSmallOrbsButNotBigOnes) {
    for (const char* orb : {"orb", "big_orb"}) {
        sw::fire(stage(), orb, open_air + sw::Vec2{300, 0}, {-10, 0});
        sw::fire(stage(), "cannon", open_air + sw::Vec2{100, 0}, {1150, 0});
        run(90);
        EXPECT_EQ(shots(), orb == std::string_view("orb") ? 0U : 1U) << orb;
    }
}

TEST_F(Skirmish, TheGroundStopsEveryKindOfShot) {
    for (const char* kind : {"cannon", "spread", "lance", "orb", "big_orb"}) {
        sw::fire(stage(), kind, above_island - sw::Vec2{0, 40}, {0, 300});
        run(4);
        EXPECT_EQ(shots(), 1U) << kind;
        run(24);
        EXPECT_EQ(shots(), 0U) << kind;
    }
}

TEST_F(Skirmish, TheGroundDestroysAnEnemyForNoPoints) {
    const sw::Entity enemy = dummy(above_island);
    run(4);
    ASSERT_TRUE(world().alive(enemy));
    put(enemy, above_island + sw::Vec2{0, 80});
    run(2);
    EXPECT_FALSE(world().alive(enemy));
    EXPECT_EQ(tally().points, 0);
}

TEST_F(Skirmish, TheShipCannotLeaveTheViewAndTheViewFollowsItUpAndDown) {
    run(90, sw::Action::left);
    run(120, sw::Action::up);
    const sw::Box top = stage().camera().visible();
    EXPECT_TRUE(top.contains(stage().box_of(stage().player()).min + sw::Vec2{0, 1}));
    run(180, sw::Action::down);
    EXPECT_NEAR(stage().camera().visible().min.y - top.min.y, 240, 1);
}

}  // namespace
}  // namespace updraft
