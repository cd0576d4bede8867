#include "image/tile_source.hpp"

#include <algorithm>

namespace sw {
namespace {

/// Along one axis: some pixels of a tile, and where they should come from.
struct BorderRun {
    int tile;
    int from;
    int to;
    int length;
    bool wraps;
};

/// The border before a tile, its inside, and the border after it.
std::array<BorderRun, 3> border_runs(int tile, int picture_length, bool wraps) {
    const int last = (picture_length - 1) / baked_tile_side;
    const int last_length = picture_length - last * baked_tile_side;
    const int length = tile == last ? last_length : baked_tile_side;
    std::array<BorderRun, 3> runs{{{tile, 0, 0, 1, false},
                                   {tile, 1, 1, length, false},
                                   {tile, length + 1, length + 1, 1, false}}};
    if (wraps && tile == 0) runs.front() = {last, last_length, 0, 1, true};
    if (wraps && tile == last) runs.back() = {0, 1, length + 1, 1, true};
    return runs;
}

}  // namespace

TileSource::TileSource(TileStore opened, bool repeats_x, bool repeats_y)
    : store(std::move(opened)),
      wraps_x(repeats_x),
      wraps_y(repeats_y),
      slots(store.pyramid().tile_count(), absent) {
    for (int number = 0; number < std::ssize(slots); ++number) {
        if (store.is_blank(number)) slots[number] = blank;
    }
}

bool TileSource::is_ready(PyramidTile tile) const {
    const Pyramid& pyramid = store.pyramid();
    const Point size = pyramid.size(tile.level);
    bool ready = store.is_ready(pyramid.number(tile));
    for (const BorderRun down : border_runs(tile.at.y, size.y, wraps_y)) {
        for (const BorderRun across : border_runs(tile.at.x, size.x, wraps_x)) {
            if (!down.wraps && !across.wraps) continue;
            // Each is asked, since asking starts its fetch.
            ready = store.is_ready(pyramid.number({tile.level, {across.tile, down.tile}})) && ready;
        }
    }
    return ready;
}

bool TileSource::read(PyramidTile tile, TileWorkspace& workspace, TilePixels& pixels,
                      TexelOrder order) const {
    if (!store.read(tile, workspace.decoder, pixels, order)) return false;
    const Point size = store.pyramid().size(tile.level);
    TilePixels& neighbour = *workspace.neighbour;
    std::optional<Point> decoded;
    bool intact = false;
    for (const BorderRun down : border_runs(tile.at.y, size.y, wraps_y)) {
        for (const BorderRun across : border_runs(tile.at.x, size.x, wraps_x)) {
            if (!down.wraps && !across.wraps) continue;
            if (const PyramidTile other{tile.level, {across.tile, down.tile}};
                decoded != other.at) {
                decoded = other.at;
                intact = store.read(other, workspace.decoder, neighbour, order);
            }
            for (int y = 0; intact && y < down.length; ++y) {
                std::copy_n(neighbour.row(down.from + y) + across.from, across.length,
                            pixels.row(down.to + y) + across.to);
            }
        }
    }
    return true;
}

}  // namespace sw
