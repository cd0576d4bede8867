#include "scrollwork/core/angle.hpp"

#include <numbers>

#include <gtest/gtest.h>

#include "scrollwork/core/random.hpp"

namespace sw {

TEST(Angle, QuarterTurnsAreExact) {
    EXPECT_EQ(direction(90), (Vec2{0, 1}));
    EXPECT_EQ(direction(-90), (Vec2{0, -1}));
    EXPECT_EQ(direction(540), (Vec2{-1, 0}));
    EXPECT_EQ(angle_of({-3, 0}), 180);
    EXPECT_EQ(angle_of({2, -2}), -45);
    EXPECT_EQ(angle_of({}), 0);
}

TEST(Angle, AgreesWithTheCLibrary) {
    Random random{1};
    for (int i = 0; i < 10'000; ++i) {
        const double degrees = random.between(-720, 720);
        const Vec2 v = direction(degrees);
        ASSERT_NEAR(v.x, std::cos(degrees * std::numbers::pi / 180), 1e-14);
        ASSERT_NEAR(v.y, std::sin(degrees * std::numbers::pi / 180), 1e-14);
        ASSERT_NEAR(angle_of(v * 7), std::atan2(v.y, v.x) * 180 / std::numbers::pi, 1e-12);
    }
}

TEST(Transform, InverseUndoesIt) {
    const Transform there =
        Transform::translation({5, -9}) * Transform::rotation(33) * Transform::scaling({2, -3});
    const Vec2 back = there.inverse()(there(Vec2{12, 34}));
    EXPECT_NEAR(back.x, 12, 1e-12);
    EXPECT_NEAR(back.y, 34, 1e-12);
}

TEST(Geometry, RoundingDownSurvivesAnyValue) {
    EXPECT_EQ(floor_to_int(-0.5), -1);
    EXPECT_EQ(floor_to_int(-2), -2);
    EXPECT_EQ(floor_to_int(1e300), 1 << 29);
    EXPECT_EQ(floor_to_int(std::nan("")), 0);
    EXPECT_EQ(floor_div(-1, 32), -1);
    EXPECT_EQ(floor_mod(-1, 32), 31);
}

}  // namespace sw
