#include "scrollwork/collision/pixel_mask.hpp"

#include <gtest/gtest.h>

#include "scrollwork/core/random.hpp"

namespace sw {
namespace {

TEST(PixelMask, IsSolidFromHalfAlpha) {
    const std::vector<Color> pixels{{0, 0, 0, 255}, {0, 0, 0, 127}, {0, 0, 0, 128},
                                    {0, 0, 0, 255}, {0, 0, 0, 0},   {0, 0, 0, 0}};
    const PixelMask mask(pixels, 3, {1, 0, 4, 4});
    EXPECT_EQ(mask.solid_area(), (Rect{1, 0, 1, 1}));
    EXPECT_TRUE(mask.at({1, 0}));
    EXPECT_FALSE(mask.at({-1, 0}));
    EXPECT_TRUE(mask.flipped(true, true).at({2, 3}));
}

TEST(PixelMask, OverlapsAsAPixelByPixelTestDoes) {
    Random random{1};
    const auto speckled = [&] {
        PixelMask mask({1 + random.below(150), 1 + random.below(6)});
        for (int i = 0; i < 150; ++i) mask.set({random.below(150), random.below(6)});
        return mask;
    };
    int touching = 0;
    for (int round = 0; round < 1000; ++round) {
        const PixelMask a = speckled();
        const PixelMask b = speckled();
        const Point offset{random.below(260) - 130, random.below(9) - 4};
        bool expected = false;
        for (int y = 0; y < a.size().y; ++y) {
            for (int x = 0; x < a.size().x; ++x) {
                expected |= a.at({x, y}) && b.at(Point{x, y} - offset);
            }
        }
        ASSERT_EQ(overlaps(a, {-5, 9}, b, Point{-5, 9} + offset), expected);
        touching += expected ? 1 : 0;
    }
    EXPECT_GT(touching, 100);
}

}  // namespace
}  // namespace sw
