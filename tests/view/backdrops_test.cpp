#include <gmock/gmock.h>

#include "painted_level.hpp"
#include "support/allocations.hpp"

namespace sw::test {
namespace {

using testing::HasSubstr;

/// One layer of 4096 x 2048, which is baked once for all tests.
struct LargePainting : PaintedLevel, testing::Test {
    static constexpr Point size{4096, 2048};

    LargePainting() {
        static const Scratch shared;
        static const BakeReport baked = bake_painting(size, painted, shared / "large.swb");
        file = scratch / "large.swb";
        copy_file(shared / "large.swb", file);
        add_layer<ImageLayer>().image = {.source = "large.swb", .file = file, .size = baked.size};
        settings.workers = 0;
    }

    bool is_sharp_at(Point corner) {
        return greatest_difference(show_at(corner), expected_at(corner, painted)) == 0;
    }
    void start_at(Point corner) {
        open().wait_for_tiles();
        ASSERT_TRUE(is_sharp_at(corner));
    }
    /// Whether it shows that place, if only roughly. Blue tells the tile.
    bool roughly_shows(const Image& image, Point corner) {
        const Point middle = corner + Point{150, 100};
        return is_opaque(image) &&
               std::abs(image.at(150, 100).b - painted(middle.x, middle.y).b) < 9;
    }

    std::filesystem::path file;
};

TEST_F(LargePainting, ShowsExactlyInOneDrawCallWhenItWaits) {
    settings.wait = true;
    open();
    for (const Point corner : {Point{0, 0}, {255, 255}, {3796, 1848}, {2000, 700}}) {
        EXPECT_TRUE(is_sharp_at(corner)) << corner.x;
        EXPECT_EQ(counts().missing, 0);
        EXPECT_EQ(screen.counts.draw_calls, 1);
    }
    EXPECT_EQ(painted_area(show_at({4000, -50})), (Rect{0, 50, 96, 150}));
}

TEST_F(LargePainting, LoadsEachTileOnceAndAheadOfTheViewInEveryDirection) {
    settings.cache_mb = 16;
    settings.uploads_per_frame = 2;
    for_each_point({-1, -1, 3, 3}, {0, 0, 1, 1}, [&](Point way) {
        Point corner{1900, 900};
        start_at(corner);
        disk.reads = 0;
        for (int frame = 0; frame < 16; ++frame) {
            const std::int64_t before = counts().uploaded;
            corner = corner + way * 32;
            view->draw(screen.renderer.begin_frame({display.size, display}),
                       {to_vec(corner) + Vec2{150, 100}}, 0);
            EXPECT_EQ(counts().missing, 0);
            EXPECT_LE(counts().uploaded - before, 2);
        }
        // Five tiles on, the view and its margin have swept a band at most four tiles wide.
        EXPECT_LE(disk.reads, way.x * way.y == 0 ? 24 : 32) << way.x << ' ' << way.y;
        disk.ready = false;
        EXPECT_TRUE(is_sharp_at(corner + way * 256)) << way.x << ' ' << way.y;
        disk.ready = true;
    });
}

TEST_F(LargePainting, ReadsNothingWhileItRestsOrGoesBack) {
    start_at({1000, 1000});
    disk.reads = 0;
    for (int frame = 0; frame < 5; ++frame) show_at({1000, 1000});
    EXPECT_EQ(disk.reads, 0);
    while (show_at({3000, 200}), counts().missing > 0) {
    }
    disk.ready = false;
    EXPECT_TRUE(is_sharp_at({1000, 1000}));
}

TEST_F(LargePainting, AfterAJumpShowsACoarseLevelAtOnceAndThenSharpens) {
    settings.workers = 1;
    start_at({0, 0});
    disk.stalled = true;  // A frame that read, or waited for a read, would never end.
    for (int frame = 0; frame < 3; ++frame) {
        EXPECT_TRUE(roughly_shows(show_at({3050, 1050}), {3050, 1050}));
        EXPECT_GT(counts().missing, 0);
        EXPECT_FALSE(counts().wants_pause);
    }
    disk.stalled = false;
    EXPECT_TRUE(eventually([&] { return is_sharp_at({3050, 1050}); }));
    EXPECT_EQ(counts().missing, 0);
}

TEST_F(LargePainting, TheFirstFrameDoesNotWaitForAFetch) {
    disk.ready = false;
    open().wait_for_tiles();
    disk.reads = 0;
    EXPECT_TRUE(roughly_shows(show_at({3050, 1050}), {3050, 1050}));
    EXPECT_EQ(disk.reads, 0);
    disk.ready = true;
    EXPECT_TRUE(is_sharp_at({3050, 1050}));
}

TEST_F(LargePainting, ZoomingOutKeepsTheFinerTilesUntilTheCoarserArrive) {
    start_at({1130, 1180});
    disk.ready = false;
    const Image image = show({{1280, 1280}, 0.5});
    EXPECT_GT(counts().missing, 0);
    EXPECT_EQ(image.at(151, 101), painted(1282, 1282));
}

TEST_F(LargePainting, AllocatesNothingInAFrame) {
    screen.renderer.warm_up();
    for (const WhileLoading choice : {WhileLoading::hold, WhileLoading::fog}) {
        settings.while_loading = choice;
        settings.cache_mb = 8;
        settings.workers = choice == WhileLoading::fog ? 0 : 1;
        start_at({0, 0});
        for (int frame = 0; frame < 20; ++frame) {
            Canvas& canvas = screen.renderer.begin_frame({display.size, display, {}, true});
            const Viewpoint viewpoint{{frame * 200.0, frame % 3 * 900.0}, 1.5 - frame / 15.0};
            EXPECT_EQ(allocations_in([&] {
                          view->draw(canvas, viewpoint, 0);
                          (void)view->take_problems();
                      }),
                      0U);
            screen.renderer.end_frame();
        }
    }
}

TEST_F(LargePainting, AsksForAPauseOnlyWhileTilesAreOnTheirWay) {
    level.layers[0].properties = {{.name = "while_loading", .text = "Pause"}};
    start_at({0, 0});
    EXPECT_FALSE(counts().wants_pause);
    disk.ready = false;
    EXPECT_TRUE(roughly_shows(show_at({3050, 1050}), {3050, 1050}));
    EXPECT_TRUE(counts().wants_pause);
    disk.ready = true;
    EXPECT_TRUE(is_sharp_at({3050, 1050}));
    EXPECT_FALSE(counts().wants_pause);
}

TEST_F(LargePainting, HoldsTheViewWithinWhatIsLoaded) {
    settings.while_loading = WhileLoading::hold;
    start_at({0, 0});
    disk.ready = false;
    for (int frame = 0; frame < 4; ++frame) {
        show_at({800, 0});
        EXPECT_EQ(counts().missing, 0);
    }
    EXPECT_EQ(greatest_difference(show_at({800, 0}), expected_at({200, 0}, painted)), 0);
    disk.ready = true;
    show_at({800, 0});
    EXPECT_TRUE(is_sharp_at({800, 0}));
}

TEST_F(LargePainting, CoversWhatIsNotLoadedWithFog) {
    settings.while_loading = WhileLoading::fog;
    settings.fog = green;
    start_at({0, 0});
    disk.ready = false;
    const Image image = show_at({300, 0});  // Tiles are loaded up to x = 512.
    EXPECT_EQ(image.at(10, 50), painted(310, 50));
    EXPECT_THAT(image.at(165, 50).g, testing::AllOf(testing::Gt(100), testing::Lt(200)));
    EXPECT_EQ(image.at(213, 50), green);
    disk.ready = true;
    EXPECT_TRUE(is_sharp_at({300, 0}));
}

TEST_F(LargePainting, SaysOnceThatAChoiceIsNotKnown) {
    level.layers[0].properties = {{.name = "while_loading", .text = "stop", .line = 7}};
    const std::vector<Problem> problems = open().take_problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].cause, HasSubstr(R"("hold" or "fog", not "stop")"));
    EXPECT_EQ(problems[0].place.line, 7);
}

