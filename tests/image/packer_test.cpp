#include "image/packer.hpp"

#include <gmock/gmock.h>

#include "scrollwork/core/random.hpp"

namespace sw {

TEST(Packer, EqualRectanglesFillThePageExactly) {
    Packer packer({4000, 1600});
    for (int i = 0; i < 100'000; ++i) {
        ASSERT_EQ(packer.place({8, 8}), (Point{i % 500, i / 500} * 8));
    }
    EXPECT_FALSE(packer.place({1, 1}));
}

TEST(Packer, MixedRectanglesNeverOverlapAndWasteLittle) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Random random{seed};
        Packer packer({128, 128});
        std::vector<Rect> placed;
        std::int64_t used = 0;
        while (true) {
            const Point size{1 + random.below(48), 1 + random.below(48)};
            std::optional<Point> corner = packer.place(size);
            if (!corner && packer.size().x == 1024) break;
            if (!corner) {
                packer.grow(packer.size() * 2);
                corner = packer.place(size);
                ASSERT_TRUE(corner);
            }
            const Rect rect{corner->x, corner->y, size.x, size.y};
            ASSERT_EQ(intersection(rect, {0, 0, packer.size().x, packer.size().y}), rect);
            for (const Rect other : placed) ASSERT_TRUE(intersection(rect, other).empty());
            placed.push_back(rect);
            used += rect.area();
        }
        EXPECT_GT(used, 1024 * 1024 * 85 / 100);
    }
}

TEST(Packer, AHoleUnderAWideRectangleIsUsed) {
    Packer packer({10, 10});
    EXPECT_EQ(packer.place({2, 8}), (Point{0, 0}));
    EXPECT_EQ(packer.place({10, 2}), (Point{0, 8}));
    EXPECT_EQ(packer.place({8, 8}), (Point{2, 0}));
}

TEST(Packer, GrowingMakesRoomForWhatDidNotFit) {
    Packer packer({0, 0});
    EXPECT_FALSE(packer.place({4, 4}));
    packer.grow({4, 4});
    EXPECT_FALSE(packer.place({5, 1}));
    EXPECT_FALSE(packer.place({1, 5}));
    EXPECT_EQ(packer.place({4, 4}), (Point{0, 0}));
    packer.grow({8, 2});
    EXPECT_EQ(packer.size(), (Point{8, 4}));
    EXPECT_EQ(packer.place({4, 4}), (Point{4, 0}));
    EXPECT_TRUE(packer.place({0, 3}));
}

}  // namespace sw
