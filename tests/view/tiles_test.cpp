#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "scrollwork/core/random.hpp"
#include "scrollwork/view/level_picture.hpp"

#include "view/level_maker.hpp"

namespace sw {
namespace {

using test::blue;
using test::green;
using test::red;

void fill_cells(TilePlane& plane, Rect area, std::uint32_t gid) {
    for_each_point(area, [&](Point cell) { plane.set(cell, {gid}); });
}

/// Copies each opaque tile in turn, sorted as Tiled orders them.
Image paint_plainly(const Level& level, const std::vector<Image>& tiles, Rect cells, Rect view) {
    const Grid& grid = level.grid;
    const TilePlane& plane = std::get<TileLayer>(level.layers[0].content).cells;
    std::vector<Point> order;
    for_each_point(cells, [&](Point cell) { order.push_back(cell); });
    const bool backwards = grid.render_order == RenderOrder::left_up;
    std::sort(order.begin(), order.end(), [&](Point a, Point b) {
        const Vec2 p = grid.tile_origin(backwards ? b : a);
        const Vec2 q = grid.tile_origin(backwards ? a : b);
        return std::tie(p.y, p.x) < std::tie(q.y, q.x);
    });
    Image picture(view.size());
    for (const Point at : order) {
        const Cell cell = plane.at(at);
        if (cell.empty()) continue;
        const Image& tile = tiles[cell.gid() / 1000];
        const bool transposed = cell.has(Cell::flip_diagonal);
        const Point size = transposed ? Point{tile.size().y, tile.size().x} : tile.size();
        const Point corner =
            floor_to_point(grid.tile_origin(at)) - Point{0, size.y} - view.corner();
        for_each_point(intersection({corner.x, corner.y, size.x, size.y}, picture.area()),
                       [&](Point p) {
                           Point from = p - corner;
                           if (cell.has(Cell::flip_horizontal)) from.x = size.x - 1 - from.x;
                           if (cell.has(Cell::flip_vertical)) from.y = size.y - 1 - from.y;
                           picture.at(p.x, p.y) =
                               transposed ? tile.at(from.y, from.x) : tile.at(from.x, from.y);
                       });
    }
    return picture;
}

}  // namespace

TEST(Tiles, EveryGridEqualsAPlainPaintingFromAnyPlace) {
    test::LevelMaker maker;
    const std::vector<Image> tiles{test::gradient({8, 4}, 50), test::gradient({13, 22}, 250)};
    for (const Image& tile : tiles) maker.add_sheet(tile, tile.size());
    TilePlane& plane = maker.add_layer<TileLayer>().cells;
    const Rect cells{-40, -40, 80, 80};
    Random random{6};
    const std::vector<Grid> grids{
        {},
        {.render_order = RenderOrder::left_up},
        {.orientation = Orientation::isometric},
        {.orientation = Orientation::staggered},
        {.orientation = Orientation::staggered, .stagger_x = true, .stagger_even = true},
        {.orientation = Orientation::hexagonal, .stagger_x = true, .hex_side = 2},
        {.orientation = Orientation::hexagonal, .stagger_even = true, .hex_side = 2},
        {.orientation = Orientation::oblique, .skew = {2, 0}}};
    for (const Grid& grid : grids) {
        maker.level.grid = grid;
        maker.level.grid.tile_size = {8, 4};
        const std::uint32_t flips =
            grid.orientation == Orientation::hexagonal ? 3U << 30 : 7U << 29;
        for_each_point(cells, [&](Point cell) {
            const std::uint32_t gid = random.chance(0.05) ? 1001 : 1;
            plane.set(cell, {random.chance(0.3)
                                 ? 0
                                 : gid | (static_cast<std::uint32_t>(random.bits()) & flips)});
        });
        LevelView view(maker.level, maker.pictures());
        for (int turn = 0; turn < 4; ++turn) {
            const Rect seen{random.below(500) - 350, random.below(200) - 150, 201, 90};
            EXPECT_TRUE(maker.look(view, to_vec(seen.corner()), seen.size()) ==
                        paint_plainly(maker.level, tiles, cells, seen))
                << "grid " << &grid - grids.data() << " at " << seen.x << ", " << seen.y;
            EXPECT_LE(maker.screen.counts.draw_calls, 1);
        }
    }
}

TEST(Tiles, NoSeamOrBleedShowsAsTheCameraSweeps) {
    // Tiles, props and a repeating image, all green and all cut from between red neighbours.
    test::LevelMaker maker;
    Image sheet({48, 48}, red);
    for_each_point({16, 16, 16, 16}, [&](Point p) { sheet.at(p.x, p.y) = green; });
    const std::uint32_t gid = maker.add_sheet(sheet, {16, 16}) + 4;
    const Vec2 far{10'000'000, -10'000'000};
    const Color faint = green.faded(0.5);  // So that an overlap shows as well as a gap.
    const LayerLook look{.opacity = 0.5, .offset = far + Vec2{0.3, 0.7}};
    Random random{7};
    for (int kind = 0; kind < 3; ++kind) {
        maker.level.layers.clear();
        const Rect cells{-24, -24, 48, 48};
        if (kind == 0) {
            TilePlane& plane = maker.add_layer<TileLayer>(look).cells;
            for_each_point(cells,
                           [&](Point cell) { plane.set(cell, {gid | random.below(8) << 29}); });
        } else if (kind == 1) {
            std::vector<Object>& objects = maker.add_layer<ObjectLayer>(look).objects;
            for_each_point(cells, [&](Point cell) {
                objects.push_back({.shape = Shape::tile,
                                   .position = to_vec(cell * 16),
                                   .size = {16, 16},
                                   .cell = {gid}});
            });
        } else {
            maker.add_layer<ImageLayer>(look) = {maker.link(Image({300, 7}, green)), true, true};
        }
        LevelView view(maker.level, maker.pictures());
        for (int step = 0; step < 150; ++step) {
            const Viewpoint viewpoint{far + Vec2{random.between(-60, 60), random.between(-60, 60)},
                                      std::exp(random.between(-1.6, 2.5)),
                                      step % 2 == 0 ? 0 : random.between(0, 360)};
            const Image frame =
                maker.screen.frame({.size = {80, 60}, .smooth = step % 3 == 0}, {80, 60},
                                   [&](Canvas& canvas) { view.draw(canvas, viewpoint, 0); });
            ASSERT_EQ(std::count(frame.pixels().begin(), frame.pixels().end(), faint), 80 * 60)
                << "kind " << kind << ", zoom " << viewpoint.zoom << ", turn "
                << viewpoint.rotation;
        }
    }
}

TEST(Tiles, TheWindowShowsWhatAnOffscreenPictureDoes) {
    // A driver may draw into a window by quite another route.
    test::LevelMaker maker;
    const std::uint32_t gid = maker.add_sheet(test::gradient({32, 32}, 90), {16, 16});
    Random random{9};
    for (const LayerLook& look :
         {LayerLook{}, LayerLook{.opacity = 0.6, .tint = Color::rgb(0xff8020), .offset = {5, 3}}}) {
        TilePlane& plane = maker.add_layer<TileLayer>(look).cells;
        for_each_point({-20, -20, 40, 40}, [&](Point cell) {
            plane.set(cell, {(gid + random.below(4)) | random.below(8) << 29});
        });
    }
    LevelView view(maker.level, maker.pictures());
    const Picture veil = maker.screen.solid({30, 20}, blue.faded(0.4));
    Renderer& renderer = maker.screen.renderer;
    const Point size = maker.screen.window.size_pixels();
    for (int step = 0; step < 24; ++step) {
        const Viewpoint viewpoint{{random.between(-50, 50), random.between(-50, 50)},
                                  random.between(0.5, 4)};
        const auto frame = [&](bool offscreen) {
            Canvas& canvas = renderer.begin_frame(
                {size, {.size = size, .smooth = step % 2 == 0}, red, offscreen});
            view.draw(canvas, viewpoint, 0);
            canvas.draw({veil, viewpoint.center});
            canvas.set_view({});
            canvas.fill({{9, 9}, {40, 30}}, Color::rgb(0x7a1020, 200));
            renderer.end_frame();
            return renderer.capture();
        };
        const Image shown = frame(false);
        const Image drawn = frame(true);
        int differing = 0;
        for_each_point(shown.area(), [&](Point p) {
            const Color a = shown.at(p.x, p.y);
            const Color b = drawn.at(p.x, p.y);
            if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 8)
                ++differing;
        });
        // A row or column on the very border between two texels may take either.
        EXPECT_LE(differing, size.x + size.y) << "step " << step;
    }
}

