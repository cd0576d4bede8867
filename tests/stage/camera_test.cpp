#include "scrollwork/stage/camera.hpp"

#include <set>

#include <gtest/gtest.h>

namespace sw {

TEST(Camera, StaysStillInTheDeadZoneAndIsPushedByItsEdge) {
    Camera camera{.dead_zone = {40, 20}};
    camera.follow({19, -9});
    EXPECT_EQ(camera.center, (Vec2{0, 0}));
    camera.follow({50, -30});
    EXPECT_EQ(camera.center, (Vec2{30, -20}));
}

TEST(Camera, KeepsItsViewInBoundsOrCentresOnThem) {
    Camera camera{.view_size = {200, 100}, .zoom = 2, .bounds = {{0, 0}, {1000, 30}}};
    camera.follow({-500, 400});
    EXPECT_EQ(camera.center, (Vec2{50, 15}));
    camera.rotation = 90;
    camera.follow({5000, 0});
    EXPECT_EQ(camera.center.x, 975);
}

TEST(Camera, MapsTheScreenToTheWorld) {
    const Camera camera{.center = {1e7, 50}, .view_size = {200, 100}, .zoom = 2, .rotation = 90};
    EXPECT_EQ(camera.to_world({120, 50}), (Vec2{1e7, 60}));
    EXPECT_EQ(camera.to_screen({1e7, 60}), (Vec2{120, 50}));
}

TEST(Camera, IsDrawnBetweenTicksButNotAcrossAJump) {
    Camera camera;
    camera.begin_tick();
    camera.follow({10, 0});
    EXPECT_EQ(camera.viewpoint(0.25).center, (Vec2{2.5, 0}));
    camera.jump_to({500, 0});
    EXPECT_EQ(camera.viewpoint(0.25).center, (Vec2{500, 0}));
}

TEST(Camera, AShakeDiesDownAndMovesOnlyThePicture) {
    Camera camera;
    camera.shake(8, 0.5);
    double widest = 0;
    for (int tick = 0; tick < 31; ++tick) {
        camera.begin_tick();
        widest = std::max(widest, std::abs(camera.viewpoint().center.x));
    }
    EXPECT_GT(widest, 3);
    EXPECT_LE(widest, 8);
    EXPECT_EQ(camera.center, Vec2{});
    EXPECT_EQ(camera.viewpoint().center, Vec2{});
}

TEST(Camera, WhatItFollowsStaysOnOnePixelInPixelArt) {
    for (const double speed : {0.37, 1.5, 3.71, -2.2}) {
        for (const double lag : {0.0, 0.15}) {
            Camera camera{.dead_zone = {33, 33}, .lag_seconds = lag, .whole_pixels = true};
            double x = 0.123;
            std::set<double> places;
            for (int tick = 0; tick < 400; ++tick) {
                camera.begin_tick();
                x += speed;
                camera.follow({x, 0});
                if (tick < 200) continue;
                for (const double fraction : {0.0, 0.3, 0.75}) {
                    places.insert(std::floor(x - speed * (1 - fraction) + 1e-6) -
                                  std::floor(camera.viewpoint(fraction).center.x + 1e-6));
                }
            }
            EXPECT_EQ(places.size(), 1U) << "speed " << speed << ", lag " << lag;
        }
    }
}

}  // namespace sw
