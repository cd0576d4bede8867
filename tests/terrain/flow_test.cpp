#include <set>

#include <gmock/gmock.h>

#include "support/optimised.hpp"
#include "support/plain_ground.hpp"

namespace sw::test {
namespace {

using enum MaterialId;

/// Steps until all is at rest, and gives the ticks that took.
int settle(Stage& stage, int most = 3000) {
    int ticks = 0;
    for (; stage.terrain().awake_zones() > 0 && ticks < most; ++ticks) stage.step();
    EXPECT_EQ(stage.terrain().awake_zones(), 0);
    return ticks;
}

/// How many pixels of a material there are in each column from `left` up to `right`.
std::vector<std::int64_t> depths_of(const Terrain& terrain, MaterialId id, int left, int right) {
    std::vector<std::int64_t> depths;
    for (double x = left; x < right; ++x)
        depths.push_back(terrain.count(Box{{x, 0}, {x + 1, 9999}})[id]);
    return depths;
}

std::int64_t unevenness(const std::vector<std::int64_t>& depths) {
    const auto [least, most] = std::minmax_element(depths.begin(), depths.end());
    return *most - *least;
}

TEST(Flow, AGrainFallsAtItsSpeedAndKeepsItsColour) {
    const auto stage = airy_stage({10, 200});
    constexpr Color pink = Color::rgb(0xff80c0);
    stage->terrain().fill(Box{{4, 1}, {5, 2}}, {sand, pink});
    for (int tick = 0; tick < 40; ++tick) stage->step();
    EXPECT_TRUE(stage->terrain().color_at({4.5, 81.5}) == pink);
    EXPECT_EQ(settle(*stage), 60);
    EXPECT_EQ(stage->terrain().material_at({4.5, 199.5}), sand);
}

TEST(Flow, SandMakesAHeapOf45DegreesWhereItFell) {
    const auto stage = airy_stage({200, 150});
    stage->terrain().fill(Box{{90, 0}, {110, 100}}, {sand});
    settle(*stage);
    const std::vector<std::int64_t> depths = depths_of(stage->terrain(), sand, 0, 200);
    for (int x = 1; x < 200; ++x) EXPECT_LE(std::abs(depths[x] - depths[x - 1]), 1) << x;
    EXPECT_GT(depths[100], 35);
    const auto peak = std::max_element(depths.begin(), depths.end()) - depths.begin();
    EXPECT_TRUE(peak >= 90 && peak < 110) << peak;
}

TEST(Flow, LiquidsLevelOutToAPixelHoweverWideTheFloor) {
    for (const MaterialId liquid : {water, lava}) {
        const int width = optimised ? 1500 : 300;
        const auto stage = airy_stage({width, 130});
        stage->terrain().fill(Box{{0, 10}, {50, 130}}, {liquid});
        settle(*stage);
        EXPECT_LE(unevenness(depths_of(stage->terrain(), liquid, 0, width)), 1);
    }
}

TEST(Flow, WaterRisesUpTheFarSideOfAU) {
    const auto stage = airy_stage({150, 200});
    stage->terrain().fill(Box{{20, 0}, {130, 195}}, {hard});
    stage->terrain().fill(Box{{0, 0}, {20, 200}}, {water});
    settle(*stage);
    std::vector<std::int64_t> arms = depths_of(stage->terrain(), water, 0, 150);
    arms.erase(arms.begin() + 20, arms.begin() + 130);
    EXPECT_LE(unevenness(arms), 1);
    EXPECT_EQ(arms[0] / 2, (4000 - 110 * 5) / 40 / 2);
}

TEST(Flow, ATankSleepsUntilItIsHoledAndThenDrainsDry) {
    const auto stage = airy_stage({200, 200});
    Terrain& terrain = stage->terrain();
    terrain.fill(Box{{0, 60}, {200, 64}});
    terrain.fill(Box{{0, 40}, {200, 60}}, {water});
    EXPECT_EQ(settle(*stage), 1);
    terrain.carve(Box{{100, 60}, {108, 64}});
    settle(*stage);
    EXPECT_EQ(terrain.count(Box{{0, 180}, {200, 200}})[water], 4000);
}

TEST(Flow, WaterPoursDownASlopingTunnel) {
    const auto stage = airy_stage({300, 220});
    Terrain& terrain = stage->terrain();
    terrain.fill(Box{{0, 35}, {300, 160}});
    terrain.carve(Stroke{{200, 35}, {110, 165}, 12});
    terrain.fill(Box{{0, 5}, {300, 35}}, {water});
    for (int tick = 0; tick < 270; ++tick) stage->step();
    EXPECT_GT(terrain.count(Box{{0, 160}, {300, 220}})[water], 8000);
}

TEST(Flow, NothingLeaksThroughAWallThatMeetsAtCorners) {
    const auto stage = airy_stage({100, 100});
    Terrain& terrain = stage->terrain();
    for (double i = 0; i < 100; ++i) terrain.fill(Box::at({i, i}, {1, 1}), {hard});
    terrain.fill(Box{{60, 0}, {100, 20}}, {water});
    terrain.fill(Box{{30, 0}, {50, 20}}, {sand});
    settle(*stage);
    const std::array<Vec2, 3> under{{{0, 1}, {99, 100}, {0, 100}}};
    EXPECT_EQ(terrain.count(under).total, 0);
}

TEST(Flow, SandSinksInWater) {
    const auto stage = airy_stage({30, 100});
    stage->terrain().fill(Box{{0, 50}, {30, 100}}, {water});
    stage->terrain().fill(Box{{0, 0}, {30, 10}}, {sand});
    settle(*stage);
    EXPECT_EQ(stage->terrain().count(Box{{0, 85}, {30, 100}})[sand], 300);
    EXPECT_EQ(stage->terrain().count(Box{{0, 40}, {30, 100}}).total, 1800);
}

TEST(Flow, OnlyTheZonesAroundADisturbanceWake) {
    const auto stage = airy_stage({1280, 128});
    stage->terrain().fill(Box{{0, 64}, {1280, 128}}, {sand});
    settle(*stage);
    stage->terrain().carve(Circle{{672, 70}, 4});
    EXPECT_EQ(stage->terrain().awake_zones(), 1);
    EXPECT_LT(settle(*stage), 30);
}

TEST(Flow, MoreZonesThanATickCanHoldTakeTurnsAndAllComeToRest) {
    // Each tile is a zone of soil with one grain in it, over a zone with none.
    const Scratch scratch;
    constexpr Color grain = Color::rgb(0xffff00);
    Image art({64, 128}, Color{});
    art.at(5, 5) = grain;
    constexpr Point cells{130, 130};
    Level level{.grid = {.size = cells, .tile_size = art.size()}};
    level.tilesets.push_back({.tile_size = art.size(), .image = linked(scratch, art, "tile.png")});
    TileLayer tiles;
    for_each_point({0, 0, cells.x, cells.y}, [&](Point at) { tiles.cells.set(at, Cell{1}); });
    level.layers.push_back({.name = "terrain", .content = std::move(tiles)});
    StageSettings settings;
    settings.terrain.materials[static_cast<int>(sand)].art_colors = {grain};
    const auto stage = stage_of(std::move(level), settings);

    Terrain& terrain = stage->terrain();
    terrain.carve(Box::at({5, 6}, {1, 3}));
    EXPECT_EQ(terrain.awake_zones(), cells.x * cells.y);
    settle(*stage, 40);
    EXPECT_EQ(terrain.material_at({5, 8}), sand);
    EXPECT_TRUE(stage->refusals().empty());
}

TEST(Flow, EachMaterialThatReactsInAZoneHasItsOwnCue) {
    StageSettings settings;
    settings.terrain.materials[static_cast<int>(sand)].meets = soft;
    settings.terrain.materials[static_cast<int>(lava)].meets = soft;
    const auto stage = airy_stage({30, 10}, settings);
    stage->terrain().fill(Box{{0, 9}, {30, 10}});
    stage->terrain().fill(Box{{0, 8}, {3, 9}}, {sand});
    stage->terrain().fill(Box{{10, 8}, {15, 9}}, {lava});
    stage->step();
    std::vector<std::pair<MaterialId, int>> told;
    stage->cues().each<Reaction>(
        [&](const Reaction& it) { told.emplace_back(it.material, it.pixels); });
    EXPECT_THAT(told, testing::ElementsAre(std::pair(sand, 3), std::pair(lava, 5)));
}

TEST(Flow, LavaThatMeetsWaterBecomesACrust) {
    StageSettings settings;
    settings.terrain.materials[static_cast<int>(lava)].meets = water;
    const auto stage = airy_stage({128, 20}, settings);
    stage->terrain().fill(Box{{0, 10}, {64, 20}}, {lava});
    stage->terrain().fill(Box{{64, 10}, {128, 20}}, {water});
    stage->step();
    int told = 0;
    stage->cues().each<Reaction>(
        [&](const Reaction& it) { told += it.material == lava ? it.pixels : 0; });
    settle(*stage);
    const Amounts all = stage->terrain().count(stage->terrain().bounds());
    EXPECT_THAT((std::array{all[hard], all[lava], all[water]}), testing::ElementsAre(10, 630, 640));
    EXPECT_EQ(told, 10);
}

/// How many pixels there are of each colour, as a hash.
std::uint64_t color_census(const Terrain& terrain) {
    std::uint64_t sum = 0;
    for_each_point({0, 0, terrain.size().x, terrain.size().y}, [&](Point at) {
        const Color color = terrain.color_at(to_vec(at));
        const auto id = static_cast<std::uint64_t>(terrain.material_at(to_vec(at)));
        if (id != 0) sum += mix_bits(id << 24 | color.r << 16 | color.g << 8 | color.b);
    });
    return sum;
}

/// The edges are walls.
MaterialId material_within(const Terrain& terrain, Point at) {
    const bool inside = Rect{0, 0, terrain.size().x, terrain.size().y}.contains(at);
    return inside ? terrain.material_at(to_vec(at)) : indestructible;
}

int pixels_that_could_move(const Terrain& terrain) {
    int count = 0;
    for_each_point({0, 0, terrain.size().x, terrain.size().y}, [&](Point at) {
        const MaterialId own = material_within(terrain, at);
        if (own != sand && own != water && own != lava) return;
        const auto gives = [&](int x, int y) {
            const MaterialId other = material_within(terrain, at + Point{x, y});
            return other == air || (own == sand && (other == water || other == lava));
        };
        count += gives(0, 1) || (gives(-1, 0) && gives(-1, 1)) || (gives(1, 0) && gives(1, 1));
    });
    return count;
}

/// Those that touch air which is lower than their highest pixel.
int pools_that_are_not_level(const Terrain& terrain) {
    std::set<std::pair<int, int>> seen;
    int count = 0;
    for_each_point({0, 0, terrain.size().x, terrain.size().y}, [&](Point top) {
        const MaterialId own = material_within(terrain, top);
        if ((own != water && own != lava) || !seen.emplace(top.x, top.y).second) return;
        bool level = true;
        for (std::vector<Point> open{top}; !open.empty();) {
            const Point from = open.back();
            open.pop_back();
            for (const Point step : {Point{0, 1}, Point{0, -1}, Point{1, 0}, Point{-1, 0}}) {
                const Point at = from + step;
                const MaterialId other = material_within(terrain, at);
                level = level && (other != air || at.y <= top.y);
                if (other == own && seen.emplace(at.x, at.y).second) open.push_back(at);
            }
        }
        count += !level;
    });
    return count;
}

TEST(Flow, MatterIsConservedAndComesToRestWhateverIsDone) {
    for (std::uint64_t seed = 0; seed < (optimised ? 20 : 1); ++seed) {
        Random random{seed};
        const auto stage = stage_of(SpeckledGround(random, {201, 140}, 1).level);
        Terrain& terrain = stage->terrain();
        for (int round = 0; round < 12; ++round) {
            (void)RandomEdit(random, terrain.bounds(), 1).apply(terrain);
            const Amounts before = terrain.count(terrain.bounds());
            const std::uint64_t census = round % 4 == 0 ? color_census(terrain) : 0;
            for (int tick = 0; tick < 6; ++tick) stage->step();
            ASSERT_TRUE(terrain.count(terrain.bounds()) == before) << seed;
            ASSERT_EQ(round % 4 == 0 ? color_census(terrain) : 0, census) << seed;
        }
        settle(*stage);
        EXPECT_EQ(pixels_that_could_move(terrain), 0) << seed;
        EXPECT_EQ(pools_that_are_not_level(terrain), 0) << seed;
    }
}

TEST(Flow, MatterWaitsWhenTheBudgetRunsOutAndGoesOnWhenThereIsRoom) {
    // Room to paint three zones.
    const auto stage = airy_stage({128, 256}, {.terrain = {.budget_bytes = 75 << 10}});
    Terrain& terrain = stage->terrain();
    const Box ballast{{64, 100}, {128, 150}};
    ASSERT_FALSE(terrain.fill(ballast).refused);
    const std::int64_t poured = terrain.fill(Box{{20, 0}, {30, 20}}, {water}).total;
    for (int tick = 0; tick < 100; ++tick) stage->step();
    EXPECT_EQ(terrain.count(Box{{0, 0}, {64, 64}})[water], poured);
    EXPECT_GT(terrain.awake_zones(), 0);
    ASSERT_EQ(stage->refusals().size(), 1);
    EXPECT_THAT(stage->refusals()[0].cause, testing::HasSubstr("budget_mb"));

    terrain.carve(ballast);
    settle(*stage);
    EXPECT_EQ(terrain.count(Box{{0, 250}, {128, 256}})[water], poured);
}

}  // namespace
}  // namespace sw::test
