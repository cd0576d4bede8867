#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scrollwork/level/object.hpp"
#include "scrollwork/level/tile_plane.hpp"
#include "scrollwork/level/tileset.hpp"

namespace sw {

struct Layer;

/// How a file holds a layer's cells. The last three are compressed, and then in base64.
enum class CellEncoding { elements, csv, base64, zlib, gzip, zstd };

/// A grid of tiles.
struct TileLayer {
    TilePlane cells;
    Rect area;  ///< As the file states it. On an infinite map, tiles may lie outside it.
    CellEncoding encoding = CellEncoding::csv;
    Point stored_chunk_size{16, 16};  ///< Of the pieces in which an infinite map's file holds it.
};

/// Things that are placed freely.
struct ObjectLayer {
    std::vector<Object> objects;
    bool sorted_by_y = true;  ///< Otherwise they are drawn in the order listed.
    std::optional<Color> color;
};

/// One picture.
struct ImageLayer {
    ImageLink image;
    bool repeat_x = false;
    bool repeat_y = false;
};

/// Layers that share its look, properties and roles.
struct GroupLayer {
    std::vector<Layer> layers;
};

/// The settings that a group passes down to its layers.
struct LayerLook {
    bool visible = true;
    double opacity = 1;
    Color tint;
    Vec2 offset;
    Vec2 parallax{1, 1};
    BlendMode blend = BlendMode::normal;
};

/// One layer of a level, of any kind.
struct Layer {
    int id = 0;
    std::string name;
    std::string class_name;
    LayerLook look;  ///< Its own; see `flatten`.
    bool locked = false;
    Properties properties;
    std::variant<TileLayer, ObjectLayer, ImageLayer, GroupLayer> content;
    int line = 0;
    Extras extras;
    bool borrowed = false;  ///< From `Level::geometry_file`: it has no ids, and is not to be saved.
};

}  // namespace sw