TEST(Tiles, OnlyChunksThatEnterOrChangeAreBuilt) {
    test::LevelMaker maker;
    const std::uint32_t gid = maker.add_sheet(test::color_row({red, blue}, 16), {16, 16});
    TilePlane& plane = maker.add_layer<TileLayer>().cells;
    fill_cells(plane, {0, 0, 320, 96}, gid);
    LevelView view(maker.level, maker.pictures());
    const auto built_for = [&](Vec2 corner) {
        const std::size_t before = view.chunks_built();
        (void)maker.look(view, corner, {200, 200});
        return view.chunks_built() - before;
    };
    EXPECT_EQ(built_for({400, 400}), 4U);
    EXPECT_EQ(built_for({450, 420}), 0U);
    EXPECT_EQ(built_for({900, 420}), 2U);

    const std::size_t before = view.chunks_built();
    plane.set({60, 30}, {gid + 1});
    view.refresh(0, TilePlane::chunk_of({60, 30}));
    view.refresh(0, {9, 2});  // Out of view.
    EXPECT_EQ(maker.look(view, {900, 420}, {200, 200}).at(60, 60), blue);
    EXPECT_EQ(view.chunks_built() - before, 1U);

    EXPECT_EQ(built_for({-9000, 0}), 0U);
    EXPECT_EQ(maker.screen.counts.draw_calls, 0);
}

