#include "view/tile_layer_view.hpp"

#include <algorithm>

#include "view/tile_walk.hpp"

namespace sw {
namespace {

constexpr int chunk_cells = TilePlane::chunk_side;

Rect cells_of(Rect chunks) {
    return {chunks.x * chunk_cells, chunks.y * chunk_cells, chunks.width * chunk_cells,
            chunks.height * chunk_cells};
}

/// Where the origin of a tile with that reach must lie for the tile to show.
Box origins_that_show(Box visible, Box reach) {
    return {visible.min - reach.max, visible.max - reach.min};
}

}  // namespace

TileLayerView::TileLayerView(const Grid& grid, TileArt& art, Device& device,
                             std::span<const Point> chunks, FindChunk find_chunk,
                             TileShuffle shuffle, const TileSlip& slip)
    : grid_(grid),
      art_(art),
      find_chunk_(std::move(find_chunk)),
      shuffle_(std::move(shuffle)),
      slip_(slip),
      ring_(device, Unit::records),
      max_side_(std::min(max_ring_chunks, device.max_texture_size() / chunk_cells)),
      reach_(art.cell_reach()) {
    for (const Point chunk : chunks) extent_ = merged(extent_, Rect{chunk.x, chunk.y, 1, 1});
}

Rect TileLayerView::fit_ring(Rect chunks) {
    // Of a view that is wider than any ring, the middle is drawn.
    const Point excess{std::max(0, chunks.width - max_side_),
                       std::max(0, chunks.height - max_side_)};
    chunks = {chunks.x + excess.x / 2, chunks.y + excess.y / 2, chunks.width - excess.x,
              chunks.height - excess.y};
    const Point needed = cells_of(chunks).size();
    if (needed.x <= ring_.size().x && needed.y <= ring_.size().y) return chunks;

    // A view of one size touches one chunk more or less as it moves.
    const auto side_for = [&](int count, int old_cells) {
        int side = 1;
        while (side < std::min(count + 1, max_side_)) side *= 2;
        return std::max(side * chunk_cells, old_cells);
    };
    ring_.resize({side_for(chunks.width, ring_.size().x), side_for(chunks.height, ring_.size().y)});
    blank_.reset();
    forget();
    return chunks;
}

std::size_t TileLayerView::place_of(Point chunk) const {
    const int column = chunk.x & (ring_.size().x / chunk_cells - 1);
    const int row = chunk.y & (ring_.size().y / chunk_cells - 1);
    return static_cast<std::size_t>(row) * max_ring_chunks + column;
}

void TileLayerView::build(Point chunk) {
    const TilePlane::Chunk* source = find_chunk_(chunk);
    const std::size_t place = place_of(chunk);
    if (source == nullptr && blank_[place]) return;
    blank_[place] = source == nullptr;

    TilePlane::Chunk cells = source != nullptr ? *source : TilePlane::Chunk{};
    if (!shuffle_.empty()) shuffle_.apply(cells, chunk);
    std::uint32_t all_codes = 0;
    for (Cell& cell : cells) {
        const std::uint32_t code = art_.code(cell.gid());
        all_codes |= code;
        cell.bits = cell.flips() | (code & ~TileArt::unusual);
    }
    if ((all_codes & TileArt::unusual) != 0) {
        for (const Cell cell : cells) {
            reach_ = merged(reach_, art_.slot(cell.gid()).reach);
            pages_ |= art_.slot(cell.gid()).pages;
        }
    }
    const int number = static_cast<int>(place);
    ring_.upload(cells_of({number % max_ring_chunks, number / max_ring_chunks, 1, 1}),
                 cells.data());
    ++chunks_built_;
}

void TileLayerView::find_filled() {
    Rect chunks;
    for_each_point(window_.area(), [&](Point chunk) {
        if (!blank_[place_of(chunk)]) chunks = merged(chunks, Rect{chunk.x, chunk.y, 1, 1});
    });
    filled_ = cells_of(chunks);
}

void TileLayerView::refresh(Point chunk) {
    extent_ = merged(extent_, Rect{chunk.x, chunk.y, 1, 1});
    if (!window_.area().contains(chunk)) return;
    build(chunk);
    find_filled();
}

void TileLayerView::draw(DrawList& list, Vec2 offset, Color tint) {
    const Box visible = list.visible().grown(slip_.reach()) + -offset;
    const Rect near =
        intersection(grid_.cells_with_origin_in(origins_that_show(visible, art_.widest_reach())),
                     cells_of(extent_));
    if (near.empty()) return;
    const Point first = TilePlane::chunk_of(near.corner());
    const Point last = TilePlane::chunk_of({near.right() - 1, near.bottom() - 1});
    const Rect chunks = fit_ring({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
    const auto enter = [&](Point chunk) { build(chunk); };
    if (window_.move_to(chunks, enter, [](Point) {})) find_filled();

    TileWalk walk = walk_over(grid_, filled_, origins_that_show(visible, reach_));
    if (walk.columns == 0 || walk.rows == 0) return;
    slip_.apply(walk);
    walk.origins.first += offset;
    const bool hexagonal = grid_.orientation == Orientation::hexagonal;
    for (int page = 0; page < list.atlas().page_count(); ++page) {
        if ((pages_ >> std::min(page, 31) & 1) == 0) continue;
        list.add(TileDraw{&ring_, &art_.table(), walk, filled_, tint, hexagonal}, page);
    }
}

}  // namespace sw
