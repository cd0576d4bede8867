#include "scrollwork/level/grid.hpp"

#include <random>
#include <vector>

#include <gmock/gmock.h>

namespace sw {
namespace {

Grid grid_of(Orientation orientation, bool stagger_x = false, bool stagger_even = false) {
    return {.orientation = orientation,
            .size = {5, 4},
            .tile_size = {24, 16},
            .stagger_x = stagger_x,
            .stagger_even = stagger_even,
            .hex_side = 6,
            .skew = {8, -2}};
}

std::vector<Grid> every_grid() {
    std::vector<Grid> grids{grid_of(Orientation::orthogonal), grid_of(Orientation::isometric),
                            grid_of(Orientation::oblique)};
    for (int i = 0; i < 8; ++i) {
        grids.push_back(grid_of(i < 4 ? Orientation::staggered : Orientation::hexagonal,
                                (i & 1) != 0, (i & 2) != 0));
    }
    return grids;
}

}  // namespace

TEST(Grid, PlacesTilesAsTiledDoes) {
    EXPECT_EQ(grid_of(Orientation::orthogonal).tile_origin({2, -1}), (Vec2{48, 0}));
    EXPECT_EQ(grid_of(Orientation::isometric).tile_origin({2, 1}), (Vec2{48, 40}));
    EXPECT_EQ(grid_of(Orientation::oblique).tile_origin({2, 1}), (Vec2{64, 28}));
    EXPECT_EQ(grid_of(Orientation::staggered).tile_origin({1, -1}), (Vec2{36, 8}));
    EXPECT_EQ(grid_of(Orientation::hexagonal, false, true).tile_origin({1, 2}), (Vec2{36, 38}));
    EXPECT_EQ(grid_of(Orientation::hexagonal, true).tile_origin({3, 1}), (Vec2{45, 40}));
}

TEST(Grid, RoundsOddStaggeredTilesDown) {
    Grid grid = grid_of(Orientation::staggered);
    grid.tile_size = {25, 17};
    EXPECT_EQ(grid.tile_origin({1, 1}), (Vec2{36, 24}));
}

TEST(Grid, FramesBlocksAsTiledDoes) {
    const Rect all{0, 0, 5, 4};
    EXPECT_EQ(grid_of(Orientation::isometric).bounds(all), (Box{{}, {108, 72}}));
    EXPECT_EQ(grid_of(Orientation::staggered, false, true).bounds(all), (Box{{}, {132, 40}}));
    EXPECT_EQ(grid_of(Orientation::hexagonal, true).bounds(all), (Box{{}, {84, 72}}));
    EXPECT_EQ(grid_of(Orientation::oblique).bounds(all), (Box{{0, -10}, {152, 64}}));
}

TEST(Grid, FindsTheCellAroundItsMiddle) {
    for (const Grid& grid : every_grid()) {
        for (int i = 0; i < 49; ++i) {
            const Point cell{i % 7 - 3, i / 7 - 3};
            const Vec2 middle = grid.bounds({cell.x, cell.y, 1, 1}).center();
            for (const Vec2 step : {Vec2{}, {11, 0}, {-11, 0}, {0, 7}, {0, -7}}) {
                ASSERT_EQ(grid.cell_at(middle + step), cell);
            }
        }
    }
}

TEST(Grid, APointOnAnEdgeBelongsToTheCellThatStartsThere) {
    const Grid grid{.tile_size = {49, 49}};
    for (int i = -50; i < 50; ++i) EXPECT_EQ(grid.cell_at({i * 49.0, 0}).x, i);
}

TEST(Grid, ACellQueryMissesNone) {
    std::mt19937 random(2);
    const auto any = [&] { return static_cast<double>(random() % 160) - 80; };
    for (const Grid& grid : every_grid()) {
        for (int trial = 0; trial < 20; ++trial) {
            const Box area = Box::at({any(), any()}, {48, 32});
            const Rect found = grid.cells_with_origin_in(area);
            EXPECT_LE(found.area(), 36);
            for (int i = 0; i < 40 * 40; ++i) {
                const Point cell{i % 40 - 20, i / 40 - 20};
                ASSERT_TRUE(found.contains(cell) || !area.contains(grid.tile_origin(cell)));
            }
        }
    }
}

TEST(Grid, ProjectsObjects) {
    EXPECT_EQ(grid_of(Orientation::isometric).object_to_world()(Vec2{32, 16}), (Vec2{60, 24}));
    EXPECT_EQ(grid_of(Orientation::oblique).object_to_world()(Vec2{0, 16}), (Vec2{8, 16}));
    EXPECT_EQ(grid_of(Orientation::hexagonal).object_to_world(), Transform{});
}

}  // namespace sw
