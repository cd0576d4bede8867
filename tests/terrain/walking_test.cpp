#include <gmock/gmock.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/kit/projectiles.hpp"

#include "support/drawn_level.hpp"
#include "support/optimised.hpp"
#include "support/plain_ground.hpp"
#include "support/vector_widths.hpp"

namespace sw::test {
namespace {

/// How high a platformer gets in two seconds of running at a slope.
double height_climbed(double degrees, int pixel_size, bool point = false) {
    const auto stage = airy_stage({600, 400}, {.terrain = {.pixel_size = pixel_size}});
    const std::array<Vec2, 5> hill{
        {{0, 390}, {60, 390}, Vec2{60, 390} + direction(-degrees) * 380, {600, 400}, {0, 400}}};
    stage->terrain().fill(hill);
    Platformer runner;
    runner.footing.point = point;
    Vec2 feet{40, 389};
    double highest = 390;
    for (int tick = 0; tick < 120; ++tick) {
        feet = advance(runner, feet, {12, 24}, {.move = {1, 0}}, stage->ground());
        highest = std::min(highest, feet.y);
        EXPECT_TRUE(tick < 20 || runner.grounded) << degrees << " at " << tick;
    }
    return 390 - highest;
}

TEST(WalkingOnPixels, APlatformerRunsUpSlopesAtFullSpeedButNotUpSteepOnes) {
    const double run = Platformer{}.speed * 1.6;
    for (const int pixel_size : {1, 2}) {
        for (const double degrees : {5, 20, 45, 49}) {
            const Vec2 along = direction(degrees);
            EXPECT_GT(height_climbed(degrees, pixel_size), run * along.y / along.x) << degrees;
        }
        for (const double degrees : {65, 75, 85})
            EXPECT_LT(height_climbed(degrees, pixel_size), 12);
    }
    EXPECT_GT(height_climbed(45, 1, true), run);
}

TEST(WalkingOnPixels, APlatformerCrossesFromLinesToPixelsAndFallsIntoAFreshHole) {
    Level level = drawn_level({"", "", "#####", "####################"});
    level.layers.push_back({.name = "terrain", .content = TileLayer{}});
    const auto stage = stage_of(level);
    stage->terrain().fill(Box{{80, 32}, {320, 48}});
    Platformer runner;
    Vec2 feet{20, 32};
    const auto run = [&](double way) {
        for (int tick = 0; tick < 60; ++tick) {
            feet = advance(runner, feet, {12, 24}, {.move = {way, 0}}, stage->ground());
        }
    };
    run(1);
    run(0);
    EXPECT_GT(feet.x, 120);
    EXPECT_DOUBLE_EQ(feet.y, 32);
    stage->terrain().carve(Circle{feet, 30});
    run(0);
    EXPECT_DOUBLE_EQ(feet.y, 48);
}

TEST(WalkingOnPixels, OneThatIsBuriedStaysUntilItIsDugOut) {
    for (const bool point : {false, true}) {
        const auto stage = airy_stage({200, 200});
        stage->terrain().fill(Box{{0, 100}, {200, 200}});
        stage->terrain().fill(Box{{0, 20}, {200, 100}}, {MaterialId::sand});
        Platformer runner;
        Patroller guard;
        runner.footing.point = guard.footing.point = point;
        std::array<Vec2, 2> feet{{{60, 100}, {140, 100}}};
        const auto run = [&] {
            for (int tick = 0; tick < 10; ++tick) {
                feet = {advance(runner, feet[0], {12, 24}, {.move = {1, 0}}, stage->ground()),
                        advance(guard, feet[1], {12, 12}, stage->ground())};
            }
        };
        run();
        EXPECT_THAT(feet, testing::ElementsAre(Vec2{60, 100}, Vec2{140, 100}));
        stage->terrain().carve(Box{{0, 0}, {200, 100}});
        run();
        EXPECT_TRUE(feet[0].x > 62 && feet[1].x > 142);
        EXPECT_NEAR(feet[0].y, 100, 0.01);
        EXPECT_NEAR(feet[1].y, 100, 0.01);
    }
}

TEST(WalkingOnPixels, OneThatIsTooTallForATunnelStillWalksOnItsFloor) {
    const auto stage = airy_stage({200, 200});
    stage->terrain().fill(stage->terrain().bounds());
    stage->terrain().carve(Box{{0, 80}, {200, 100}});
    Platformer runner;
    Vec2 feet{60, 100};
    for (int tick = 0; tick < 10; ++tick) {
        feet = advance(runner, feet, {12, 24}, {.move = {1, 0}}, stage->ground());
    }
    EXPECT_GT(feet.x, 62);
    EXPECT_NEAR(feet.y, 100, 0.01);
}

TEST(ShotsOnPixels, EachEndsAtTheGroundThatTheLastOnesCraterLeft) {
    for (const bool painted : {false, true}) {
        std::vector<double> ends;
        Rules rules;
        add_projectiles(rules, {.kinds = {{.name = "dot", .radius = 1, .margin = 1000}},
                                .painted_ground = painted});
        rules.on<ProjectileEnded>([&](Stage& stage, const ProjectileEnded& end) {
            ends.push_back(end.position.x);
            stage.terrain().carve(Circle{end.position, 11});
        });
        const auto stage = airy_stage({200, 100}, {}, rules);
        stage->terrain().fill(Box{{100, 0}, {200, 100}});
        for (int shot = 0; shot < 3; ++shot) {
            fire(*stage, "dot", {20, 50}, {600, 0});
            for (int tick = 0; tick < 15; ++tick) stage->step();
        }
        ASSERT_EQ(ends.size(), 3);
        EXPECT_NEAR(ends[0], 100, 2);
        EXPECT_NEAR(ends[1] - ends[0], 11, 3);
        EXPECT_NEAR(ends[2] - ends[1], 11, 3);
    }
}

TEST(WalkingOnPixels, AVastBodyOnAVastStepPassesOrStops) {
    const auto stage = airy_stage({200, 100});
    stage->terrain().fill(Box{{100, 0}, {200, 10}});
    EXPECT_FALSE(stage->terrain().sweep(Box{{-1e12, 50}, {0, 60}}, {2e12, 0}));
    EXPECT_TRUE(stage->terrain().sweep(Box{{-1e6, 5}, {0, 60}}, {2e6, 0}));
}

TEST(Crowds, WalkersFollowThePlainRule) {
    Random random{2};
    Rules rules;
    add_crowd_walkers(rules);
    const auto stage = airy_stage(
        {333, 200}, {.wake_near = WakeNear::everywhere, .terrain = {.walled = true}}, rules);
    Terrain& terrain = stage->terrain();
    terrain.fill(Box{{0, 50}, {333, 200}});
    struct Plain {
        Entity entity;
        Point at;
        int way;
    };
    std::vector<Plain> crowd;
    for (int i = 0; i < 60; ++i) {
        const Point at{random.below(333), random.below(50)};
        const CrowdWalker walker{.speed = 60, .leftwards = i % 2 == 0};
        const Entity entity = stage->world().spawn(Placement{to_vec(at) + Vec2{0.5, 1}}, walker);
        crowd.push_back({entity, at, i % 2 == 0 ? -1 : 1});
    }
    const auto clear = [&](Point at) { return !terrain.solid_at(to_vec(at)); };
    for (int tick = 0; tick < (optimised ? 900 : 150); ++tick) {
        terrain.carve(Circle{{random.between(0, 333), random.between(0, 200)}, 9});
        stage->step();
        for (auto& [entity, at, way] : crowd) {
            const Point before = at;
            while (at.y < before.y + 3 && clear(at + Point{0, 1})) ++at.y;
            for (int rise = 0; rise <= 3 && at == before; ++rise) {
                if (clear(at + Point{way, -rise})) at = at + Point{way, -rise};
            }
            if (at == before) way = -way;
            ASSERT_EQ(stage->world().get<Placement>(entity).position, to_vec(at) + (Vec2{0.5, 1}));
        }
    }
}

void compare_crowds_with_lone_walkers() {
    for (const int pixel_size : {1, 2, 3}) {
        Random random{6};
        Rules rules;
        add_crowd_walkers(rules);
        SpeckledGround ground(random, {201, 140}, pixel_size);
        ground.level.layers[0].look.offset = {-33, -60};
        const auto stage = stage_of(ground.level, {.wake_near = WakeNear::everywhere}, rules);
        World& world = stage->world();
        const Box area = stage->terrain().bounds().grown({4, 4});
        CrowdWalker model;
        for (int i = 0; i < (optimised ? 1000 : 300); ++i) {
            if (i > 140 && i % 7 == 0) {
                model = {static_cast<float>(random.below(120) - 5),
                         static_cast<float>(random.below(700)), random.below(9), random.below(20),
                         random.chance(0.5)};
            }
            const Vec2 feet{random.between(area.min.x, area.max.x),
                            random.between(area.min.y, area.max.y)};
            world.spawn(Placement{feet}, model);
            if (i == 135) world.spawn(Placement{});
        }
        const std::uint64_t at_first = stage->hash();
        const Snapshot start = stage->snapshot();
        const Layout layout = layout_of<CrowdWalker>();
        for (int tick = 0; tick < (optimised ? 200 : 25); ++tick) {
            std::vector<std::pair<CrowdWalker, Vec2>> alone;
            world.each<CrowdWalker, Placement>([&](CrowdWalker& walker, Placement& place) {
                alone.emplace_back(walker, place.position);
            });
            stage->step();
            auto next = alone.begin();
            world.each<CrowdWalker, Placement>([&](CrowdWalker& walker, Placement& place) {
                auto& [twin, feet] = *next++;
                ASSERT_EQ(place.position, advance(twin, feet, stage->terrain()));
                ASSERT_EQ(hash_fields(layout, &walker), hash_fields(layout, &twin));
            });
            ASSERT_FALSE(testing::Test::HasFailure()) << tick;
        }
        stage->restore(start);
        EXPECT_EQ(stage->hash(), at_first);
    }
}

TEST(Crowds, ACrowdOfAnyBuildMovesAsItsWalkersWouldAlone) {
    at_each_vector_width(compare_crowds_with_lone_walkers);
}

TEST(Crowds, AWalkerTellsOfItsFallTurnsAtALowGapAndClimbsOutOfSand) {
    const auto stage = airy_stage({200, 200}, {.terrain = {.pixel_size = 2}});
    Terrain& terrain = stage->terrain();
    terrain.fill(Box{{0, 150}, {200, 200}});
    terrain.fill(Box{{100, 0}, {200, 144}});
    CrowdWalker walker{.speed = 30, .height = 8};
    Vec2 feet{51, 50};
    const auto ticks_until = [&](const bool& flag) {
        int ticks = 0;
        for (; !flag && ticks < 999; ++ticks) feet = advance(walker, feet, terrain);
        return ticks;
    };
    EXPECT_NEAR(ticks_until(walker.grounded), 34, 1);
    EXPECT_EQ(walker.fallen, 100);
    EXPECT_NEAR(ticks_until(walker.turned), 100, 4);
    EXPECT_EQ(feet, (Vec2{99, 150}));

    walker.speed = 0;
    terrain.fill(Box{{0, 120}, {100, 150}}, {MaterialId::sand});
    for (int tick = 0; tick < 30; ++tick) feet = advance(walker, feet, terrain);
    EXPECT_EQ(feet, (Vec2{99, 120}));
}

TEST(Crowds, AWalkerGoesBackDownUnderTheRoofThatItCameUpUnder) {
    const auto stage = airy_stage({60, 60}, {.terrain = {.walled = true}});
    Terrain& terrain = stage->terrain();
    terrain.fill(terrain.bounds());
    terrain.carve(Box{{0, 40}, {30, 48}});
    terrain.carve(Box{{30, 38}, {40, 46}});
    CrowdWalker walker{.speed = 60, .height = 8};
    Vec2 feet{20.5, 48};
    for (int tick = 0; tick < 45; ++tick) feet = advance(walker, feet, terrain);
    EXPECT_EQ(feet, (Vec2{14.5, 48}));
}

TEST(PointerTrails, EveryPointIsJoinedAcrossTicksAndScrolling) {
    Camera camera{.center = {640, 360}};
    PointerTrail trail;
    InputRecord input;
    std::vector<std::pair<Vec2, Vec2>> drawn;
    const auto tick = [&](std::initializer_list<PointerPoint> points) {
        input = input.continued();
        for (const PointerPoint point : points) input.add_point(point);
        for (const Stroke& it : trail.follow(input, camera, 4)) drawn.emplace_back(it.from, it.to);
    };
    const auto held = [](double x, double y) { return PointerPoint::at({x, y}, 1); };
    tick({PointerPoint::at({1, 1}), held(5, 5), held(6, 5), held(9, 5), held(9, 8)});
    camera.center.y += 100;
    tick({});
    tick({held(20, 8), PointerPoint::at({20, 9}), PointerPoint::at({50, 50}), held(70, 70)});
    using Ends = std::pair<Vec2, Vec2>;
    EXPECT_EQ(drawn, (std::vector<Ends>{{{5, 5}, {9, 5}},
                                        {{9, 5}, {9, 8}},
                                        {{9, 8}, {9, 108}},
                                        {{9, 108}, {20, 108}},
                                        {{20, 108}, {20, 109}},
                                        {{70, 170}, {70, 170}}}));
}

TEST(PointerTrails, AFullRecordOfZigzagsLosesNone) {
    InputRecord input;
    for (int i = 0; i < max_pointer_points; ++i) {
        input.add_point(PointerPoint::at(to_vec({i, i % 2 * 9}), PointerPoint::right_button));
    }
    EXPECT_EQ((PointerTrail{.down = true}.follow(input, {}, 1, PointerPoint::right_button).count),
              max_pointer_points);
    EXPECT_EQ(PointerTrail{}.follow(input, {}, 1).count, 0);
}

}  // namespace
}  // namespace sw::test
