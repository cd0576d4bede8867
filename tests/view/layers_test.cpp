#include <cmath>

#include <gmock/gmock.h>

#include "scrollwork/view/sprite_sheet.hpp"

#include "gfx/atlas.hpp"
#include "view/level_maker.hpp"

namespace sw {

TEST(Layers, ParallaxAndDriftMoveALayer) {
    test::LevelMaker maker;
    maker.level.parallax_origin = {50, 50};
    maker
        .add_layer<ImageLayer>({.offset = {40, 40}, .parallax = {0.25, 0}},
                               {{.name = "drift_x", .text = "-3"}})
        .image = maker.link(Image({4, 4}, test::red));
    LevelView view(maker.level, maker.pictures());
    const auto place = [&](Vec2 corner, double seconds) {
        return test::painted_area(maker.look(view, corner, {100, 100}, seconds)).corner();
    };
    EXPECT_EQ(place({0, 0}, 0), (Point{40, 40}));
    EXPECT_EQ(place({80, 500}, 0), (Point{20, 40}));
    EXPECT_EQ(place({80, 500}, 2), (Point{14, 40}));
}

TEST(Layers, BackgroundsAndPropsOfManyLayersShareOneDrawCall) {
    test::LevelMaker maker;
    const std::uint32_t gid = maker.add_sheet(test::gradient({16, 16}), {16, 16});
    for (int i = 1; i <= 4; ++i) {
        const LayerLook look{.parallax = {i / 4.0, 1}};
        maker.add_layer<ImageLayer>(look) = {maker.link(test::gradient({30, 30}, i)), true, false};
        std::vector<Object>& objects = maker.add_layer<ObjectLayer>(look).objects;
        for (int x = 0; x < 5000; ++x) {
            objects.push_back({.shape = Shape::tile,
                               .position = {x * 50.0, 60},
                               .size = {16, 16},
                               .cell = {gid}});
        }
    }
    LevelView view(maker.level, maker.pictures());
    (void)maker.look(view, {100'000, 0}, {200, 100});
    EXPECT_EQ(maker.screen.counts.draw_calls, 1);
    EXPECT_THAT(maker.screen.counts.quads, testing::AllOf(testing::Ge(20U), testing::Le(32U)));
}

TEST(Layers, APropRepeatsAcrossItsBox) {
    test::LevelMaker maker;
    const Image tile = test::gradient({8, 8});
    maker.add_layer<ObjectLayer>().objects = {{.shape = Shape::tile,
                                               .position = {0, 8},
                                               .size = {24, 8},
                                               .cell = {maker.add_sheet(tile, {8, 8})},
                                               .properties = {{.name = "repeat_x", .text = "3"}}}};
    LevelView view(maker.level, maker.pictures());
    const Image frame = maker.look(view, {}, {24, 8});
    for_each_point(frame.area(),
                   [&](Point p) { ASSERT_EQ(frame.at(p.x, p.y), tile.at(p.x % 8, p.y)); });
}

TEST(Layers, AnyZoomEndsSoonAndLeavesTheViewSound) {
    test::LevelMaker maker;
    const Cell cell{maker.add_sheet(test::gradient({16, 16}), {16, 16})};
    maker.add_layer<TileLayer>().cells.set({0, 0}, cell);
    maker.add_layer<ImageLayer>() = {maker.link(Image({4, 4}, Color::transparent())), true, true};
    maker.add_layer<ObjectLayer>().objects = {
        {.shape = Shape::tile, .position = {-1e9, -1e9}, .size = {8, 8}, .cell = cell},
        {.shape = Shape::tile, .position = {1e9, 1e9}, .size = {8, 8}, .cell = cell}};
    LevelView view(maker.level, maker.pictures());
    for (const double zoom : {0.0, 1e-300, 1e-9, -1.0, 1e9, 1e300, std::nan("")}) {
        (void)maker.screen.frame({32, 32},
                                 [&](Canvas& canvas) { view.draw(canvas, {.zoom = zoom}, 0); });
    }
    EXPECT_EQ(test::painted_area(maker.look(view, {}, {32, 32})), (Rect{0, 0, 16, 16}));
}

TEST(Layers, ASpriteGoesBetweenThePropsOfASortedLayer) {
    test::LevelMaker maker;
    const std::uint32_t gid =
        maker.add_sheet(test::color_row({test::red, test::blue}, 16), {16, 16});
    maker.add_layer<ObjectLayer>().objects = {
        {.shape = Shape::tile, .position = {8, 20}, .size = {16, 16}, .cell = {gid + 1}},
        {.shape = Shape::tile, .position = {0, 16}, .size = {16, 16}, .cell = {gid}}};
    LevelView view(maker.level, maker.pictures());
    const Picture walker = maker.screen.solid({16, 16}, test::green);
    const Image frame = maker.screen.frame({32, 32}, [&](Canvas& canvas) {
        view.draw(canvas, {.center = {16, 16}}, 0);
        view.enter_layer(canvas, 0);
        canvas.draw({walker, {12, 18}, {0.5, 1}});
    });
    EXPECT_EQ(frame.at(2, 10), test::red);
    EXPECT_EQ(frame.at(6, 10), test::green);
    EXPECT_EQ(frame.at(10, 10), test::blue);
}

TEST(Layers, TextAlwaysShowsAndShapesOnlyWhenAsked) {
    test::LevelMaker maker;
    maker.add_layer<ObjectLayer>().objects = {
        {.shape = Shape::text, .position = {4, 4}, .size = {60, 20}, .text = {"Cave"}},
        {.shape = Shape::ellipse, .position = {10, 50}, .size = {40, 30}}};
    LevelView view(maker.level, maker.pictures());
    EXPECT_THAT(test::painted_area(maker.look(view, {}, {100, 100})).bottom(),
                testing::AllOf(testing::Gt(16), testing::Lt(24)));
    view.show_shapes(true);
    EXPECT_EQ(test::painted_area(maker.look(view, {}, {100, 100})).bottom(), 81);
}

TEST(Layers, ABrokenImageMattersOnlyIfItShows) {
    test::LevelMaker maker;
    const std::uint32_t gid = maker.add_sheet(Image({16, 16}, test::red), {16, 16});
    maker.scratch.write("1.png", "not a picture");
    TilePlane& plane = maker.add_layer<TileLayer>().cells;
    const auto load = [&] { const LevelView view(maker.level, maker.pictures()); };
    EXPECT_EQ(test::error_of(load), "no error");
    plane.set({0, 0}, {gid});
    EXPECT_THAT(test::error_of(load), testing::HasSubstr("1.png"));
}

TEST(SpriteSheet, OneThatIsMovedKeepsItsFramesAndGivesBackThoseThatItReplaces) {
    test::LevelMaker maker;
    Pictures& pictures = maker.pictures();
    const auto file = maker.link(test::color_row({test::red, test::blue}, 4)).file;
    SpriteSheet sheet;
    EXPECT_EQ(sheet.frame(0), Picture{});
    sheet = SpriteSheet(pictures, grid_sheet(file, {8, 4}));
    const Picture whole = sheet.frame(0);
    EXPECT_EQ(pictures.size(whole), (Vec2{8, 4}));
    sheet = SpriteSheet(pictures, grid_sheet(file, {4, 4}));
    pictures.atlas().tidy();
    EXPECT_EQ(pictures.size(whole), Vec2{});
    ASSERT_EQ(sheet.frame_count(), 2);
    const Image frame = maker.screen.frame({4, 4}, [&](Canvas& canvas) {
        canvas.draw({sheet.frame(1), {2, 2}});
    });
    EXPECT_EQ(frame.at(2, 2), test::blue);
}

TEST(SpriteSheet, AClipShowsItsTrimmedFramesInPlace) {
    test::LevelMaker maker;
    const SpriteSheet sheet(maker.pictures(),
                            {maker.link(test::color_row({test::red, test::blue}, 4)).file,
                             {{{0, 0, 4, 4}, {0, 0}, {10, 10}}, {{4, 0, 4, 4}, {5, 6}, {10, 10}}},
                             {{"run", {{0, 100}, {1, 100}}}}});
    const Image frame = maker.screen.frame({10, 10}, [&](Canvas& canvas) {
        canvas.draw({sheet.at("run", 0.15), {5, 5}});
    });
    EXPECT_EQ(test::painted_area(frame), (Rect{5, 6, 4, 4}));
    EXPECT_EQ(frame.at(5, 6), test::blue);
}

}  // namespace sw
