#include <gmock/gmock.h>

#include "hazards.hpp"
#include "treasure.hpp"
#include "yard.hpp"

namespace burrow {
namespace {

using Crew = Yard;
using sw::MaterialId;

TEST_F(Crew, survives_a_short_fall_and_not_a_long_one) {
    const sw::Entity low = spawn_miner(stage(), {200, floor - 68});
    const sw::Entity high = spawn_miner(stage(), {300, floor - 78});
    play(1);
    EXPECT_TRUE(alive(low));
    EXPECT_FALSE(alive(high));
    EXPECT_EQ(lost(Fate::fell), 1);
    EXPECT_EQ(shift().crew, 19);
}

TEST_F(Crew, wades_in_shallow_water_which_breaks_a_fall) {
    pen(MaterialId::water, 9);
    const sw::Entity miner = spawn_miner(stage(), {300, floor - 100});
    play(5);
    EXPECT_TRUE(alive(miner));
}

TEST_F(Crew, drowns_in_deep_water_after_a_while) {
    pen(MaterialId::water, 30);
    const sw::Entity miner = spawn_miner(stage(), {300, floor});
    play(2);
    EXPECT_TRUE(alive(miner));
    play(1);
    EXPECT_EQ(lost(Fate::drowned), 1);
}

TEST_F(Crew, works_its_way_up_through_sand) {
    const sw::Entity miner = spawn_miner(stage(), {320, floor});
    pen(MaterialId::sand, 40);
    play(2);
    EXPECT_EQ(stage().world().get<sw::Placement>(miner).position.y, floor - 40);
}

TEST_F(Crew, burns_in_lava) {
    pen(MaterialId::lava, 10);
    spawn_miner(stage(), {300, floor - 20});
    play(0.5);
    EXPECT_EQ(lost(Fate::burnt), 1);
}

TEST_F(Crew, walks_on_lava_that_water_has_quenched) {
    pen(MaterialId::lava, 10);
    put(MaterialId::water, {{280, floor - 24}, {360, floor - 18}});
    play(2);
    const sw::Entity miner = spawn_miner(stage(), {300, floor - 30});
    play(6);
    EXPECT_TRUE(alive(miner));
}

TEST_F(Crew, is_lost_within_a_blast_and_not_beyond_it) {
    spawn_miner(stage(), {290, floor});  // It will be near 359 when the fuse has burnt.
    const sw::Entity far = spawn_miner(stage(), {400, floor});
    drag({340, floor - 10}, {340, floor - 10}, 3);
    play(1.6);
    EXPECT_EQ(lost(Fate::blasted), 1);
    EXPECT_TRUE(alive(far));
}

TEST_F(Crew, hacks_out_ore_which_counts_only_at_the_lift) {
    const sw::Box vein{{340, floor - 30}, {380, floor}};
    put(MaterialId::valuable, vein);
    stage().spawn("lift", {260, floor});
    const sw::Entity miner = spawn_miner(stage(), {320, floor});
    play(1.5);
    EXPECT_EQ(stage().world().get<Miner>(miner).ore, 1);
    EXPECT_LT(terrain().count(vein).value, 40 * 30);
    EXPECT_EQ(shift().ore, 0);
    play(3);
    EXPECT_EQ(shift().ore, 1);
    EXPECT_EQ(shift().saved, 1);
    EXPECT_FALSE(alive(miner));
}

TEST_F(Crew, finds_a_gem_once) {
    stage().spawn("gem", {340, floor + 7});
    spawn_miner(stage(), {300, floor});
    spawn_miner(stage(), {300, floor});
    play(2);
    EXPECT_EQ(shift().gems, 1);
}

TEST_F(Crew, loses_the_level_as_soon_as_the_quota_is_out_of_reach) {
    for (int spare = shift().crew - shift().orders.quota; spare >= 0; --spare) {
        EXPECT_EQ(stage().outcome(), sw::Outcome::playing);
        lose_miner(stage(), spawn_miner(stage(), {300, floor}), Fate::drowned);
        play(0.1);
    }
    EXPECT_EQ(stage().outcome(), sw::Outcome::lost);
    EXPECT_THAT(report(shift(), {}).lines, testing::Contains(testing::HasSubstr("Drain")));
}

TEST_F(Crew, wins_after_the_last_call_though_some_never_come) {
    stage().spawn("lift", {300, floor});
    for (int i = 0; i < shift().orders.quota; ++i) spawn_miner(stage(), {300, floor});
    play(19);
    EXPECT_EQ(stage().outcome(), sw::Outcome::playing);
    play(1.1);
    EXPECT_EQ(stage().outcome(), sw::Outcome::won);
}

}  // namespace
}  // namespace burrow
