#include "scrollwork/kit/projectiles.hpp"

#include <gmock/gmock.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/pixel_touch.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "kit/shooter.hpp"
#include "kit/vicinity.hpp"
#include "support/allocations.hpp"

namespace sw::test {
namespace {

using By = ProjectileEnded::By;
using testing::HasSubstr;

/// A level of 640 x 320 whose tile is painted only below its diagonal, at (320, 160).
struct Range {
    explicit Range(ProjectileSettings settings, std::vector<Object> things = {}) {
        paint_mask(scratch / "wedge.png", {16, 16}, [](int x, int y) { return x <= y; });
        paint_mask(scratch / "bar.png", {21, 3}, [](int, int) { return true; });
        Level level = open_sky({40, 20}, std::move(things));
        level.file = scratch / "range.tmx";
        Tileset& tileset = level.tilesets.emplace_back(Tileset{.tile_size = {16, 16}});
        tileset.image = {.file = scratch / "wedge.png", .size = {16, 16}};
        TileLayer tiles;
        tiles.cells.set({20, 10}, Cell{1});
        level.layers.push_back({.name = "collision", .content = std::move(tiles)});

        add_projectiles(rules, std::move(settings));
        rules.prefab("wedge", Target{1}, Look{.image = "wedge.png"});
        rules.prefab("crate", Target{1}, Body{{10, 10}});
        rules.on<ProjectileHit>(
            [this](Stage&, Entity to, const ProjectileHit&) { hit.push_back(to); });
        rules.on<ProjectileEnded>(
            [this](Stage&, const ProjectileEnded& end) { ends.push_back(end); });
        hit.reserve(10000);
        ends.reserve(10000);
        stage.emplace(shared(std::move(level)), rules,
                      StageSettings{.view_size = {640, 320}, .rewind = {.enabled = true}});
    }

    /// Fires one and waits until it is gone.
    std::optional<ProjectileEnded> shoot(Text kind, Vec2 from, Vec2 velocity) {
        ends.clear();
        fire(*stage, kind, from, velocity);
        while (!projectiles(*stage).empty()) stage->step();
        return ends.empty() ? std::nullopt : std::optional(ends.front());
    }

