#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/core/error.hpp"
#include "scrollwork/level/grid.hpp"
#include "scrollwork/level/layer.hpp"
#include "scrollwork/level/role.hpp"
#include "scrollwork/level/tileset.hpp"

namespace sw {

namespace svg {
class Document;
}
namespace tiled {
struct FileStyle;
}

enum class LevelFormat { tiled_xml, tiled_json, svg };

/// An object in a file of its own, from which others take what they do not state.
struct ObjectTemplate {
    std::string source;  ///< The first link to it, as written.
    std::filesystem::path file;
    Object object;  ///< Its cell is numbered as the level's are, if an instance shows it.
    std::optional<Problem> fault;  ///< Why the file could not be read.
};

/// A level as plain data, whatever format it came from.
struct Level {
    std::filesystem::path file;
    std::string class_name;
    Grid grid;
    bool infinite = false;
    std::optional<Color> background;
    Vec2 parallax_origin;
    std::vector<Tileset> tilesets;  ///< By rising `first_gid`.
    std::vector<Layer> layers;      ///< From the back to the front.
    Properties properties;
    std::vector<Problem> warnings;  ///< What is amiss but does not stop it from loading.
    Extras extras;
    LevelFormat format = LevelFormat::tiled_xml;
    std::vector<ObjectTemplate> templates;
    int next_layer_id = 1;                ///< Above every layer's id.
    int next_object_id = 1;               ///< Above the id of every object on a layer.
    std::optional<Vec2> page_size;        ///< Of an SVG level, whose grid only approximates it.
    std::filesystem::path geometry_file;  ///< The SVG that a map's property `geometry` names.
    /// The Tiled project, and its file of object types, if the level may have defaults from them.
    std::vector<std::filesystem::path> class_files;
    std::shared_ptr<const svg::Document> drawing;   ///< Internal: what an XPath runs on.
    std::shared_ptr<const tiled::FileStyle> style;  ///< Internal: line endings and the like.
};

/// How `load_level` reads a file.
struct LoadSettings {
    bool flip_y = false;  ///< For SVG levels only: y counts up from the bottom of the page.
    std::vector<RoleName> role_names;  ///< A game's own, so that inner SVG groups can use them.
};

/// Reads a level and the tilesets and templates that it links to. The format is recognised by
/// content. Images are found and measured, but not decoded.
[[nodiscard]] Level load_level(const std::filesystem::path& file,
                               const LoadSettings& settings = {});

/// Writes a level as Tiled would, replacing `file` in one step, with links that lead from there.
/// The extension decides the format: .tmx, or .tmj and .json, gzipped if .gz follows. With any
/// other, the level's own file keeps its format and a new one is TMX. Linked tilesets, templates
/// and images are not written. Throws if it cannot, leaving the old file.
void save_level(const Level& level, const std::filesystem::path& file);

/// The level's own file, and each tileset, template, image, drawing and project that it read.
[[nodiscard]] std::vector<std::filesystem::path> level_files(const Level& level);

/// All that is wrong with a level.
struct LevelReport {
    std::vector<Problem> errors;
    std::vector<Problem> warnings;
    Level level;  ///< As much of it as could be read.
};

/// Loads a level and decodes its images, going on after an error where it can. It is stricter than
/// `load_level` in one way: a tileset that cannot be read is an error even if no tile needs it.
[[nodiscard]] LevelReport check_level(const std::filesystem::path& file);

/// A layer that is not a group, with what it inherits worked out.
struct FlatLayer {
    const Layer* layer = nullptr;
    LayerLook look;
    std::vector<const Layer*> groups;  ///< Those around it, outermost first.

    /// The layer's own property, or else that of the nearest group that has it.
    [[nodiscard]] const Property* property(std::string_view name) const;
    /// That property as true or false; `otherwise` if it is absent or is neither.
    [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const;
};

/// Every layer but the groups, from the back to the front.
[[nodiscard]] std::vector<FlatLayer> flatten(const Level& level);

/// The number of the first of `layers` that has that name, in any letter case.
[[nodiscard]] std::optional<int> find_layer(std::span<const FlatLayer> layers,
                                            std::string_view name);

/// A true or false property named for the role decides; else a name or class that is the role's
/// gives it; else the groups around the layer are asked, innermost first. Letter case is ignored.
[[nodiscard]] bool has_role(const FlatLayer& layer, Role role,
                            std::span<const RoleName> more_names = {});

/// A tile, as its tileset and its id there.
struct TileId {
    const Tileset* tileset = nullptr;  ///< Null for gid 0, and below the first tileset.
    std::uint32_t id = 0;
};

[[nodiscard]] TileId find_tile(const Level& level, std::uint32_t gid);

/// The part of the world that the level covers, as Tiled frames it when it exports a picture.
[[nodiscard]] Box level_bounds(const Level& level);

/// What a camera should stay in: the same, but not widened by the offsets of backgrounds.
[[nodiscard]] Box play_area(const Level& level);

}  // namespace sw
