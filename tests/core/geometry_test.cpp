#include "scrollwork/core/geometry.hpp"

#include <gtest/gtest.h>

#include "scrollwork/core/tick.hpp"

namespace sw {

TEST(Box, ItsNearestPointIsThePointItselfOrOnItsEdge) {
    const Box box{{0, 10}, {20, 40}};
    EXPECT_EQ(box.nearest({5, 15}), (Vec2{5, 15}));
    EXPECT_EQ(box.nearest({-5, 15}), (Vec2{0, 15}));
    EXPECT_EQ(box.nearest({99, 99}), (Vec2{20, 40}));
}

TEST(Box, ThoseThatShareAnEdgeTouchButDoNotOverlap) {
    const Box box{{0, 0}, {10, 10}};
    EXPECT_TRUE(touches(box, box + Vec2{10, 0}));
    EXPECT_FALSE(overlaps(box, box + Vec2{10, 0}));
    EXPECT_FALSE(touches(box, box + Vec2{10.5, 0}));
}

TEST(Ticks, SecondsGoToTheNearest) {
    EXPECT_EQ(to_ticks(2.05), 123);  // The product is a hair below 123.
    EXPECT_EQ(to_ticks(0.008), 0);
    EXPECT_EQ(to_ticks(0.009), 1);
}

}  // namespace sw
