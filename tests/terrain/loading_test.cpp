#include <gmock/gmock.h>

#include "support/plain_ground.hpp"

namespace sw::test {
namespace {

using enum MaterialId;
using testing::HasSubstr;

Property worded(std::string name, std::string text) {
    return {.name = std::move(name), .text = std::move(text), .line = 7};
}

TEST(TerrainLoading, ALevelWithoutALayerHasAnEmptyTerrain) {
    const auto stage = stage_of({});
    Terrain& terrain = stage->terrain();
    EXPECT_TRUE(terrain.empty());
    EXPECT_EQ(terrain.fill(Circle{{}, 9}).total, 0);
    EXPECT_FALSE(terrain.sweep(Box{{-9, -9}, {-5, -5}}, {20, 20}));
    EXPECT_EQ(terrain.material_at({}), air);
}

TEST(TerrainLoading, AnEmptyTerrainHasNoWalls) {
    const auto stage = stage_of({}, {.terrain = {.walled = true}});
    EXPECT_FALSE(stage->terrain().overlaps(Box{{5, 5}, {9, 9}}));
    EXPECT_FALSE(stage->terrain().solid_at({5, 5}));
    EXPECT_EQ(stage->terrain().material_at({5, 5}), air);
}

TEST(TerrainLoading, PropertiesThatHaveNoEffectAreWarnedOf) {
    Level level{.grid = {.size = {2, 2}, .tile_size = {16, 16}}};
    for (const char* size : {"2", "4", "4"}) {
        level.layers.push_back({.name = "terrain", .content = TileLayer{}});
        level.layers.back().properties = {worded("pixel_size", size)};
    }
    level.layers[0].properties.push_back(worded("material_map", "key.png"));
    const auto stage = stage_of(level);
    EXPECT_EQ(stage->terrain().pixel_size(), 4);
    ASSERT_EQ(stage->warnings().size(), 2);
    EXPECT_THAT(stage->warnings()[0].cause, HasSubstr("pixel_size is 2 here"));
    EXPECT_THAT(stage->warnings()[1].cause, HasSubstr("or on the tileset"));
}

TEST(TerrainLoading, TheMapBeatsTheArtsColoursAndThoseTheLayer) {
    const Scratch scratch;
    Image art({3, 1}, Color::rgb(0x112233));
    art.at(2, 0) = Color{};
    Image map({3, 1});
    map.at(0, 0) = Color::rgb(0xf05818);
    Level level = image_ground(scratch, art, map);
    level.layers[0].properties.push_back(worded("material", "Hard"));
    level.properties = {worded("materials.gold.art_colors", "#000, #112233"),
                        worded("materials.gold.value", "5")};
    const auto stage = stage_of(level);
    const Terrain& terrain = stage->terrain();
    EXPECT_EQ(terrain.material_at({0, 0}), lava);
    EXPECT_EQ(terrain.material_at({1, 0}), terrain.material_named("GOLD"));
    EXPECT_EQ(terrain.material_at({2, 0}), hard);
    EXPECT_EQ(terrain.count(terrain.bounds()).value, 5);
    EXPECT_THAT(level_files(level), testing::Contains(scratch / "materials.png"));
}

TEST(TerrainLoading, LayersJoinWithTheirOffsetsAndLooks) {
    const Scratch scratch;
    const auto layer = [&](const std::string& name, Color color, LayerLook look) {
        return Layer{.name = name,
                     .look = look,
                     .content = ImageLayer{linked(scratch, Image({70, 10}, color), name + ".png")}};
    };
    Level level{.grid = {.size = {10, 10}}};
    level.layers.push_back(
        {.name = "terrain",
         .content =
             GroupLayer{{layer("soil", Color{}, {.tint = Color::rgb(0xff0000), .offset = {-30, 5}}),
                         layer("water", {0, 0, 255, 51}, {.offset = {0, 5}}),
                         layer("hard", Color{}, {.visible = false, .offset = {100, 200}})}}});
    const auto stage = stage_of(level);
    const Terrain& terrain = stage->terrain();
    EXPECT_EQ(terrain.bounds(), (Box{{-30, 0}, {170, 210}}));
    EXPECT_EQ(terrain.material_at({39, 5}), soft);
    EXPECT_TRUE(terrain.color_at({39, 5}) == (Color{204, 0, 51, 255}));
    EXPECT_EQ(terrain.material_at({40, 5}), water);
    EXPECT_EQ(terrain.material_at({169, 209}), hard);
    EXPECT_EQ(terrain.color_at({169, 209}).a, 0);
    EXPECT_EQ(terrain.count(terrain.bounds()).total, 700 + 300 + 700);
    EXPECT_GT(terrain.awake_zones(), 0);
}

TEST(TerrainLoading, MoreZonesOfTilesThanAreKeptReadTheSameTwice) {
    const Scratch scratch;
    Random random{4};
    Level level{.grid = {.size = {1700, 1}, .tile_size = {32, 4}}};
    level.tilesets.push_back(
        {.tile_size = {32, 4},
         .image = linked(scratch, speckled({32, 40}, random, 3), "tiles.png")});
    TileLayer tiles;
    for (int x = 0; x < 1700; ++x) tiles.cells.set({x, 0}, {static_cast<std::uint32_t>(1 + x % 7)});
    level.layers.push_back({.name = "terrain", .content = std::move(tiles)});
    const auto stage = stage_of(level);
    const Image first = picture_of(stage->terrain());
    EXPECT_TRUE(picture_of(stage->terrain()) == first);
    EXPECT_TRUE(
        std::equal(first.row(2).begin() + 7 * 32, first.row(2).end(), first.row(2).begin()));
}

TEST(TerrainLoading, MistakesAreNamedWithTheirLine) {
    const Scratch scratch;
    const Level sound = image_ground(scratch, Image({4, 4}, Color{}));
    const auto on_layer = [&](const char* name, const char* text) {
        Level level = sound;
        level.layers[0].properties = {worded(name, text)};
        return error_of([&] { return stage_of(level); });
    };
    const auto on_map = [&](const Properties& properties) {
        Level level = sound;
        level.properties = properties;
        return error_of([&] { return stage_of(level); });
    };
    EXPECT_THAT(on_layer("material", "sandd"),
                HasSubstr(R"(level.tmx:7: there is no material "sandd" (did you mean "sand"?))"));
    EXPECT_THAT(on_layer("material", "air"), HasSubstr(":7: ground cannot be made of air"));
    EXPECT_THAT(
        on_layer("pixel_size", "1.5"),
        HasSubstr(
            R"(:7: the terrain's pixel_size must be a whole number from 1 to 64, not "1.5")"));
    EXPECT_THAT(on_layer("material_map", "lost.png"), HasSubstr(R"(:7: image "lost.png")"));
    (void)linked(scratch, Image({4, 5}), "tall.png");
    EXPECT_THAT(on_layer("material_map", "tall.png"),
                HasSubstr("is 4 x 5 pixels, but its picture is 4 x 4"));
    EXPECT_THAT(on_map({worded("materials.gold.valeu", "1")}),
                HasSubstr(R"((did you mean "value"?))"));
    EXPECT_THAT(on_map({worded("materials.gold", "1")}), HasSubstr("as in materials.gold.value"));
    EXPECT_THAT(on_map({worded("materials.sand.speed", "9")}), HasSubstr("from 1 to 8"));
    EXPECT_THAT(on_map({worded("materials.air.value", "9")}), HasSubstr("air cannot be changed"));
    EXPECT_THAT(
        on_map({worded("materials.sand.meets", "soft"), worded("materials.sand.becomes", "sand")}),
        HasSubstr("would never rest"));
    Properties many;
    for (char name = 'a'; name <= 'z'; ++name)
        many.push_back(worded(std::string("materials.") + name + ".value", "1"));
    EXPECT_THAT(on_map(many), HasSubstr(R"("x" is one material too many)"));

    Level huge = sound;
    huge.grid.size = {1 << 20, 1 << 20};
    EXPECT_THAT(error_of([&] { return stage_of(huge); }),
                HasSubstr("raise the layer's pixel_size"));
    std::filesystem::resize_file(scratch / "ground.png", 45);
    EXPECT_THAT(error_of([&] { return stage_of(sound); }), HasSubstr("cut short"));
}

TEST(TerrainLoading, AnObjectLayerIsNoTerrainAndSaysSo) {
    Level level;
    level.layers.push_back({.name = "terrain", .content = ObjectLayer{}});
    const auto stage = stage_of(level);
    ASSERT_EQ(stage->warnings().size(), 1);
    EXPECT_THAT(stage->warnings()[0].cause, HasSubstr("use an image layer or a tile layer"));
}

}  // namespace
}  // namespace sw::test