TEST_F(LargePainting, ShowsADamagedTileCoarserAndReportsItOnce) {
    flip_byte(file, entry_of(file, {0, {1, 0}}).offset + 9);
    settings.while_loading = WhileLoading::pause;
    open().wait_for_tiles();
    const Image image = show_at({100, 0});
    const Image half = BakedImage(file).read({0, 0, 200, 100}, 1);
    const auto mended = [&](int x, int y) {
        return x < 256 ? painted(x, y) : half.at(x / 2, y / 2);
    };
    EXPECT_EQ(greatest_difference(image, expected_at({100, 0}, mended)), 0);
    EXPECT_FALSE(counts().wants_pause);
    const std::vector<Problem> problems = view->take_problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].cause,
                HasSubstr(R"("large.swb": the tile at 256, 0 of level 0 is damaged)"));
    show_at({100, 0});
    EXPECT_TRUE(view->take_problems().empty());
    EXPECT_TRUE(exists(file));
}

TEST_F(LargePainting, ShowsFinerTilesIfTheCoarsestIsDamaged) {
    flip_byte(file, entry_of(file, {4, {}}).offset);
    open();
    EXPECT_EQ(painted_area(show({{2048, 1024}, 1.0 / 16})), (Rect{22, 36, 256, 128}));
    EXPECT_EQ(view->take_problems().size(), 1U);
}

TEST_F(LargePainting, ThatIsCutShortStillShowsEverywhere) {
    resize_file(file, entry_of(file, {1, {0, 2}}).offset + 5);
    open();
    std::size_t reports = 0;
    for (int i = 0; i < 12; ++i) {
        const Point corner{i / 3 * 1024 - 22, i / 3 * 512 + 28};
        const Image image = show_at({std::max(corner.x, 0), corner.y});
        EXPECT_TRUE(roughly_shows(image, {std::max(corner.x, 0), corner.y})) << i;
        reports += view->take_problems().size();
    }
    EXPECT_EQ(reports, 1U);
}

