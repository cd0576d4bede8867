#include <gtest/gtest.h>

#include "scrollwork/level/level.hpp"

namespace sw {

TEST(PlayArea, FollowsTheGroundButNotTheBackgrounds) {
    Level level{.grid = {.size = {10, 5}}};
    level.layers.push_back({.look = {.offset = {0, 500}}, .content = ImageLayer{}});
    level.layers.push_back({.look = {.offset = {-90, 0}, .parallax = {0.5, 1}}});
    EXPECT_EQ(play_area(level), (Box{{0, 0}, {160, 80}}));
    level.layers.push_back({.look = {.offset = {1000, 0}}});
    EXPECT_EQ(play_area(level), (Box{{1000, 0}, {1160, 80}}));
}

}  // namespace sw
