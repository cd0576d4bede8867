// Painting with a terrain set: the tiles around what is painted are chosen to match it.
#pragma once

#include <cstdint>
#include <vector>

#include "editor/document.hpp"
#include "editor/terrain_set.hpp"

namespace sw::editor {

struct TerrainBrush {
    const TerrainSet* set = nullptr;
    int terrain = 1;           ///< 0 erases.
    bool whole_cells = false;  ///< Otherwise it paints the nearest corner or edge, as the set has.
    std::uint64_t seed = 0;    ///< For the choice among tiles that fit equally well.
};

/// What `paint_terrain` would lay, for a preview. The points are in the layer's pixels.
[[nodiscard]] std::vector<PlacedCell> terrain_stroke(const LiveLevel& live, LayerId layer,
                                                     const TerrainBrush& brush, Vec2 from, Vec2 to);
void paint_terrain(Document& document, LayerId layer, const TerrainBrush& brush, Vec2 from,
                   Vec2 to);
/// Covers a block of whole cells.
void paint_terrain(Document& document, LayerId layer, const TerrainBrush& brush, Rect cells);

}  // namespace sw::editor