TEST_F(LargePainting, GoesCoarserAndSaysSoIfTheCacheCannotHoldTheView) {
    settings.cache_mb = 4;
    settings.wait = true;
    display.size = {1000, 800};
    open();
    EXPECT_TRUE(is_opaque(show_at({100, 100})));
    EXPECT_GT(counts().missing, 0);
    EXPECT_EQ(counts().capacity, 9);
    const std::vector<Problem> problems = view->take_problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].cause, HasSubstr("raise streaming.cache_mb"));
}

TEST_F(LargePainting, GoesCoarserWithoutAWordOnAScreenFinerThanTheDisplay) {
    settings.cache_mb = 4;
    settings.wait = true;
    display.size = {250, 200};
    open();
    screen.frame(display, display.size * 4, [&](Canvas& canvas) {
        view->draw(canvas, {{2000, 1000}, 0.25}, 0);
    });
    EXPECT_GT(counts().missing, 0);
    EXPECT_TRUE(view->take_problems().empty());
}

TEST_F(LargePainting, StaysSharpWhereFourPicturesMeet) {
    const ImageLayer first = std::get<ImageLayer>(level.layers[0].content);
    for (const Vec2 offset : {Vec2{4096, 0}, {0, 2048}, {4096, 2048}}) {
        add_layer<ImageLayer>({.offset = offset}) = first;
    }
    settings.cache_mb = 16;
    settings.wait = true;
    display.size = {800, 500};
    open();
    const auto tiled = [](int x, int y) { return painted(x % size.x, y % size.y); };
    EXPECT_EQ(greatest_difference(show_at({3700, 1800}), expected_at({3700, 1800}, tiled)), 0);
    EXPECT_TRUE(view->take_problems().empty());
}

TEST_F(LargePainting, SharesItsCacheWithALayerThatHasAlphaTintParallaxAndRepeats) {
    const auto veil = [](int x, int) {
        return x % 100 < 50 ? Color{200, 100, 0, 128} : Color::transparent();
    };
    ImageLayer& front =
        add_layer<ImageLayer>({.tint = {255, 0, 255}, .offset = {0, 7}, .parallax = {2, 1}});
    front = {baked_link({2100, 40}, veil), true, true};
    settings.cache_mb = 8;
    settings.wait = true;
    open();
    for (const Point corner : {Point{900, 0}, {3000, 1500}}) {
        const auto blended = [&](int x, int y) {
            const Color back = painted(x, y);
            if (veil((x + corner.x + 150) % 2100, y).a == 0) return back;
            const auto over = [](int top, int under) {
                return static_cast<std::uint8_t>((top + under) / 2);
            };
            return Color{over(200, back.r), over(0, back.g), over(0, back.b)};
        };
        EXPECT_LE(greatest_difference(show_at(corner), expected_at(corner, blended)), 2);
        EXPECT_EQ(screen.counts.draw_calls, 2);
        EXPECT_EQ(counts().capacity, 21);
    }
}

TEST(Backdrop, HasNoSeamAtAnyZoomOrAngle) {
    PaintedLevel made;
    // Translucent, so that a pixel drawn twice shows as well as one left out.
    constexpr Color glass{255, 255, 255, 100};
    const auto paint = [&](int, int) { return glass; };
    made.add_layer<ImageLayer>() = {made.baked_link({2051, 777}, paint), true, true};
    made.display.size = {160, 120};
    made.settings.wait = true;
    made.open();
    const Image expected(made.display.size, glass);
    for (const bool smooth : {false, true}) {
        made.display.smooth = smooth;
        for (double zoom = 0.02; zoom < 60; zoom *= 1.9) {
            for (const Viewpoint viewpoint : {Viewpoint{{512, 256}, zoom},
                                              {{2051e4 + 0.37, -777.5}, zoom},
                                              {{0.2, 0.1}, zoom, 31}}) {
                EXPECT_EQ(greatest_difference(made.show(viewpoint), expected), 0) << zoom;
            }
        }
    }
}

TEST(Backdrop, IsFilteredAcrossTilesAndRepeatsAsOnePictureWouldBe) {
    PaintedLevel made;
    const auto checks = [](int x, int y) { return (x + y) % 2 == 0 ? red : blue; };
    made.add_layer<ImageLayer>() = {made.baked_link({2060, 300}, checks), true, true};
    made.display = {.size = {64, 64}, .smooth = true};
    made.settings.wait = true;
    made.open();
    const Image within_a_tile = made.show({{100, 100}, 8});
    EXPECT_THAT(within_a_tile.at(32, 32).r, testing::AllOf(testing::Gt(100), testing::Lt(155)));
    EXPECT_LE(greatest_difference(made.show({{256, 256}, 8}), within_a_tile), 2);
    EXPECT_LE(greatest_difference(made.show({{2060, 300}, 8}), within_a_tile), 2);

    // From afar, fine detail is its mean and does not shimmer.
    made.display.smooth = false;
    for (const double zoom : {0.5, 0.3, 0.01}) {
        EXPECT_EQ(greatest_difference(made.show({{700, 90}, zoom}), Image({64, 64}, {128, 0, 128})),
                  0);
    }
}

}  // namespace
}  // namespace sw::test
