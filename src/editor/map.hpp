// Making a level, and changing the whole of one.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "editor/document.hpp"

namespace sw::editor {

struct NewLevel {
    std::filesystem::path file;  ///< It is JSON if this ends in .tmj or .json. Nothing is written.
    Grid grid{.size = {80, 45}};
    bool infinite = false;
};

/// With tile layers "background" and "collision", and an object layer "objects".
[[nodiscard]] Level new_level(const NewLevel& plan);

/// Makes a block of cells, which may reach beyond the map, the whole map. Tiles outside it are
/// dropped; objects and images move with the tiles, and ground that filled the map still does.
void resize_level(Document& document, Rect cells);
/// An infinite map that becomes finite is resized to hold its tiles.
void set_infinite(Document& document, bool infinite);
/// Changes its class, background, parallax origin, tile size or the like, in a step called `name`.
void change_map(Document& document, std::string_view name,
                const std::function<void(MapSettings&)>& change);

/// How an image is cut into tiles.
struct SheetCut {
    Point tile_size;  ///< Zero for the map's.
    int margin = 0;
    int spacing = 0;
    std::optional<Color> color_key;
};

/// Adds a tileset's file (TSX or JSON), or an image as a tileset inside the map. Gives its index in
/// `Level::tilesets`, which is the old one if the level has it already.
std::size_t add_tileset(Document& document, const std::filesystem::path& file,
                        const SheetCut& cut = {});
/// The same for one from another level.
std::size_t add_tileset(Document& document, Tileset tileset);

}  // namespace sw::editor
