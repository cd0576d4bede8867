// The cells of tile layers. They are decoded after all else is read, on every core.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "scrollwork/level/layer.hpp"

#include "level/tiled/element.hpp"

namespace sw::tiled {

/// A layer whose cells are still text in its document.
struct PendingCells {
    /// A whole layer, or one chunk of it.
    struct Piece {
        Rect area;
        std::string_view text;
        int line = 0;
        CellEncoding encoding = CellEncoding::csv;
    };

    Layer* layer = nullptr;
    std::vector<Piece> pieces;
    std::int64_t cells = 0;  ///< How many it takes room for while it is decoded.
};

/// Makes `layer` a tile layer with no cells yet. It must not move until they are decoded.
[[nodiscard]] PendingCells read_tile_layer(Element element, Point map_size, Layer& layer);

/// Fills the layers in. One that is damaged stays empty, and is an error in the findings.
void decode_cells(const std::vector<PendingCells>& layers, const Document& document);

}  // namespace sw::tiled
