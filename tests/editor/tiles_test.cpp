#include "editor/tiles.hpp"

#include <gmock/gmock.h>

#include "core/chunk_grid.hpp"
#include "core/chunk_window.hpp"
#include "editor/layers.hpp"
#include "editor/map.hpp"
#include "editor/terrain_brush.hpp"
#include "level/save.hpp"
#include "sample_level.hpp"

namespace sw::editor {
namespace {

TileStamp one_tile(std::uint32_t gid) {
    return {{{{}, {gid}}}};
}

/// A digit for each cell's gid, or a dot.
std::string rows_of(const test::Sample& sample, Rect cells) {
    std::string text;
    for_each_point(cells, [&](Point at) {
        const Cell cell = sample.cell(test::sky_layer, at);
        text += cell.empty() ? "." : fmt::format("{:x}", cell.gid());
        if (at.x + 1 == cells.right()) text += ' ';
    });
    return text;
}

/// How many corners two cells have in common.
int shared_corners(const Grid& grid, Point a, Point b) {
    std::vector<Vec2> own = cell_outline(grid, a);
    own.erase(std::unique(own.begin(), own.end()), own.end());
    const std::vector<Vec2> other = cell_outline(grid, b);
    return static_cast<int>(std::count_if(own.begin(), own.end(), [&](Vec2 corner) {
        return std::count(other.begin(), other.end(), corner) > 0;
    }));
}

TEST(Lattice, AgreesWithTheCellsOfEveryGrid) {
    for (const std::string_view name : test::sample_grids) {
        SCOPED_TRACE(name);
        const Grid grid = test::Sample(name).document.level().grid;
        for_each_point({-4, -4, 9, 9}, [&](Point cell) {
            ASSERT_EQ(from_lattice(grid, to_lattice(grid, cell)), cell);
            ASSERT_EQ(grid.cell_at(cell_middle(grid, cell)), cell);
            for (const Point step : side_steps(grid)) {
                const Point beside = from_lattice(grid, to_lattice(grid, cell) + step);
                ASSERT_EQ(shared_corners(grid, cell, beside), 2);
            }
            const std::vector<Point> line = line_of_cells(grid, {1, 1}, cell);
            ASSERT_EQ(line.back(), cell);
            for (std::size_t i = 1; i < line.size(); ++i) {
                ASSERT_GT(shared_corners(grid, line[i - 1], line[i]), 0);
            }
        });
    }
}

TEST(Lattice, FlipsAStampsShapeAsItFlipsItsTiles) {
    for (const std::string_view name : std::span(test::sample_grids).first(6)) {
        const Grid grid = test::Sample(name).document.level().grid;
        const auto way = [&](Point step) {
            const Vec2 v = cell_middle(grid, from_lattice(grid, step)) -
                           cell_middle(grid, from_lattice(grid, {}));
            return normalized(v);
        };
        for (const Flip flip :
             {Flip::horizontal, Flip::vertical, Flip::clockwise, Flip::anticlockwise}) {
            Cell cell{5};
            Point step{2, 1};
            for (const Flip each : {Flip::clockwise, flip, Flip::horizontal, flip}) {
                cell = flipped(grid.orientation, cell, each);
                step = flipped(grid, step, each);
                // The hexagons are not quite regular.
                const Vec2 wanted = flip_transform(grid.orientation, cell).linear(way({2, 1}));
                EXPECT_GT(dot(way(step), wanted), 0.97) << name;
                EXPECT_EQ(cell.gid(), 5U);
            }
        }
    }
}

TEST(Tiles, AreStampedRepeatedFilledPickedAndErased) {
    test::Sample sample;
    Document& document = sample.document;
    const Grid& grid = document.level().grid;
    const TileStamp stamp = make_stamp(grid, 2, std::array{Cell{1}, Cell{2}, Cell{3}, Cell{4}});
    paint_block(document, test::sky_layer, stamp, {-1, 0, 4, 3});
    EXPECT_EQ(rows_of(sample, {-1, 0, 5, 3}), ".212. .434. .212. ");
    paint_stroke(document, test::sky_layer, one_tile(5), {0, 3}, {3, 0});
    flood_fill(document, test::sky_layer, one_tile(6), {11, 0});
    EXPECT_EQ(rows_of(sample, {0, 0, 5, 4}), "21256 43566 25266 56666 ");
    EXPECT_EQ(sample.cell(test::sky_layer, {5, 9}).gid(), test::plain_gid);

    const TileStamp picked = pick_tiles(document, test::sky_layer, {0, 0, 3, 1});
    paint_stroke(document, test::sky_layer, flipped(grid, picked, Flip::clockwise), {7, 1}, {7, 1});
    paint_stroke(document, test::sky_layer, eraser(2), {8, 0}, {8, 0});
    EXPECT_EQ(rows_of(sample, {6, 0, 4, 3}), "62.. 61.. 6266 ");
    EXPECT_EQ(sample.cell(test::sky_layer, {7, 1}).flips(),
              Cell::flip_diagonal | Cell::flip_horizontal);
}

TEST(Tiles, KeepTheirShapeWhenPickedAndStampedOnShiftedRows) {
    test::Sample sample(test::sample_grids[4], true);
    Document& document = sample.document;
    const Grid& grid = document.level().grid;
    paint_stroke(document, test::sky_layer, one_tile(1), {2, 2}, {2, 2});
    paint_stroke(document, test::sky_layer, one_tile(2), {2, 3}, {2, 3});
    const auto laid =
        stamp_at(document.level(), pick_tiles(document, test::sky_layer, {2, 2, 1, 2}), {-5, -7});
    ASSERT_EQ(laid.size(), 2U);
    EXPECT_EQ(cell_middle(grid, laid[1].at) - cell_middle(grid, laid[0].at),
              cell_middle(grid, {2, 3}) - cell_middle(grid, {2, 2}));
}

TEST(Tiles, AreChosenAtRandomByTheirProbabilities) {
    test::Sample sample(test::sample_grids[0], true);
    TileStamp stamp = make_stamp(
        {}, 3, std::array{Cell{test::never_gid}, Cell{test::often_gid}, Cell{test::plain_gid}});
    stamp.random = true;
    const Rect block{-60, -60, 50, 40};
    paint_block(sample.document, test::sky_layer, stamp, block);
    std::map<std::uint32_t, int> counts;
    for_each_point(block, [&](Point at) { ++counts[sample.cell(test::sky_layer, at).gid()]; });
    EXPECT_EQ(counts.size(), 2U);
    EXPECT_NEAR(counts[test::often_gid], 1500, 80);
    EXPECT_EQ(stamp_at(sample.document.level(), stamp, {-20, -30})[0].cell,
              sample.cell(test::sky_layer, {-20, -30}));
}

TEST(Tiles, FillAnEndlessMapOnlyAsFarAsItsTilesAndTheView) {
    test::Sample sample(test::sample_grids[0], true);
    flood_fill(sample.document, test::sky_layer, one_tile(1), {0, 0}, {-3, -2, 5, 5});
    EXPECT_EQ(painted_cells(tile_layer(sample.document, test::sky_layer).cells),
              (Rect{-3, -2, 15, 12}));
    EXPECT_THAT(test::error_of([&] {
                    paint_block(sample.document, test::sky_layer, eraser(), {0, 0, 99999, 99999});
                }),
                testing::HasSubstr("do it in parts"));
}

TEST(Tiles, AreRefusedWithAReason) {
    test::Sample sample;
    const auto refusal = [&](LayerId layer, std::uint32_t gid) {
        return test::error_of([&] { paint_stroke(sample.document, layer, one_tile(gid), {}, {}); });
    };
    EXPECT_EQ(refusal(test::walls, 1), R"(layer "walls" cannot hold tiles; choose a tile layer)");
    EXPECT_EQ(refusal(test::sky_layer, 900), "this level has no tile 900; choose another");
    const LayerId group = group_layer(sample.document, test::sky_layer);
    change_layer(sample.document, group, "Lock", [](Layer& layer) { layer.locked = true; });
    EXPECT_EQ(refusal(test::sky_layer, 1), R"(layer "sky" is locked; unlock it first)");
}

/// Whether each tile of the set has the marks of its neighbours, and none towards empty cells.
void expect_matching(const test::Sample& sample, const TerrainSet& set, LayerId layer) {
    const Grid& grid = sample.document.level().grid;
    ChunkGrid<int> marks;
    for_each_point({-14, -14, 28, 28}, [&](Point at) {
        TerrainMarks own{};
        for (const TerrainSet::Variant& variant : set.variants) {
            if (variant.cell == sample.cell(layer, at)) own = variant.marks;
        }
        for (std::size_t i = 0; i < own.size(); ++i) {
            int& known = marks.obtain(to_lattice(grid, at) * 2 + mark_steps[i]);
            if (known == 0) known = own[i] + 1;
            ASSERT_EQ(known, own[i] + 1) << at.x << ", " << at.y;
        }
    });
}

/// Adds a tileset of 24 tiles with that in it, and gives its terrain set.
TerrainSet add_set(test::Sample& sample, const std::string& content) {
    add_tileset(
        sample.document,
        sample.scratch.write("more.tsx", R"(<tileset name="more" tilewidth="4" tileheight="4">
 <image source="tiles.png"/>)" + content + "</tileset>"));
    return terrain_sets(sample.document.level()).at(1);
}

std::string wang_set(std::string_view type, int colors, const std::vector<TerrainMarks>& tiles) {
    std::string text = fmt::format(R"(<wangsets><wangset name="set" type="{}">)", type);
    for (int i = 0; i < colors; ++i) text += R"(<wangcolor name="c" color="#ff0000" tile="-1"/>)";
    for (std::size_t id = 0; id < tiles.size(); ++id) {
        text +=
            fmt::format(R"(<wangtile tileid="{}" wangid="{}"/>)", id, fmt::join(tiles[id], ","));
    }
    return text + "</wangset></wangsets>";
}

/// Every way to mark edges alone, or as the 47 tiles of a blob do.
std::vector<TerrainMarks> all_marks(bool blob) {
    std::vector<TerrainMarks> all;
    for (int bits = 1; bits < 256; ++bits) {
        TerrainMarks marks{};
        for (int i = 0; i < 8; ++i) marks[i] = bits >> i & 1;
        bool sound = true;
        for (int i = 1; i < 8; i += 2) {
            if (marks[i] != 0)
                sound = sound && blob && marks[i - 1] != 0 && marks[(i + 1) % 8] != 0;
        }
        if (sound) all.push_back(marks);
    }
    return all;
}

TEST(TerrainBrush, LeavesEveryTileMatchingItsNeighboursOnEveryGrid) {
    for (int round = 0; round < 18; ++round) {
        SCOPED_TRACE(round);
        test::Sample sample(test::sample_grids[round / 3], true);
        const TerrainSet set = round % 3 == 0 ? terrain_sets(sample.document.level()).at(0)
                               : round % 3 == 1
                                   ? add_set(sample, wang_set("edge", 1, all_marks(false)))
                                   : add_set(sample, wang_set("mixed", 1, all_marks(true)));
        EXPECT_EQ(static_cast<int>(set.kind), round % 3);
        const LayerId layer = add_layer(sample.document, LayerKind::tiles, {}, {});
        const Vec2 origin = cell_middle(sample.document.level().grid, {});
        Random random{7};
        const auto point = [&] {
            return origin + Vec2{random.between(-20, 20), random.between(-20, 20)};
        };
        for (int i = 0; i < 8; ++i) {
            paint_terrain(sample.document, layer, {&set, i % 3 == 2 ? 0 : 1, i % 2 == 1}, point(),
                          point());
            expect_matching(sample, set, layer);
        }
        EXPECT_GT(painted_cells(tile_layer(sample.document, layer).cells).area(), 9);
    }
}

TEST(TerrainBrush, MendsAroundTheTilesThatASetLacks) {
    test::Sample sample(test::sample_grids[0], true);
    std::vector<TerrainMarks> tiles;
    for (int bits = 1; bits < 16; ++bits) {
        if (bits == 5 || bits == 10) continue;  // Two opposite corners.
        TerrainMarks& marks = tiles.emplace_back();
        for (int i = 0; i < 4; ++i) marks[2 * i + 1] = bits >> i & 1;
    }
    const TerrainSet set = add_set(sample, wang_set("corner", 1, tiles));
    const LayerId layer = add_layer(sample.document, LayerKind::tiles, {}, {});
    Random random{1};
    for (int i = 0; i < 60; ++i) {
        const Vec2 from{random.between(-40, 40), random.between(-40, 40)};
        const Vec2 way{random.between(-20, 20), random.between(-20, 20)};
        paint_terrain(sample.document, layer, {&set, i % 2}, from, from + way);
        ASSERT_NO_FATAL_FAILURE(expect_matching(sample, set, layer)) << i;
    }
}

TEST(TerrainBrush, PaintsTheNearestCornerOrWholeCells) {
    test::Sample sample;
    const TerrainSet set = terrain_sets(sample.document.level()).at(0);
    EXPECT_EQ(set.terrains.at(0).sample.gid(), 15U);
    paint_terrain(sample.document, test::sky_layer, {&set}, {14, 18}, {14, 18});
    paint_terrain(sample.document, test::sky_layer, {&set}, Rect{5, 1, 2, 1});
    EXPECT_EQ(rows_of(sample, {1, 0, 7, 3}), "...2664 24.3ffc 18.1998 ");
    paint_terrain(sample.document, test::sky_layer, {&set, 0}, Rect{0, 0, 12, 10});
    EXPECT_EQ(painted_cells(tile_layer(sample.document, test::sky_layer).cells),
              (Rect{0, 9, 12, 1}));
}

TEST(TerrainBrush, PutsATerrainBetweenTwoThatHaveNoTilesTogether) {
    test::Sample sample(test::sample_grids[0], true);
    std::vector<TerrainMarks> tiles;
    for (const int low : {0, 1, 2}) {
        for (int bits = 1; bits < 16; ++bits) {
            TerrainMarks& marks = tiles.emplace_back();
            for (int i = 0; i < 4; ++i)
                marks[2 * i + 1] = static_cast<std::uint8_t>(low + (bits >> i & 1));
        }
    }
    const TerrainSet set = add_set(sample, wang_set("corner", 3, tiles));
    const LayerId layer = add_layer(sample.document, LayerKind::tiles, {}, {});
    paint_terrain(sample.document, layer, {&set, 3}, {0, 0}, {0, 0});
    expect_matching(sample, set, layer);
    EXPECT_EQ(painted_cells(tile_layer(sample.document, layer).cells), (Rect{-3, -3, 6, 6}));
}

TEST(TerrainBrush, FlipsTilesIfAllowedAndPassesOverThoseWithNoChance) {
    test::Sample sample;
    const TerrainSet set = add_set(sample,
                                   R"(<transformations hflip="1" vflip="1" preferuntransformed="1"/>
 <tile id="1" probability="0"/>)" + wang_set("corner", 1, {{0, 0, 0, 1}, {0, 0, 0, 0, 0, 1}}));
    paint_terrain(sample.document, test::sky_layer, {&set}, {16, 16}, {16, 16});
    const std::uint32_t gid = set.variants[0].cell.gid();
    EXPECT_EQ(sample.cell(test::sky_layer, {1, 1}).bits, gid);
    EXPECT_EQ(sample.cell(test::sky_layer, {2, 1}).bits, gid | Cell::flip_horizontal);
    EXPECT_EQ(sample.cell(test::sky_layer, {1, 2}).bits, gid | Cell::flip_vertical);
}

TEST(TerrainSets, AreReadFromJsonAndFromOldFilesAndSurviveNonsense) {
    test::SampleFiles files;
    const auto marks_in = [&](std::string_view name, std::string_view text) {
        Document document(new_level({files.scratch / "new.tmx"}));
        add_tileset(document, files.scratch.write(name, text));
        std::vector<TerrainMarks> marks;
        for (const TerrainSet& set : terrain_sets(document.level())) {
            for (const TerrainSet::Variant& variant : set.variants) marks.push_back(variant.marks);
        }
        return marks;
    };
    const auto xml = [&](const std::string& content) {
        return marks_in("a.tsx",
                        R"(<tileset tilewidth="8" tileheight="8"><image source="tiles.png"/>)" +
                            content + "</tileset>");
    };
    const auto json = [&](const std::string& content) {
        return marks_in(
            "a.tsj", R"({"tilewidth": 8, "tileheight": 8, "image": "tiles.png", )" + content + "}");
    };
    const std::vector<TerrainMarks> wanted{{0, 2, 0, 1, 0, 0, 0, 1}};
    EXPECT_EQ(json(R"("wangsets": [{"type": "corner", "colors": [{"name": "a"}, {"name": "b"}],
 "wangtiles": [{"tileid": 3.0, "wangid": [0, 2.0, 0, 1, 0, 0, 0, 1]}]}])"),
              wanted);
    EXPECT_EQ(json(R"("terrains": [{"name": "a"}, {"name": "b"}],
 "tiles": [{"id": 3, "terrain": [0, 1, -1, 0]}])"),
              wanted);
    EXPECT_EQ(xml(R"(<terraintypes><terrain name="a"/><terrain name="b"/></terraintypes>
 <tile id="3" terrain="0,1,,0"/>)"),
              wanted);
    EXPECT_EQ(xml(R"(<wangsets><wangset><wangcornercolor/><wangcornercolor/>
 <wangtile tileid="3" wangid="0x10001020"/></wangset></wangsets>)"),
              wanted);
    EXPECT_THAT(
        xml(R"(<wangsets><wangset><wangcolor/><wangtile tileid="99" wangid="0,1,0,1,0,1,0,1"/>
 <wangtile tileid="1" wangid="1,1"/><wangtile tileid="2" wangid="9,x,-4,,0,0,0,0"/><wangtile/>
 </wangset></wangsets>)"),
        testing::IsEmpty());
}

}  // namespace
}  // namespace sw::editor
