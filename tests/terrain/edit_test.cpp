#include <gmock/gmock.h>

#include "scrollwork/stage/particles.hpp"

#include "support/optimised.hpp"
#include "support/plain_ground.hpp"

namespace sw::test {
namespace {

using enum MaterialId;

void expect_like_plain(const Terrain& terrain, PlainGround& plain) {
    ASSERT_EQ(terrain.size(), plain.size);
    ASSERT_TRUE(picture_of(terrain) == plain.picture());
    int wrong = 0;
    for_each_point(plain.area(), [&](Point at) {
        const MaterialId id = plain[at].material;
        wrong += terrain.material_at(plain.middle(at)) != id;
        wrong += terrain.solid_at(plain.middle(at)) != plain.is_solid(id);
    });
    ASSERT_EQ(wrong, 0);
}

void edit_both(Terrain& terrain, PlainGround& plain, Random& random) {
    expect_like_plain(terrain, plain);
    for (int round = 1; round <= (optimised ? 90 : 15); ++round) {
        const RandomEdit edit(random, terrain.bounds(), plain.pixel_size);
        ASSERT_TRUE(edit.apply(terrain) == edit.apply(plain)) << "edit " << round;
        if (round % 15 == 0) expect_like_plain(terrain, plain);
    }
}

TEST(Edits, AnImageChangesAsAPlainGridOfPixelsDoes) {
    for (const int pixel_size : {1, 2, 3}) {
        Random random{static_cast<std::uint64_t>(pixel_size)};
        SpeckledGround ground(random, {201, 140}, pixel_size);
        edit_both(stage_of(ground.level)->terrain(), ground.plain, random);
    }
}

TEST(Edits, FlippedTilesChangeAsAPlainGridOfPixelsDoes) {
    constexpr int side = 21;  // So that tiles lie across zones, and across pixels of size 2.
    constexpr std::array<MaterialId, 4> tile_materials{soft, hard, sand, water};
    for (const int pixel_size : {1, 2}) {
        Random random{7};
        const Scratch scratch;
        const Image sheet = speckled({4 * side, side}, random, 5);
        Level level{.grid = {.size = {10, 8}, .tile_size = {side, side}}};
        Tileset& tileset = level.tilesets.emplace_back(
            Tileset{.tile_size = {side, side}, .image = linked(scratch, sheet, "tiles.png")});
        tileset.tiles[1].class_name = "Hard";
        tileset.tiles[2].properties = {{.name = "material", .text = "sand"}};
        tileset.tiles[3].class_name = "water";

        TileLayer tiles;
        Image art(level.grid.size * side);
        for_each_point({0, 0, 10, 8}, [&](Point place) {
            const Cell cell{static_cast<std::uint32_t>(random.below(5)) |
                            static_cast<std::uint32_t>(random.below(8)) << 29};
            if (cell.empty()) return;
            tiles.cells.set(place, cell);
            for_each_point({0, 0, side, side}, [&](Point at) {
                Point from = at;
                if (cell.has(Cell::flip_vertical)) from.y = side - 1 - from.y;
                if (cell.has(Cell::flip_horizontal)) from.x = side - 1 - from.x;
                if (cell.has(Cell::flip_diagonal)) from = {from.y, from.x};
                art.at(place.x * side + at.x, place.y * side + at.y) =
                    sheet.at(static_cast<int>(cell.gid() - 1) * side + from.x, from.y);
            });
        });
        PlainGround plain(art, pixel_size, [&](Point at) {
            return tile_materials[(tiles.cells.at({at.x / side, at.y / side}).gid() + 3) % 4];
        });
        level.layers.push_back({.name = "terrain", .content = std::move(tiles)});
        edit_both(stage_of(level, {.terrain = {.pixel_size = pixel_size}})->terrain(), plain,
                  random);
    }
}

TEST(Edits, ACircleTakesThePixelsOnItsVeryEdge) {
    const auto stage = airy_stage({100, 100});
    // The 81 whole points within 5 of the origin include 12 at exactly that distance.
    EXPECT_EQ(stage->terrain().fill(Circle{{63.5, 63.5}, 5}).total, 81);
    EXPECT_EQ(stage->terrain().fill(Box{{0.5, 0.5}, {3.5, 2.5}}).total, 6);
}

TEST(Edits, AWideRimReachesAcrossZones) {
    const Scratch scratch;
    const Image art({200, 140}, Color{});
    PlainGround plain(art, 1, [](Point) { return soft; });
    const auto stage = stage_of(image_ground(scratch, art));
    for (const Vec2 center : {Vec2{97.2, 40.4}, Vec2{126.3, 100.1}}) {
        const Dig dig{.rim = {Rim::max_width}};
        EXPECT_TRUE(stage->terrain().carve(Circle{center, 2}, dig) ==
                    plain.carve(Circle{center, 2}, dig));
    }
    expect_like_plain(stage->terrain(), plain);
}

TEST(Edits, ShapesThatMakeNoSenseCoverNothingAndEndlessOnesAll) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    const double nan = std::nan("");
    const auto stage = airy_stage({100, 70});
    Terrain& terrain = stage->terrain();
    const std::array<Vec2, 3> broken{{{0, 0}, {nan, 50}, {50, 0}}};
    for (const TerrainShape& shape : std::initializer_list<TerrainShape>{
             Circle{{nan, 5}, 9}, Circle{{5, 5}, nan}, Circle{{5, 5}, -3}, Circle{{1e300, 0}, 9},
             Stroke{{0, 0}, {endless, 9}, 4}, Box::none(), Box{{nan, 0}, {9, 9}}, broken,
             std::span<const Vec2>(), Stamp{}}) {
        EXPECT_EQ(terrain.fill(shape, {.rim = {3}}).total, 0) << shape.index();
    }
    EXPECT_EQ(terrain.fill(Circle{{0, 0}, endless}, {.rim = {endless}}).total, 7000);
    EXPECT_EQ(terrain.carve(Box{{-endless, -1e300}, {1e300, endless}}).total, 7000);
    EXPECT_THAT(error_of([&] { return terrain.fill(Circle{}, {air}); }),
                testing::HasSubstr("carve"));
}

TEST(Edits, DebrisFliesInTheColoursOfWhatWasDug) {
    const auto stage = airy_stage({100, 100});
    constexpr Color teal = Color::rgb(0x008080);
    stage->terrain().fill(Box{{0, 0}, {100, 100}}, {.color = teal});
    const Circle blast{{60, 60}, 20};
    const auto dug = static_cast<double>(stage->terrain().carve(blast, {.debris = 0.1}).total);
    int specks = 0;
    stage->cues().each<Speck>([&](const Speck& speck) {
        ++specks;
        EXPECT_TRUE(speck.color == teal && is_in(blast, speck.position));
        EXPECT_LE(length(speck.velocity), Dig{}.debris_speed);
    });
    EXPECT_NEAR(specks, dug * 0.1, dug * 0.03);
}

TEST(Edits, OneThatTheBudgetCannotHoldChangesNothingAndIsReported) {
    const Scratch scratch;
    // Room for the masks of four zones, and for no paint.
    const auto stage = stage_of(image_ground(scratch, Image({320, 64}, Color{})),
                                {.terrain = {.budget_bytes = 16 << 10}});
    Terrain& terrain = stage->terrain();
    const std::uint64_t before = stage->hash();
    EXPECT_TRUE(terrain.carve(Box{{0, 0}, {320, 1}}) == Amounts{.refused = true});
    EXPECT_EQ(stage->hash(), before);
    EXPECT_EQ(terrain.carve(Box{{0, 0}, {250, 1}}, {.rim = {2}}).total, 250);
    EXPECT_EQ(terrain.carve(Box{{0, 1}, {256, 2}}).total, 256);
    EXPECT_TRUE(terrain.fill(Box{{0, 0}, {9, 1}}).refused);

    const std::vector<Problem> problems = stage->refusals();
    ASSERT_EQ(problems.size(), 2);
    EXPECT_EQ(problems[0].cause, R"(the pool "dug zones" was full at 4, and refused 1 more; )"
                                 "raise the terrain's budget_mb");
    EXPECT_THAT(problems[1].cause,
                testing::HasSubstr(R"("painted zones" was full at 0, and refused 2)"));
}

TEST(Edits, ChangesCanBeFollowedByRectangle) {
    const auto stage = airy_stage({300, 200});
    Terrain& terrain = stage->terrain();
    std::uint64_t seen = 0;
    EXPECT_EQ(terrain.next_change(seen), (Rect{0, 0, 300, 200}));
    EXPECT_EQ(terrain.next_change(seen), std::nullopt);
    terrain.fill(Box{{60, 10}, {70, 12}});
    EXPECT_EQ(terrain.next_change(seen), (Rect{60, 10, 4, 2}));
    EXPECT_EQ(terrain.next_change(seen), (Rect{64, 10, 6, 2}));
    terrain.carve(Box{{0, 100}, {300, 200}});
    EXPECT_EQ(terrain.next_change(seen), std::nullopt);

    for (int i = 0; i < 17'000; ++i) terrain.fill(Box::at(to_vec({i % 300, 20 + i / 300}), {1, 1}));
    EXPECT_EQ(terrain.next_change(seen), (Rect{0, 0, 300, 200}));
    EXPECT_EQ(terrain.next_change(seen), std::nullopt);
}

}  // namespace
}  // namespace sw::test
