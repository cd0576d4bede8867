// Painting and erasing the ground of a terrain layer, be it an image or tiles.
#pragma once

#include "editor/document.hpp"

namespace sw::editor {

struct GroundBrush {
    double radius = 16;
    bool erases = false;
    Color color = Color::rgb(0x8b5a2b);  ///< On an image.
    const Image* texture = nullptr;  ///< In place of the colour, repeated from the image's corner.
    Cell tile;                       ///< On tiles.
};

/// Whether it is an image or tile layer with the role `terrain`.
[[nodiscard]] bool is_ground(const LiveLevel& live, LayerId layer);

/// Covers the pixels or cells whose middles are within the radius of the line between two points,
/// which are in the layer's pixels. A PNG is painted in place, and any other image as a new PNG.
void paint_ground(Document& document, LayerId layer, const GroundBrush& brush, Vec2 from, Vec2 to);

}  // namespace sw::editor
