#include <gtest/gtest.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/stage/ground.hpp"

#include "collision/random_shapes.hpp"
#include "support/drawn_level.hpp"

namespace sw::test {
namespace {

constexpr Steering rightwards{{1, 0}};
constexpr Steering leftwards{{-1, 0}};
constexpr Steering upwards{{0, -1}};
constexpr Steering downwards{{0, 1}};
constexpr Steering leap{{}, true};

LineIndex profile(std::vector<Vec2> points, Matter matter = Matter::solid) {
    return LineIndex(std::vector<Outline>{{{std::move(points)}, false, matter}});
}

/// A platformer, and what has become of it.
struct Runner {
    const Obstacles& ground;
    Vec2 feet;
    Platformer self{.grounded = true};
    double highest = feet.y;
    int air_ticks = 0;

    Runner& go(int ticks, Steering steering = {}) {
        for (int i = 0; i < ticks; ++i) {
            feet = advance(self, feet, {12, 24}, steering, ground);
            highest = std::min(highest, feet.y);
            air_ticks += self.grounded ? 0 : 1;
        }
        return *this;
    }
};

TEST(Platformer, AHeldJumpReachesExactlyItsHeightAndATapLess) {
    const LineIndex floor = profile({{-99, 0}, {99, 0}});
    for (const double height : {5.0, 44.0, 64.0, 333.3}) {
        Runner held{floor, {}, {.jump_height = height, .grounded = true}};
        EXPECT_NEAR(held.go(200, leap).highest, -height, 1e-9);
        EXPECT_NEAR(held.feet.y, 0, 1e-9);
    }
    Runner tapped{floor};
    EXPECT_GT(tapped.go(3, leap).go(60).highest, -32);
    EXPECT_LT(tapped.highest, -16);
}

TEST(Platformer, RunsOverHillsAtFullSpeedWithoutLeavingTheGround) {
    const double rise = 100 * direction(50).y / direction(50).x;
    for (const Matter matter : {Matter::solid, Matter::one_way}) {
        const LineIndex hill = profile({{-50, 0},
                                        {50, 0},
                                        {150, -rise},
                                        {250, 0},
                                        {300, -20},
                                        {340, -20},
                                        {400, 0},
                                        {2000, 0}},
                                       matter);
        for (const bool point : {false, true}) {
            for (const double speed : {150.0, 900.0}) {
                Runner runner{
                    hill, {}, {.speed = speed, .footing{.point = point}, .grounded = true}};
                const int ticks = static_cast<int>(450 * 60 / speed);
                EXPECT_NEAR(runner.go(ticks, rightwards).feet.x, 450 - speed / 24, 0.01);
                EXPECT_EQ(runner.air_ticks, 0);
                EXPECT_NEAR(runner.feet.y, 0, 0.01);
            }
        }
    }
}

TEST(Platformer, StandsStillOnASlopeAndCannotClimbOneOverTheLimit) {
    const LineIndex gentle = profile({{-100, 100}, {100, -100}});
    EXPECT_EQ((Runner{gentle, {0, -50}, {}}.go(120).feet.x), 0);
    const LineIndex steep = profile({{-200, 0}, {50, 0}, Vec2{50, 0} + direction(-53) * 300});
    for (const bool point : {false, true}) {
        Runner runner{steep, {}, {.footing{.point = point}}};
        EXPECT_GT(runner.go(200, rightwards).highest, -0.01);
        EXPECT_NEAR((Runner{steep, {150, -200}, runner.self}.go(200).feet.y), 0, 0.01);
    }
}

TEST(Platformer, TakesLowStepsBothWaysAndStopsAtHighOnes) {
    const LineIndex stairs = profile(
        {{-200, 0}, {20, 0}, {20, -4}, {40, -4}, {40, -8}, {80, -8}, {80, -13}, {200, -13}});
    Runner runner{stairs};
    EXPECT_NEAR(runner.go(90, rightwards).feet.x, 74, 1e-6);
    EXPECT_NEAR(runner.go(60, leftwards).feet.y, 0, 1e-6);
    EXPECT_EQ(runner.air_ticks, 0);
}

TEST(Platformer, JumpsJustAfterALedgeButNoLater) {
    const LineIndex ledge = profile({{-50, 0}, {20, 0}});
    for (const int late : {6, 7}) {
        Runner runner{ledge};
        while (runner.air_ticks < late) runner.go(1, rightwards);
        EXPECT_EQ(runner.go(30, leap).highest < -30, late == 6);
    }
}

TEST(Platformer, RemembersAJumpPressedJustBeforeLanding) {
    const LineIndex floor = profile({{-99, 0}, {99, 0}});
    const int fall_ticks = Runner{floor, {0, -60}, {}}.go(60).air_ticks;
    for (const int early : {5, 6}) {
        Runner runner{floor, {0, -60}, {}};
        EXPECT_EQ(runner.go(fall_ticks - early).go(60, leap).highest < -63, early == 5);
    }
}

TEST(Platformer, JumpsUpThroughPlanksAndDropsThroughOneAtATime) {
    const Level level = drawn_level({"", "---", "---", "", "###"});
    const Ground ground(level);
    Runner runner{ground, {24, 64}};
    EXPECT_NEAR(runner.go(60, leap).feet.y, 16, 1e-9);
    EXPECT_NEAR(runner.go(1).go(40, {{0, 1}, true}).feet.y, 32, 1e-9);
    EXPECT_NEAR(runner.go(1).go(40, {{0, 1}, true}).feet.y, 64, 1e-9);
}

TEST(Platformer, ClimbsALadderThroughAHatchAndBack) {
    const Level level = drawn_level({"", "", "#H#", " H", " H", " H", "###"});
    const Ground ground(level);
    Runner runner{ground, {18, 96}};
    const double part_way = runner.go(10, upwards).feet.y;
    EXPECT_NEAR(part_way, 81, 1e-9);
    EXPECT_EQ(runner.go(30).feet.y, part_way);
    EXPECT_NEAR(runner.go(90, upwards).feet.y, 32, 1e-9);
    EXPECT_TRUE(runner.self.grounded);
    EXPECT_NEAR(runner.go(90, downwards).feet.y, 96, 1e-9);
    EXPECT_FALSE(runner.self.climbing);
    EXPECT_FALSE(runner.go(5, upwards).go(1, leap).self.climbing);
}

TEST(Platformer, GetsOutOfTheFloorThatItWasPutInto) {
    const Level level = drawn_level({"", "", "###"});
    EXPECT_NEAR((Runner{Ground(level), {24, 37}}.go(5).feet.y), 32, 1e-9);
    const LineIndex line = profile({{-99, 0}, {99, 0}});
    EXPECT_LT((Runner{line, {}, {.footing{.point = true}}}.go(2).go(40, leap).highest), -63);
}

TEST(Patroller, TurnsAtWallsAndLedgesButNotAtSlopes) {
    const Level level = drawn_level({"", "#  /#\\", "#########", "###########"});
    const Ground ground(level);
    Patroller self;
    Vec2 feet{30, 20};
    Box range = Box::none();
    for (int tick = 0; tick < 900; ++tick) {
        range = merged(range, feet = advance(self, feet, {12, 12}, ground));
    }
    EXPECT_NEAR(range.min.x, 22, 1e-6);
    EXPECT_NEAR(range.max.x, 138, 1);
    EXPECT_NEAR(range.max.y, 32, 1e-6);
    self.turns_at_ledges = false;
    for (int tick = 0; tick < 600; ++tick) feet = advance(self, feet, {12, 12}, ground);
    EXPECT_GT(feet.y, 48);
}

TEST(TopDown, SlidesAlongAWallAndSlipsIntoADoorway) {
    const Level level = drawn_level({"######## ###"});
    const Ground ground(level);
    TopDown self;
    Vec2 feet{20, 40};
    for (int tick = 0; tick < 60; ++tick) feet = advance(self, feet, {12, 12}, {{1, -1}}, ground);
    EXPECT_NEAR(feet.y, 28, 1e-9);
    EXPECT_NEAR(feet.x, 20 + 110 / std::sqrt(2), 3);
    self = {};
    feet.x = 131;
    for (int tick = 0; tick < 60; ++tick) feet = advance(self, feet, {12, 12}, upwards, ground);
    EXPECT_LT(feet.y, 0);
}

TEST(Controllers, NeverEndInsideASolidOrOutsideTheFence) {
    for (int seed = 0; seed < random_levels / 2; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const Vec2 corner{seed % 2 * 1e7, 0};
        const std::vector<Outline> shapes = random_shapes(random, corner);
        const LineIndex ground(shapes);
        for (int kind = 0; kind < 12; ++kind) {
            const Vec2 size = kind % 4 == 0 ? Vec2{} : random_point(random, {1, 1}, 14);
            const double speed = kind < 6 ? 200 : 30'000;
            Platformer platformer{.speed = speed};
            TopDown top_down{.speed = speed};
            Patroller patroller{.speed = speed};
            Vec2 feet;
            do {
                feet = random_point(random, corner, 400);
            } while (ground.overlaps(Body{size}.box(feet)));
            Steering steering;
            for (int tick = 0; tick < 400; ++tick) {
                if (tick % 20 == 0)
                    steering = {random_point(random, {-1, -1}, 2), random.chance(0.5)};
                feet = kind % 3 == 0   ? advance(platformer, feet, size, steering, ground)
                       : kind % 3 == 1 ? advance(top_down, feet, size, steering, ground)
                                       : advance(patroller, feet, size, ground);
                const Box box = Body{size}.box(feet);
                ASSERT_FALSE(ground.overlaps(box)) << seed << " " << kind << " " << tick;
                ASSERT_FALSE(tick % 10 == 0 && plainly_stuck(shapes, box)) << seed << " " << kind;
                ASSERT_TRUE(Box::at(corner, {400, 400}).contains(box.center()));
            }
        }
    }
}

}  // namespace
}  // namespace sw::test
