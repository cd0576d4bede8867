#include <array>
#include <cmath>
#include <future>

#include "scrollwork/view/level_view.hpp"

#include "scenes.hpp"

namespace sw::bench {
namespace {

Level load_map(const Options& options) {
    Level level = load_level(options.assets / "map.tmx");
    level.parallax_origin = to_vec(view_size) / 2;  // The scene's layers line up at the top left.
    return level;
}

Viewpoint viewpoint_at(int frame, int start_x = 0) {
    const Vec2 corner{static_cast<double>(start_x + pingpong(24 * frame, 64256)),
                      1688 + std::floor(1600 * std::sin(frame / 100.0))};
    return {.center = corner + to_vec(view_size) / 2};
}

/// Calls `visit(position, cell)` for every cell of the plane's chunks.
template <class Visit>
void for_each_cell(const TilePlane& plane, Visit&& visit) {
    constexpr int side = TilePlane::chunk_side;
    for (const Point chunk : plane.chunks()) {
        int index = 0;
        for (const Cell cell : *plane.find_chunk(chunk)) {
            visit(chunk * side + Point{index % side, index / side}, cell);
            ++index;
        }
    }
}

/// The level, `times` over from left to right.
Level widened(const Level& level, int times) {
    Level wide = level;
    wide.grid.size.x *= times;
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        TilePlane& plane = std::get<TileLayer>(wide.layers[i].content).cells;
        for_each_cell(std::get<TileLayer>(level.layers[i].content).cells, [&](Point at, Cell cell) {
            for (int copy = 1; copy < times; ++copy) {
                plane.set(at + Point{copy * level.grid.size.x, 0}, cell);
            }
        });
    }
    return wide;
}

}  // namespace

int tiles(const Options& options) {
    Screen screen;
    screen.display.pixel_art = true;
    Timing timing(options);
    std::future<Level> loading = std::async(std::launch::async, load_map, options);
    screen.renderer.warm_up({.sprites = false, .tints = false, .text = false});
    const Level level = loading.get();
    LevelView view(level, screen.renderer.pictures());
    const Screen::Draw draw = [&](Canvas& canvas, int frame) {
        view.draw(canvas, viewpoint_at(frame), 0);
    };
    timing.run([&](int frame) { screen.frame(draw, frame); });

    std::int64_t sum = 0;
    for (const Layer& layer : level.layers) {
        for_each_cell(std::get<TileLayer>(layer.content).cells,
                      [&](Point, Cell cell) { sum += cell.gid(); });
    }
    timing.report(sum);
    screen.save(draw, options);
    return 0;
}

int map_size(const Options& options) {
    Screen screen;
    screen.display.pixel_art = true;
    const Level usual = load_map(options);
    const Level large = widened(usual, 10);
    std::array views{LevelView(usual, screen.renderer.pictures()),
                     LevelView(large, screen.renderer.pictures())};
    // Eight widths on, every layer of the large map shows what that of the usual one does.
    const std::array starts{0, 8 * usual.grid.size.x * usual.grid.tile_size.x};

    compare_in_turns(options, 0, [&](std::size_t which, int frame) {
        const auto draw = [&](Canvas& canvas, int) {
            views[which].draw(canvas, viewpoint_at(frame, starts[which]), 0);
        };
        screen.frame(std::cref(draw), frame);
    });
    return 0;
}

}  // namespace sw::bench
