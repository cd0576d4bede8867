#include "scrollwork/gfx/canvas.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "scrollwork/core/random.hpp"

#include "support/screen.hpp"

namespace sw {

using test::blue;
using test::green;
using test::red;

TEST(Canvas, ASpriteIsMirroredTurnedAndTintedAboutItsAnchor) {
    test::Screen screen;
    const Image art = test::gradient({6, 4}, 200);
    const Picture picture = screen.renderer.pictures().add(art);
    const Image frame = screen.frame({40, 20}, [&](Canvas& canvas) {
        canvas.draw({.picture = picture, .position = {8, 2}, .anchor = {0, 0}, .scale = {-1, 1}});
        canvas.draw({.picture = picture, .position = {20, 2}, .anchor = {0, 0}, .rotation = 90});
        canvas.draw({.picture = picture, .position = {30, 10}, .tint = blue});
    });
    EXPECT_EQ(frame.at(7, 2), art.at(0, 0));
    EXPECT_EQ(frame.at(2, 5), art.at(5, 3));
    EXPECT_EQ(frame.at(19, 7), art.at(5, 0));
    EXPECT_EQ(frame.at(16, 2), art.at(0, 3));
    EXPECT_EQ(frame.at(32, 11), Color::rgb(200));
    EXPECT_EQ(frame.at(33, 11), Color::transparent());
}

TEST(Canvas, LayersThenYThenOrderDecideWhatCovers) {
    test::Screen screen;
    const Picture white = screen.solid({8, 8}, {});
    const Image frame = screen.frame({30, 12}, [&](Canvas& canvas) {
        const auto draw = [&](DrawLayer layer, Vec2 at, Color color) {
            canvas.set_layer(layer);
            canvas.draw({.picture = white, .position = at, .tint = color});
        };
        draw({2}, {5, 5}, red);
        draw({-1}, {5, 5}, blue);
        draw({1, true}, {15, 6}, green);
        draw({1, true}, {15, 5}, blue);
        draw({3}, {25, 6}, green);
        draw({3}, {25, 5}, blue);
    });
    EXPECT_EQ(frame.at(5, 5), red);
    EXPECT_EQ(frame.at(15, 5), green);
    EXPECT_EQ(frame.at(25, 5), blue);
    EXPECT_EQ(screen.counts.draw_calls, 1);
}

TEST(Canvas, ColumnsLookTheSameAsSingleSprites) {
    test::Screen screen;
    Random random{5};
    const std::array kinds{screen.renderer.pictures().add(test::gradient({5, 7})),
                           screen.solid({4, 3}, Color::rgb(0x4080c0, 128))};
    std::vector<float> x;
    std::vector<float> y;
    std::vector<Picture> pictures;
    std::vector<Color> tints;
    for (int i = 0; i < 2500; ++i) {
        x.push_back(static_cast<float>(random.below(1700) - 50) / 8);
        y.push_back(static_cast<float>(random.below(1700) - 50) / 8);
        pictures.push_back(kinds[random.below(2)]);
        tints.push_back(Color::rgb(random.below(1 << 24)));
    }
    const Vec2 far{10'000'000.25, -3'000'000};
    for (const bool pixel_art : {false, true}) {
        const auto frame = [&](const auto& draw) {
            return screen.frame({{200, 200}, pixel_art}, {400, 400}, [&](Canvas& canvas) {
                canvas.set_view(Transform::translation({-10'000'000, 3'000'000}));
                draw(canvas);
            });
        };
        const Image columns = frame([&](Canvas& canvas) {
            canvas.draw(SpriteColumns{x, y, pictures, tints, far});
        });
        EXPECT_EQ(screen.counts.draw_calls, 1);
        EXPECT_EQ(test::painted_area(columns), columns.area());
        EXPECT_TRUE(columns == frame([&](Canvas& canvas) {
                        for (std::size_t i = 0; i < x.size(); ++i) {
                            canvas.draw({.picture = pictures[i],
                                         .position = far + Vec2{x[i], y[i]},
                                         .tint = tints[i]});
                        }
                    }));
    }
}

TEST(Canvas, WhatDoesNotFitIsCountedAndLeftOut) {
    test::Screen screen({.max_quads = 3});
    const std::array<float, 2> two{};
    const std::array<float, 1> one{};
    const std::array<Picture, 1> stale{{{123'456}}};
    const Image frame = screen.frame({8, 1}, [&](Canvas& canvas) {
        for (int x = 0; x < 5; ++x) canvas.fill(Box::at(to_vec({x, 0}), {1, 1}), red);
        canvas.draw(SpriteColumns{two, one, stale});
        canvas.draw(SpriteColumns{two, two, stale});
        canvas.draw({.picture = stale[0], .position = {std::nan(""), 0}});
    });
    EXPECT_EQ(test::painted_area(frame), (Rect{0, 0, 3, 1}));
    EXPECT_EQ(screen.counts.refused, 4U);
}

TEST(Canvas, ShapesCoverTheirAreaOnce) {
    test::Screen screen;
    const Color faint = red.faded(0.5);
    const auto area_of = [&](const auto& draw) {
        const Image frame = screen.frame({100, 100}, draw);
        const auto once = std::count(frame.pixels().begin(), frame.pixels().end(), faint);
        EXPECT_EQ(
            once + std::count(frame.pixels().begin(), frame.pixels().end(), Color::transparent()),
            100 * 100);
        return static_cast<double>(once);
    };
    EXPECT_NEAR(area_of([&](Canvas& c) { c.fill_circle({50, 50}, 40, faint); }), 5027, 60);
    EXPECT_NEAR(area_of([&](Canvas& c) { c.outline_circle({50, 50}, 40, faint, 4); }), 1005, 30);
    EXPECT_NEAR(area_of([&](Canvas& c) {
                    c.fill_triangle({0, 0}, {80, 0}, {0, 50}, faint);
                }),
                2000, 30);
    EXPECT_NEAR(area_of([&](Canvas& c) { c.line({10, 10}, {73, 87}, faint, 3); }), 298, 10);
    EXPECT_EQ(area_of([&](Canvas& c) { c.outline({{10, 10}, {30, 40}}, faint, 2); }), 200);
}

TEST(Canvas, BlendModesCombineWithWhatIsBehind) {
    test::Screen screen;
    const Image frame = screen.frame({3, 1}, [&](Canvas& canvas) {
        canvas.fill({{0, 0}, {3, 1}}, Color::rgb(0x666666));
        int x = 0;
        for (const BlendMode blend : {BlendMode::add, BlendMode::multiply, BlendMode::screen}) {
            canvas.set_layer({.blend = blend});
            canvas.fill(Box::at(to_vec({x++, 0}), {1, 1}), Color::rgb(0x333333));
        }
    });
    EXPECT_NEAR(frame.at(0, 0).r, 0x99, 1);
    EXPECT_NEAR(frame.at(1, 0).r, 0.4 * 0.2 * 255, 1);
    EXPECT_NEAR(frame.at(2, 0).r, (1 - 0.6 * 0.8) * 255, 1);
}

TEST(Canvas, TextLiesInItsMeasuredBoxAndSharesTheDrawCall) {
    test::Screen screen;
    const TextStyle style{.size = 20, .color = green, .align = Align::center};
    Box box;
    const Image frame = screen.frame({200, 60}, [&](Canvas& canvas) {
        box = canvas.measure("Hölle, Wg", style) + Vec2{100, 10};
        canvas.text("Hölle, Wg", {100, 10}, style);
        canvas.fill(Box::around(box.center(), {1, 1}), red);
    });
    const Box ink = to_box(test::painted_area(frame));
    EXPECT_EQ(merged(ink, box.grown({2, 2})), box.grown({2, 2}));
    EXPECT_GT(ink.size().x, box.size().x * 0.9);
    EXPECT_EQ(screen.counts.draw_calls, 1);
}

TEST(Canvas, TextSurvivesZoomingThroughEverySize) {
    test::Screen screen;
    const auto at_size = [&](double size) {
        return screen.frame({400, 200}, [&](Canvas& canvas) {
            canvas.text("AWM@\nQ#&8", {0, 0}, {.size = size});
        });
    };
    const Image before = at_size(24);
    for (int size = 60; size < 170; size += 2) {
        (void)at_size(size);
        ASSERT_EQ(screen.counts.refused, 0U) << size;
    }
    EXPECT_TRUE(at_size(24) == before);
}

TEST(Canvas, TextComesBackAfterMoreOfItThanFits) {
    test::Screen screen;
    (void)screen.frame({400, 200}, [&](Canvas& canvas) {
        for (int size = 160; size > 100; --size) canvas.text("W@M", {0, 0}, {.size = 1.0 * size});
    });
    ASSERT_GT(screen.counts.refused, 0U);
    (void)screen.frame({400, 200}, [&](Canvas& canvas) {
        canvas.text("QO", {0, 0}, {.size = 160});
    });
    EXPECT_EQ(screen.counts.refused, 0U);
}

TEST(Display, PixelArtScalesByWholeNumbersBetweenBars) {
    EXPECT_EQ(letterbox({{320, 180}, true}, {1000, 600}), (Rect{20, 30, 960, 540}));
    EXPECT_EQ(letterbox({{320, 180}, false}, {1000, 720}), (Rect{0, 78, 1000, 563}));
    EXPECT_EQ(letterbox({{320, 180}, true}, {160, 100}), (Rect{0, 5, 160, 90}));

    test::Screen screen;
    const Image frame = screen.frame({{5, 3}, true}, {18, 12}, [&](Canvas& canvas) {
        canvas.fill({{-9, -9}, {99, 99}}, red);
        canvas.draw({.picture = screen.solid({1, 1}, blue), .position = {1.9, 2.2}});
    });
    const Rect shown{1, 1, 15, 9};
    for (int y = 0; y < 12; ++y) {
        for (int x = 0; x < 18; ++x) {
            const Color inside = Rect{4, 7, 3, 3}.contains({x, y}) ? blue : red;
            ASSERT_EQ(frame.at(x, y), shown.contains({x, y}) ? inside : Color::rgb(0)) << x << y;
        }
    }
}

}  // namespace sw
