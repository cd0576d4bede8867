// Painting tiles. What would fall outside a finite map is left out.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "editor/document.hpp"
#include "editor/lattice.hpp"

namespace sw::editor {

/// What a brush lays down.
struct TileStamp {
    /// At steps in the lattice from the cell under the cursor. An empty cell erases.
    std::vector<PlacedCell> cells;
    /// Lay one of them at a time, chosen by their tiles' probabilities.
    bool random = false;
    std::uint64_t seed = 0;  ///< A cell's choice depends on this and its place alone.
};

/// A block of tiles in reading order, such as a part of a palette. Empty cells are left out.
[[nodiscard]] TileStamp make_stamp(const Grid& grid, int width, std::span<const Cell> cells);
/// Erases a block of `side` by `side` cells.
[[nodiscard]] TileStamp eraser(int side = 1);
/// The picker: the tiles of a block of a layer.
[[nodiscard]] TileStamp pick_tiles(const LiveLevel& live, LayerId layer, Rect cells);
[[nodiscard]] TileStamp flipped(const Grid& grid, TileStamp stamp, Flip flip);

/// What a stamp would lay at a cell, for a preview.
[[nodiscard]] std::vector<PlacedCell> stamp_at(const Level& level, const TileStamp& stamp,
                                               Point at);

/// Lays the stamp at every cell on the way from one to the other.
void paint_stroke(Document& document, LayerId layer, const TileStamp& stamp, Point from, Point to);
/// Fills a block with the stamp, repeated from the block's corner.
void paint_block(Document& document, LayerId layer, const TileStamp& stamp, Rect cells);
/// The same for the like cells that are joined to `start` by their sides. On an infinite map it
/// stays within the box around the layer's tiles and `in_view`.
void flood_fill(Document& document, LayerId layer, const TileStamp& stamp, Point start,
                Rect in_view = {});

/// Throws unless it is a tile layer.
[[nodiscard]] const TileLayer& tile_layer(const LiveLevel& live, LayerId layer);
/// The cells that can be painted.
[[nodiscard]] Rect paintable_cells(const Level& level);
/// The block around all the tiles.
[[nodiscard]] Rect painted_cells(const TilePlane& plane);

/// So that a slip of the mouse on an endless map cannot take minutes, or all memory.
inline constexpr std::int64_t most_cells_at_once = 1 << 25;
/// Each throws if that is too much to do at once.
void check_block_size(Rect cells, std::int64_t most = most_cells_at_once);
void check_stroke_length(Point from, Point to);

/// Sets those of `cells` that can be painted, as a part of the open step.
void lay_cells(Document& document, LayerId layer, std::vector<PlacedCell> cells);

}  // namespace sw::editor