TEST(Tiles, AnimationsFollowTimeBothWays) {
    test::LevelMaker maker;
    const std::uint32_t gid = maker.add_sheet(test::color_row({red, green, blue}, 16), {16, 16});
    maker.level.tilesets[0].tiles[0].animation = {{1, 100}, {2, 50}};
    maker.add_layer<TileLayer>().cells.set({0, 0}, {gid});
    LevelView view(maker.level, maker.pictures());
    for (const auto& [seconds, color] : {std::pair{0.0, green},
                                         {0.099, green},
                                         {0.1, blue},
                                         {0.15, green},
                                         {30.14, blue},
                                         {0.05, green}}) {
        EXPECT_EQ(maker.look(view, {}, {16, 16}, seconds).at(8, 8), color) << seconds;
    }
}

TEST(Tiles, NamedTilesAreShuffledBySeed) {
    test::LevelMaker maker;
    maker.level.grid.tile_size = {1, 1};
    maker.add_sheet(test::color_row({red, green, blue}, 1), {1, 1});
    TilePlane& plane = maker.add_layer<TileLayer>({}, {{.name = "shuffle", .text = "1-2"}}).cells;
    fill_cells(plane, {0, 0, 64, 10}, 1);
    fill_cells(plane, {0, 10, 64, 2}, 3);
    const auto with_seed = [&](std::uint64_t seed) {
        LevelView view(maker.level, maker.pictures(), {.shuffle_seed = seed});
        return maker.look(view, {}, {64, 12});
    };
    const Image frame = with_seed(1);
    EXPECT_NEAR(
        static_cast<double>(std::count(frame.pixels().begin(), frame.pixels().end(), green)), 320,
        50);
    EXPECT_EQ(std::count(frame.pixels().begin(), frame.pixels().end(), blue), 128);
    EXPECT_TRUE(frame == with_seed(1));
    EXPECT_FALSE(frame == with_seed(2));
}

TEST(Tiles, ATileDrawnAtGridSizeCanKeepItsAspect) {
    test::LevelMaker maker;
    const std::uint32_t gid = maker.add_sheet(Image({32, 16}, red), {32, 16});
    maker.add_layer<TileLayer>().cells.set({1, 1}, {gid});
    maker.level.tilesets[0].drawn_at_grid_size = true;
    for (const auto& [keeps_aspect, area] :
         {std::pair{false, Rect{16, 16, 16, 16}}, {true, {16, 20, 16, 8}}}) {
        maker.level.tilesets[0].keeps_aspect = keeps_aspect;
        LevelView view(maker.level, maker.pictures());
        EXPECT_EQ(test::painted_area(maker.look(view, {}, {64, 64})), area);
    }
}

TEST(Tiles, AViewKeepsItsTilesWhenAnotherLevelRepacksTheAtlas) {
    test::LevelMaker maker;
    const Picture bulk = maker.screen.solid({200, 200}, blue);
    maker.add_layer<TileLayer>().cells.set({0, 0},
                                           {maker.add_sheet(test::gradient({16, 16}), {16, 16})});
    LevelView view(maker.level, maker.pictures());
    (void)maker.look(view, {}, {16, 16});
    maker.pictures().release(bulk);
    const Level other;
    const LevelView other_view(other, maker.pictures());
    EXPECT_TRUE(maker.look(view, {}, {16, 16}) == test::gradient({16, 16}));
}

TEST(LevelPicture, ItAndItsImagesCanBeLargerThanAnyTexture) {
    test::LevelMaker maker{test::Screen({.max_quads = 1000, .max_texture_size = 1024})};
    const Image painting = test::gradient({2100, 600}, 9);
    maker.level.grid = {.size = {21, 6}, .tile_size = {100, 100}};
    maker.add_layer<ImageLayer>().image = maker.link(painting);
    EXPECT_TRUE(draw_level(maker.screen.renderer, maker.level) == painting);
}

}  // namespace sw