    Scratch scratch;
    Rules rules;
    std::vector<Entity> hit;
    std::vector<ProjectileEnded> ends;
    std::optional<Stage> stage;
};

const ProjectileKind dot_shot{.name = "dot", .radius = 0.5};

TEST(Projectiles, MeetTheGroundByItsCellsOrByItsPixels) {
    for (const double speed : {60, 700, 9000}) {
        Range cells({{dot_shot}});
        EXPECT_NEAR(cells.shoot("dot", {400.5, 164.5}, {-speed, 0})->position.x, 336.5, 0.01);
        Range pixels({.kinds = {dot_shot}, .painted_ground = true});
        EXPECT_NEAR(pixels.shoot("dot", {400.5, 164.5}, {-speed, 0})->position.x, 324.5, 1);
        EXPECT_FALSE(pixels.shoot("dot", {400.5, 159.5}, {-speed, 0}));
        EXPECT_EQ(cells.shoot("dot", {328, 168}, {speed, 0})->position.x, 328);
    }
}

TEST(Projectiles, HitTheFirstTargetOfAnotherTeamByItsPixels) {
    Range range({{dot_shot, {.name = "own", .radius = 3, .team = 1}}});
    range.stage->spawn("wedge", {108, 116});
    const Entity nearer = range.stage->spawn("wedge", {148, 116});
    const auto end = range.shoot("dot", {200.5, 102.5}, {-12000, 0});
    EXPECT_EQ(end->by, By::target);
    EXPECT_NEAR(end->position.x, 142.5, 1);
    EXPECT_EQ(range.hit, std::vector{nearer});
    EXPECT_FALSE(range.shoot("own", {200, 108}, {-300, 0}));
    range.stage->world().get<Look>(nearer).mirrored = true;
    EXPECT_NEAR(range.shoot("dot", {200.5, 102.5}, {-60, 0})->position.x, 155.5, 0.01);
}

TEST(Projectiles, OneThatPiercesHitsEachTargetOnceEvenWhereTheyOverlap) {
    Range range({{{.name = "lance", .radius = 2, .pierces = true}}});
    const std::vector crates{range.stage->spawn("crate", {100, 105}),
                             range.stage->spawn("crate", {104, 105}),
                             range.stage->spawn("crate", {200, 105})};
    for (const double speed : {90, 20000}) {
        range.hit.clear();
        EXPECT_FALSE(range.shoot("lance", {20, 100}, {speed, 0}));
        EXPECT_EQ(range.hit, crates) << speed;
    }
    for (int i = 0; i < 7; ++i) range.stage->spawn("crate", {100, 55});
    range.hit.clear();
    range.shoot("lance", {20, 50}, {90, 0});
    EXPECT_EQ(range.hit.size(), 7);
}

TEST(Projectiles, OneThatTurnsCollidesAsItIsDrawn) {
    Range range({{{.name = "dart", .image = "bar.png", .turns = true},
                  {.name = "log", .image = "bar.png"}}});
    range.stage->spawn("crate", {100, 105});
    EXPECT_FALSE(range.shoot("dart", {110, 20}, {0, 200}));
    EXPECT_TRUE(range.shoot("log", {110, 20}, {0, 200}));
    EXPECT_NEAR(range.shoot("dart", {100, 20}, {0, 60})->position.y, 85, 1);
}

TEST(Projectiles, ShootDownFragileOnesOfOtherTeamsInEitherOrder) {
    Range range({{{.name = "ours", .radius = 2, .shoots_down = true},
                  {.name = "soft", .radius = 2, .team = 1, .fragile = true},
                  {.name = "hard", .radius = 2, .team = 1}}});
    fire(*range.stage, "soft", {300, 50}, {-2000, 0});
    EXPECT_EQ(range.shoot("ours", {100, 50}, {2000, 0})->by, By::projectile);
    EXPECT_EQ(range.ends.size(), 2);
    fire(*range.stage, "ours", {100, 50}, {2000, 0});
    EXPECT_NEAR(range.shoot("soft", {300, 50}, {-2000, 0})->position.x, 200, 3);
    fire(*range.stage, "hard", {300, 50}, {-200, 0});
    EXPECT_FALSE(range.shoot("ours", {100, 50}, {200, 0}));
}

TEST(Projectiles, FallAndEndOfAge) {
    Range range({{{.name = "shell", .life_seconds = 1, .gravity = {0, 100}}}});
    const auto end = range.shoot("shell", {10, 10}, {100, 0});
    EXPECT_EQ(end->by, By::age);
    EXPECT_NEAR(length(end->position - Vec2{110, 60}), 0, 1);
}

TEST(Projectiles, VolleysFanOutAimAndRing) {
    Range range({{dot_shot}}, {box_object("player", Box::around({100, 200}, {10, 10}))});
    const auto angles = [&](Volley::Pattern pattern, int count) {
        clear_projectiles(*range.stage, 0);
        fire(*range.stage, {"dot", pattern, count, 10, 40}, {100, 100});
        std::vector<double> found;
        for (const Projectile& one : projectiles(*range.stage))
            found.push_back(std::round(angle_of(one.velocity)));
        return found;
    };
    using enum Volley::Pattern;
    EXPECT_THAT(angles(spread, 3), testing::ElementsAre(-10, 10, 30));
    EXPECT_THAT(angles(aimed, 1), testing::ElementsAre(90));
    EXPECT_THAT(angles(ring, 4), testing::ElementsAre(10, 100, -170, -80));
}

TEST(Projectiles, AGunFiresOnTimeAndOnlyInView) {
    const auto gun = [](Vec2 at, std::string kind) {
        return box_object("gun", Box::at(at, {8, 8}),
                          {{.name = "projectile", .text = std::move(kind)},
                           number("shot_speed", 1),
                           number("every_seconds", 0.1),
                           number("seconds_to_fire", 0.1)});
    };
    Range range({{dot_shot}}, {gun({50, 50}, "dot"), gun({660, 50}, "dot")});
    run_ticks(*range.stage, 65);
    EXPECT_EQ(projectiles(*range.stage).size(), 10);
    EXPECT_THAT(
        error_of([&] { Range({{dot_shot}}, {gun({}, "dott")}); }),
        HasSubstr(R"(range.tmx: there is no kind of projectile "dott" (did you mean "dot"?))"));
}

TEST(Projectiles, AFullPoolRefusesAndSaysWhatToRaise) {
    Range range({.kinds = {dot_shot}, .room = 5});
    EXPECT_EQ(fire(*range.stage, {.projectile = "dot", .count = 2'000'000'005}, {9, 9}), 5);
    EXPECT_THAT(range.stage->refusals().at(0).cause,
                HasSubstr("refused 2000000000 more; raise ProjectileSettings::room"));
}

TEST(Projectiles, AreHashedRewoundAndSavedWithoutAllocating) {
    Range range({.kinds = {dot_shot}, .painted_ground = true});
    Stage& stage = *range.stage;
    stage.spawn("wedge", {108, 116});
    const std::uint64_t before = stage.hash();
    fire(stage, {"dot", Volley::Pattern::ring, 300, 0, 0, 100}, {200, 140});
    EXPECT_NE(stage.hash(), before);
    stage.keep_changes();
    EXPECT_EQ(allocations_in([&] { run_ticks(stage, 40); }), 0);
    const std::uint64_t midway = stage.hash();
    const std::string saved = stage.save();
    EXPECT_EQ(allocations_in([&] { run_ticks(stage, 50); }), 0);
    EXPECT_FALSE(range.hit.empty());
    const std::uint64_t last = stage.hash();
    stage.rewind(50);
    EXPECT_EQ(stage.hash(), midway);
    stage.restart();
    EXPECT_TRUE(projectiles(stage).empty());
    stage.resume(saved);
    run_ticks(stage, 50);
    EXPECT_EQ(stage.hash(), last);
}

TEST(PixelTouch, AgreesWithComparingEveryPixel) {
    Range range({});
    World& world = range.stage->world();
    const Entity a = range.stage->spawn("wedge", {328, 176});  // Exactly over the tile.
    const Entity b = range.stage->spawn("wedge", {});
    Random random{5};
    for (int round = 0; round < 300; ++round) {
        const Point corner = floor_to_point({random.between(-36, 20), random.between(-36, 20)});
        const bool mirrored = round % 2 == 0;
        const int scale = round % 3 == 0 ? 2 : 1;
        world.get<Look>(b).mirrored = mirrored;
        world.get<Placement>(b) = {to_vec(corner + Point{320, 160} + Point{8, 16} * scale), 0,
                                   to_vec({scale, scale})};
        bool shared_pixel = false;
        for (int y = 0; y < 16 * scale; ++y) {
            for (int x = 0; x < 16 * scale; ++x) {
                const Point at = corner + Point{x, y};
                shared_pixel |= (mirrored ? 15 - x / scale : x / scale) <= y / scale &&
                                Rect{0, 0, 16, 16}.contains(at) && at.x <= at.y;
            }
        }
        ASSERT_EQ(pixels_touch(*range.stage, a, b), shared_pixel) << round;
        ASSERT_EQ(pixels_touch_ground(*range.stage, b), shared_pixel) << round;
    }
}

TEST(Projectiles, MeetTerrainThatIsFilledInAndPassWhereItIsDug) {
    for (const bool painted : {false, true}) {
        Rules rules;
        add_projectiles(rules, {.kinds = {dot_shot}, .painted_ground = painted});
        Level level = open_sky({40, 20});
        level.layers.push_back({.name = "terrain", .content = TileLayer{}});
        Stage stage(shared(std::move(level)), rules, {.view_size = {640, 320}});
        const auto gets_through = [&] {
            clear_projectiles(stage, 0);
            fire(stage, "dot", {20.5, 50.5}, {120, 0});
            run_ticks(stage, 60);
            return !projectiles(stage).empty();
        };
        EXPECT_TRUE(gets_through());
        stage.terrain().fill(Box::at({100, 0}, {3, 99}));
        EXPECT_FALSE(gets_through());
        stage.terrain().carve(Circle{{101, 50}, 5});
        EXPECT_TRUE(gets_through());
    }
}

TEST(BoxSieve, MissesNoOverlap) {
    Random random{9};
    const Vicinity vicinity{{-500, 1e7}, 6};
    const auto any_box = [&] {
        return Box::at({random.between(-900, 900), random.between(1e7, 1e7 + 500)},
                       {random.between(0, 90), random.between(0, 90)});
    };
    BoxSieve sieve(300);
    for (const int count : {0, 1, 65, 300}) {
        std::vector<Box> boxes(count);
        std::generate(boxes.begin(), boxes.end(), any_box);
        sieve.assign(boxes, vicinity);
        for (int round = 0; round < 200; ++round) {
            const Box box = any_box();
            const Point spot = floor_to_point({random.between(0, 1400), random.between(0, 500)});
            const Box at_spot = Box::at(vicinity.corner + to_vec(spot), {1, 1}).grown({6, 6});
            std::vector<int> named(count);
            sieve.each_near(box, [&](std::size_t i) { named[i] |= 1; });
            sieve.each_near(spot, [&](std::size_t i) { named[i] |= 2; });
            for (int i = 0; i < count; ++i) {
                ASSERT_TRUE((named[i] & 1) != 0 || !overlaps(box, boxes[i]));
                ASSERT_TRUE((named[i] & 2) != 0 || !overlaps(at_spot, boxes[i]));
            }
            ASSERT_EQ(sieve.any_near(spot),
                      std::any_of(named.begin(), named.end(), [](int bits) { return bits > 1; }));
        }
    }
}

TEST(Projectiles, MeetATileThatIsSetWhereTheAirWasOpen) {
    Range range({.kinds = {dot_shot}, .painted_ground = true});
    EXPECT_FALSE(range.shoot("dot", {100.5, 47.5}, {-60, 0}));
    range.stage->set_tile(1, {2, 2}, Cell{1});
    EXPECT_EQ(range.shoot("dot", {100.5, 47.5}, {-60, 0})->position.x, 47.5);
    range.stage->restart();
    EXPECT_FALSE(range.shoot("dot", {100.5, 47.5}, {-60, 0}));
}

}  // namespace
}  // namespace sw::test
