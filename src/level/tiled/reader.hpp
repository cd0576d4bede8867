// The parts of the reader of Tiled's maps, tilesets, templates and projects.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/level/level.hpp"

#include "level/tiled/cells.hpp"
#include "level/tiled/element.hpp"

namespace sw::tiled {

/// A template's link to the tileset of its tile. It is followed when an instance shows that tile.
struct TemplateTileset {
    std::uint32_t first_gid = 1;
    std::string source;
    Place place;
};

/// One level while it is being read.
struct Reader {
    Findings& findings;
    Level level;
    Allowance allowance;
    std::vector<PendingCells> pending_cells;
    std::map<std::filesystem::path, Point> image_sizes;
    std::map<std::filesystem::path, std::size_t> template_indices;
    std::map<std::size_t, TemplateTileset> unfollowed;  ///< By the template's index.
    std::int64_t next_template_gid = 1;  ///< Above the cell of every template followed so far.
};

/// Throws at what stops it; other errors go to `findings`.
[[nodiscard]] Level read_map(const std::filesystem::path& file, SourceText text,
                             Findings& findings);

// links.cpp

/// Where a link leads; empty for what is built into Tiled.
[[nodiscard]] std::filesystem::path resolve_link(const Place& from, std::string_view link);
/// Throws at the limit.
void count_link(Reader& reader, const Place& from);
/// Throws unless the document is a `kind`: "map", "tileset" or "template".
[[nodiscard]] Element root_of(const Document& document, std::string_view kind);
/// What went wrong beyond a link to a `kind` of file, told from the link's place.
[[nodiscard]] Problem link_fault(const Place& from, std::string_view kind, std::string_view link,
                                 const Error& error);
/// The image of a tileset, a tile or an image layer, measured.
[[nodiscard]] ImageLink read_image(Reader& reader, Element owner, bool may_stream = false);

// properties.cpp

/// In the order of `PropertyType`.
inline constexpr std::array<std::string_view, 9> property_type_names{
    "string", "int", "float", "bool", "color", "file", "object", "class", "list"};

[[nodiscard]] Properties read_properties(Element owner);
/// As JSON had them before Tiled 1.2: values by name, and their types by name.
[[nodiscard]] Properties read_named_values(Element values, const std::optional<Element>& types);
/// One property, list item or class member, whose value is in the field `value_name`.
[[nodiscard]] Property read_property(Element element, std::string_view value_name = "value");
/// `class`, which Tiled calls `type` on tiles and objects in all versions but 1.9.
[[nodiscard]] std::string read_class(Element element);
/// Counts memory that grows with the product of two things in the files. Throws at the limit.
void charge_copy(Reader& reader, std::size_t bytes);
/// Adds those of `others` whose names are not among `properties`, marked as inherited.
void inherit(Reader& reader, Properties& properties, const Properties& others);

// tilesets.cpp

/// A map's tileset, or its link to one.
[[nodiscard]] Tileset read_map_tileset(Reader& reader, Element element);
/// One that cannot be read has a `fault`.
[[nodiscard]] Tileset read_linked_tileset(Reader& reader, const Place& from, std::string_view link);

// objects.cpp

/// Counts objects, or tiles' entries, before they are read. Throws at the limit.
void count_objects(Reader& reader, Element parent, std::size_t count);
/// An object on a layer, with what it inherits from its template and its tile.
[[nodiscard]] Object read_placed_object(Reader& reader, Element element);
/// One of a tile's collision shapes.
[[nodiscard]] Object read_tile_shape(Reader& reader, Element element);

// layers.cpp

/// The layers of a map or a group. They must not move before the pending cells are decoded.
void read_layers(Reader& reader, Element parent, std::vector<Layer>& layers);
/// Call it when all that is known has been read.
void warn_of_unknown_elements(Element element);

// project.cpp

/// The first by name in the level's folder, or else in the nearest folder above that has any.
[[nodiscard]] std::filesystem::path find_project(const std::filesystem::path& level);
/// Fills in the defaults of the classes in the nearest `.tiled-project`, if there is one.
void apply_project(Reader& reader);

}  // namespace sw::tiled
