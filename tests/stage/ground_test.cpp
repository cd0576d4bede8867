#include "scrollwork/stage/ground.hpp"

#include <gtest/gtest.h>

#include "scrollwork/stage/stage.hpp"
#include "scrollwork/stage/tile_masks.hpp"

#include "support/allocations.hpp"
#include "support/drawn_level.hpp"
#include "support/scratch.hpp"

namespace sw::test {
namespace {

/// The height of the first surface below a point.
double surface_below(const Obstacles& ground, Vec2 point) {
    return point.y + 1024 * ground.raycast(point, {0, 1024}).value_or(Hit{1}).fraction;
}

std::vector<Line> lines_near_origin(const Ground& ground) {
    std::vector<Line> lines;
    ground.lines_in({{-300, -300}, {300, 300}}, lines);
    return lines;
}

TEST(Ground, AFloorIsFourLinesAcrossAnyNumberOfChunks) {
    const Level level = drawn_level({std::string(200, '#'), std::string(200, '#')});
    const LineCounts counts = Ground(level).fixed().count_lines();
    EXPECT_EQ(counts.drawn, 1600U);
    EXPECT_EQ(counts.merged, 4U);
}

TEST(Ground, RampsBlocksAndShapesMergeWithEachOther) {
    Level level = drawn_level({"  /#", " /##", "/###"});
    add_objects(level, "Collision", {box_object("", {{60, 0}, {100, 48}})});
    EXPECT_EQ(Ground(level).fixed().count_lines().merged, 4U);
}

TEST(Ground, ShapesFlipWithTheirTileAndMoveWithTheirLayer) {
    Level level = drawn_level({""});
    level.tilesets[0].tiles[1].shapes = {box_object("", {{0, 0}, {8, 4}})};
    level.layers[0].look.offset = {100, 200};
    const auto expect_at = [&](std::uint32_t flips, Box box) {
        cells_of(level).set({0, 0}, {ramp_tile.bits | flips});
        const Ground ground(level);
        Box bounds = Box::none();
        for (const Line& line : ground.fixed().all_lines()) bounds = merged(bounds, line.bounds());
        EXPECT_EQ(bounds, (box + Vec2{100, 200})) << flips;
    };
    expect_at(0, {{0, 0}, {8, 4}});
    expect_at(Cell::flip_horizontal, {{8, 0}, {16, 4}});
    expect_at(Cell::flip_vertical, {{0, 12}, {8, 16}});
    expect_at(Cell::flip_diagonal, {{0, 0}, {4, 8}});
    expect_at(Cell::flip_diagonal | Cell::flip_horizontal, {{12, 0}, {16, 8}});
}

TEST(Ground, ATileObjectCountsWithItsTilesShapesStretched) {
    Level level = drawn_level({});
    Object ramp{.shape = Shape::tile, .position = {0, 100}, .size = {64, 32}};
    ramp.cell = {ramp_tile.bits | Cell::flip_horizontal};
    add_objects(level, "collision", {ramp});
    EXPECT_NEAR(surface_below(Ground(level), {16, 0}), 76, 1e-9);
}

TEST(Ground, AWholeCellIsTheCellOnEveryGrid) {
    Random random{3};
    for (int kind = 0; kind < 20; ++kind) {
        Level level = drawn_level({"## #", " ###", "#  #", "####"});
        level.grid = {static_cast<Orientation>(kind % 5), {4, 4}, {32, 24}};
        level.grid.stagger_x = kind / 5 % 2 == 1;
        level.grid.stagger_even = kind >= 10;
        level.grid.hex_side = 12;
        level.grid.skew = {5, -3};
        const Ground ground(level);
        const auto filled = [&](Vec2 p) {
            return !cells_of(level).at(level.grid.cell_at(p)).empty();
        };
        for (int i = 0; i < 200; ++i) {
            const Vec2 point{random.between(-10, 150), random.between(-10, 110)};
            ASSERT_EQ(ground.fixed().solid_at(point), filled(point)) << kind;
        }
        for (const Line& line : ground.fixed().all_lines()) {
            const Vec2 middle = lerp(line.from, line.to, 0.37);
            ASSERT_TRUE(filled(middle - line.normal * 0.01)) << kind;
            ASSERT_FALSE(filled(middle + line.normal * 0.01)) << kind;
        }
    }
}

TEST(Ground, OneWayComesFromATileAnObjectOrALayer) {
    Level level = drawn_level({"-"});
    add_objects(level, "collision", {box_object("", {{20, 0}, {30, 9}}, {flag("one_way")})});
    add_objects(level, "one_way", {box_object("", {{40, 0}, {50, 9}})});
    add_objects(level, "collision",
                {box_object("", {{60, 0}, {70, 9}}, {flag("collision", false)})});
    add_objects(level, "collision", {box_object("player", {{80, 0}, {90, 9}})});
    const Stage stage(shared(level), Rules());
    EXPECT_EQ(
        stage.ground().fixed().all_lines(),
        (std::vector{Line::between({0, 0}, {16, 0}, true), Line::between({20, 0}, {30, 0}, true),
                     Line::between({40, 0}, {50, 0}, true)}));
}

TEST(Ground, EditsAndMovesInTimeEqualAFreshBuild) {
    Level level = drawn_level({"  /#-", "/####", "#H###"});
    add_objects(level, "collision", {path_object(Shape::polygon, {{-50, 7}, {33, -21}, {9, 60}})});
    Stage stage(shared(level), Rules());
    const std::vector<Line> at_start = lines_near_origin(stage.ground());
    std::vector<std::pair<Snapshot, std::vector<Line>>> moments;
    Random random{5};
    for (int edit = 1; edit <= 200; ++edit) {
        const Point at{random.below(12) - 6, random.below(12) - 6};
        const Cell cell{random.below(5) + (0U + random.below(8)) * Cell::flip_diagonal};
        cells_of(level).set(at, cell);
        ASSERT_EQ(allocations_in([&] {
                      stage.set_tile(0, at, cell);
                      (void)stage.ground().sweep(Box::at(to_vec(at * 16), {9, 9}), {40, 40});
                  }),
                  0);
        if (edit % 10 != 0) continue;
        moments.emplace_back(stage.snapshot(), lines_near_origin(stage.ground()));
        ASSERT_EQ(moments.back().second, lines_near_origin(Ground(level))) << edit;
    }
    for (int jump = 0; jump < 10; ++jump) {
        const auto& [snapshot, lines] = moments[random.below(20)];
        stage.set_tile(0, {jump - 5, -8}, block_tile);
        (void)lines_near_origin(stage.ground());
        stage.restore(snapshot);
        ASSERT_EQ(lines_near_origin(stage.ground()), lines);
    }
    stage.restart();
    EXPECT_EQ(lines_near_origin(stage.ground()), at_start);
}

TEST(Ground, AFullCacheStartsOverWithoutAllocating) {
    Stage stage(shared(drawn_level({"#"})), Rules());
    stage.set_tile(0, {20'000, 0}, block_tile);
    std::optional<Hit> hit;
    const auto look_along = [&] {
        for (int x = 160'032; !hit; x += 64) hit = stage.ground().raycast(to_vec({x, 8}), {64, 0});
    };
    EXPECT_EQ(allocations_in(look_along), 0);
    EXPECT_EQ(hit, (Hit{0.5, {-1, 0}}));
    EXPECT_EQ(surface_below(stage.ground(), {8, -512}), 0);
}

// Looking at each patch on the way would take days.
TEST(Ground, VastQueriesPassOverTheSpaceBetweenFarTiles) {
    constexpr int far = 1 << 26;
    constexpr double edge = 16.0 * far;
    Stage stage(shared(drawn_level({"#"})), Rules());
    const Ground& ground = stage.ground();
    const Box between{{32, 32}, {edge - 1, edge - 1}};
    for (const Point cell : {Point{far, far}, Point{far, 0}, Point{-far, far}}) {
        stage.set_tile(0, cell, block_tile);
    }
    EXPECT_FALSE(ground.overlaps(between));
    EXPECT_TRUE(ground.overlaps(between.grown({2, 2})));
    EXPECT_EQ(ground.raycast({edge / 2, 8}, {edge, 0}), (Hit{0.5, {-1, 0}}));
    EXPECT_EQ(ground.raycast({edge / 2 + 16, 8}, {-edge, 0}), (Hit{0.5, {1, 0}}));
    EXPECT_EQ(ground.raycast({edge / 2, edge / 2 + 8}, {edge, edge}), (Hit{0.5, {-1, 0}}));
    EXPECT_FALSE(ground.raycast({32, 100}, {2 * edge, 2 * edge}));
    EXPECT_TRUE(ground.sweep(between, {edge, edge}));
    EXPECT_EQ(ground.fixed().count_lines().drawn, 16);
    EXPECT_EQ(ground.fixed().count_lines().merged, 16);
    stage.restart();
    EXPECT_FALSE(ground.overlaps(between.grown({2, 2})));
    EXPECT_EQ(ground.fixed().count_lines().merged, 4);
}

TEST(Ground, LongRaysMeetATileAtAnyDistance) {
    Stage stage(shared(drawn_level({"#"})), Rules());
    for (int cells = 1000; cells < 9000; cells += 37) {
        stage.restart();
        for (const int way : {-1, 1}) {
            stage.set_tile(0, {way * cells, 3}, block_tile);
            const auto hit = stage.ground().raycast({8, 56}, {way * 0x1p20, 0});
            EXPECT_EQ(hit, (Hit{(16 * cells - 8) * 0x1p-20, {-1.0 * way, 0}})) << cells;
        }
    }
}

TEST(Ground, AnotherKindOfGroundJoinsEveryQuery) {
    const Level level = drawn_level({"", "", "####"});
    Ground ground(level);
    const LineIndex more(std::vector<Outline>{{{{{0, 8}, {20, 8}}}, false}});
    ground.add(more);
    EXPECT_EQ(surface_below(ground, {10, 0}), 8);
    EXPECT_EQ(surface_below(ground, {30, 0}), 32);
    EXPECT_TRUE(ground.overlaps(Circle{{10, 10}, 3}));
}

TEST(TileMasks, FollowAlphaFlipsAndEdits) {
    const Scratch scratch;
    Image picture({16, 16});
    picture.at(2, 5) = Color{};
    save_png(picture, scratch / "dot.png");
    Level level = drawn_level({" #"});
    level.tilesets[0].image = {.file = scratch / "dot.png", .size = {16, 16}};
    Stage stage(shared(level), Rules());
    const TileMasks masks(stage);
    PixelMask ship({4, 4});
    ship.set({3, 3});
    EXPECT_TRUE(masks.overlaps(ship, {15, 2}));
    EXPECT_FALSE(masks.overlaps(ship, {16, 2}));
    stage.set_tile(0, {1, 0}, {block_tile.bits | Cell::flip_diagonal | Cell::flip_vertical});
    EXPECT_FALSE(masks.at({18, 5}));
    EXPECT_TRUE(masks.at({21, 13}));
}

}  // namespace
}  // namespace sw::test
