#include "scrollwork/view/mini_map.hpp"

#include <gmock/gmock.h>

#include "scrollwork/kit/fog.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "view/level_maker.hpp"

namespace sw {
namespace {

using test::blue;
using test::green;
using test::red;

/// A level of 20 x 10 tiles, and its map at two texels a tile.
struct MiniMaps : testing::Test, test::LevelMaker {
    MiniMaps() {
        level.grid.size = {20, 10};
        Image sheet = test::color_row({red, green, blue}, 16);
        for_each_point({32, 0, 8, 16}, [&](Point at) { sheet.at(at.x, at.y) = red; });
        add_sheet(sheet, {16, 16});
    }
    void open() {
        stage.emplace(std::make_shared<Level>(level), rules);
        map.emplace(*stage, pictures(), 0.125);
    }
    Image picture(int frames = 1) {
        while (frames-- > 0) map->update();
        return screen.frame(floor_to_point(pictures().size(map->picture())), [&](Canvas& canvas) {
            canvas.draw({.picture = map->picture(), .anchor = {}});
        });
    }

    Rules rules;
    std::optional<Stage> stage;
    std::optional<MiniMap> map;
};

}  // namespace

TEST_F(MiniMaps, ShowsTilesImagesAndShapesInTheirOrder) {
    add_layer<ImageLayer>({.offset = {160, 0}}).image = link(Image({80, 80}, blue));
    TilePlane& cells = add_layer<TileLayer>().cells;
    cells.set({10, 0}, {2});
    cells.set({0, 9}, {3});
    cells.set({1, 9}, {3 | Cell::flip_horizontal});
    add_layer<ObjectLayer>().objects = {
        {.shape = Shape::polygon,
         .points = {{0, 0}, {80, 0}, {80, 80}, {0, 80}},
         .more_paths = {{{24, 24}, {56, 24}, {56, 56}, {24, 56}}},
         .paint = ObjectPaint{.fill = red}},
        {.position = {80, 80}, .size = {40, 40}},
        {.shape = Shape::tile, .position = {256, 160}, .size = {64, 64}, .cell = {2}}};
    open();
    const Image shown = picture();
    ASSERT_EQ(shown.size(), (Point{40, 20}));
    EXPECT_EQ(shown.at(21, 1), green);
    EXPECT_EQ(shown.at(29, 9), blue);
    EXPECT_EQ(shown.at(30, 9).a, 0);
    EXPECT_GT(shown.at(0, 19).r, shown.at(1, 19).r);
    EXPECT_LT(shown.at(2, 19).r, shown.at(3, 19).r) << "a flipped tile";
    EXPECT_EQ(shown.at(1, 5), red);
    EXPECT_EQ(shown.at(5, 5).a, 0) << "the shape's hole";
    EXPECT_EQ(shown.at(12, 12).a, 0) << "a shape with no paint";
    EXPECT_EQ(shown.at(33, 13), green);
}

TEST_F(MiniMaps, LeavesOutHiddenAndParallaxLayersUnlessTheyAsk) {
    const auto says = [](const char* word) {
        return Properties{{"mini_map", PropertyType::boolean, word}};
    };
    add_layer<TileLayer>({.parallax = {0.5, 1}}).cells.set({0, 0}, {1});
    add_layer<TileLayer>({.visible = false}).cells.set({1, 0}, {1});
    add_layer<TileLayer>({}, says("false")).cells.set({2, 0}, {1});
    add_layer<TileLayer>({.visible = false}, says("true")).cells.set({3, 0}, {1});
    open();
    EXPECT_EQ(test::painted_area(picture()), (Rect{6, 0, 2, 2}));
}

TEST_F(MiniMaps, FollowsTilesAndSamplesNothingWhileTheyStay) {
    add_layer<TileLayer>().cells.set({0, 0}, {1});
    open();
    const std::size_t at_first = map->texels_sampled();
    const Image first = picture(5);
    EXPECT_EQ(map->texels_sampled(), at_first);
    stage->set_tile(0, {19, 9}, {2});
    EXPECT_EQ(picture(2).at(39, 19), green);
    stage->restart();
    EXPECT_EQ(picture(2), first);
}

TEST_F(MiniMaps, FollowsDigging) {
    add_layer<ImageLayer>({.offset = {0, 80}}).image = link(Image({320, 80}, green));
    level.layers.back().name = "terrain";
    open();
    EXPECT_EQ(test::painted_area(picture()), (Rect{0, 10, 40, 10}));
    stage->terrain().carve(Circle{{244, 124}, 16});
    const Image dug = picture(2);
    EXPECT_EQ(dug.at(30, 15).a, 0);
    EXPECT_EQ(dug.at(26, 15), green);
}

TEST_F(MiniMaps, ShowsOnlyWhatIsExplored) {
    add_layer<ImageLayer>().image = link(Image({320, 160}, green));
    add_fog(rules, {.cell_pixels = 8, .soft_pixels = 8, .unexplored = blue});
    open();
    EXPECT_EQ(picture().at(30, 10), blue);
    explore(*stage, {240, 80}, 60);
    const Image shown = picture();
    EXPECT_EQ(shown.at(30, 10), green);
    EXPECT_EQ(shown.at(10, 10), blue);
}

TEST_F(MiniMaps, TakesALayerAndACoverFromElsewhere) {
    add_layer<TileLayer>();
    open();
    Color color = red;
    map->supply(0, [&](Vec2) { return color; });
    map->cover([](Vec2 at) { return at.y < 8 ? blue : Color::transparent(); });
    color = green;
    map->refresh({{0, 0}, {10, 10}});
    const Image shown = picture();
    EXPECT_EQ(shown.at(0, 0), blue);
    EXPECT_EQ(shown.at(0, 1), green);
    EXPECT_EQ(shown.at(39, 19), red);
}

TEST_F(MiniMaps, AVastLevelCostsNoMoreThanTheLimit) {
    level.grid.size = {1'000'000, 100};
    add_layer<TileLayer>().cells.set({0, 0}, {1});
    open();
    EXPECT_EQ(map->texels_sampled(), std::size_t{MiniMap::max_side});
    map->refresh(map->world());
    map->update();
    EXPECT_LE(map->texels_sampled(), std::size_t{MiniMap::max_side} + 512);
}

}  // namespace sw
