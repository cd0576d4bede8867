// The parts of the writer of Tiled's maps. Fields come in Tiled's order, and are left out where
// Tiled leaves them out: XML has only what is not usual, and JSON has most things always.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "scrollwork/level/level.hpp"

#include "level/save.hpp"
#include "level/tiled/markup.hpp"

namespace sw::tiled {

/// One level while it is being written.
struct Writer : Target {
    const Level* level = nullptr;
    bool converting = false;       ///< The level was not read from this syntax.
    bool states_defaults = false;  ///< It leaves the project that gives its classes' defaults.
    std::vector<std::string> template_links;
    std::map<const TileLayer*, Extras> cells;  ///< The fields that hold each layer's cells.

    /// Whether a thing has yet to be given what Tiled would say of it besides.
    [[nodiscard]] bool is_new(int line) const { return converting || line == 0; }
};

/// The level must hold nothing that only SVG can, outside its borrowed layers.
[[nodiscard]] std::string write_map(const Level& level, const std::filesystem::path& file,
                                    bool json, SaveSettings settings);

// write_cells.cpp

/// The size of an infinite map's chunks in its file, if its editor settings choose one.
[[nodiscard]] Point chunk_size_of(const Level& level, Point otherwise);
/// The cells of a finite layer that are written; on an infinite map, the area that it states.
[[nodiscard]] Rect written_area(const Level& level, const TileLayer& layer);
/// The fields that hold the cells of a layer that is inside `groups` groups.
[[nodiscard]] Extras write_cells(const Writer& writer, const TileLayer& layer, int groups);

// write_properties.cpp

/// Adds those that are not inherited. `passed_down` are those that the owner will inherit anyway.
void write_properties(const Writer& writer, Markup& owner, const Properties& properties,
                      std::initializer_list<const Properties*> passed_down = {});

// write_objects.cpp

/// Whether the map states the object's tile, rather than leave it to a template.
[[nodiscard]] bool states_its_cell(const Level& level, const Object& object);
/// Adds the objects of a layer, or the collision shapes of a tile.
void write_objects(const Writer& writer, Markup& group, const std::vector<Object>& objects);

// write_tilesets.cpp

/// Adds the image of a tileset, a tile or a layer, if it has one. `stated` are the owner's extras.
void write_image(const Writer& writer, Markup& owner, const ImageLink& image, const Extras& stated,
                 bool is_layer = false);
/// Adds the map's tilesets, or its links to them.
void write_tilesets(const Writer& writer, Markup& map);

}  // namespace sw::tiled
