#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scrollwork/core/error.hpp"
#include "scrollwork/image/image.hpp"
#include "scrollwork/level/object.hpp"

namespace sw {

/// An image that a level refers to, or holds.
struct ImageLink {
    std::string source;          ///< As written.
    std::filesystem::path file;  ///< Where that leads; empty if the image is embedded or missing.
    std::string embedded;        ///< The bytes of an image file held in the level itself.
    std::optional<Color> color_key;
    Point size;   ///< The real one, whatever the level states; zero if there is no image.
    Place place;  ///< Of the link.
    Extras extras;
    std::optional<Problem> fault;  ///< Why the image could not be read.
    /// What the editor has painted and not yet saved, which counts in place of the file.
    std::shared_ptr<const Image> painted;

    [[nodiscard]] bool empty() const { return size.x == 0 || size.y == 0; }
};

/// Decodes the image and applies its colour key. Errors name the link's place and the image.
[[nodiscard]] Image load_image(const ImageLink& link);

/// What a tileset says about one of its tiles.
struct Tile {
    struct Frame {
        std::uint32_t tile_id = 0;
        int duration_ms = 0;
    };

    std::string class_name;
    ImageLink image;               ///< In a collection of images.
    Rect area;                     ///< The part of `image` that it shows.
    std::vector<Frame> animation;  ///< A stale frame may name a tile that has no picture.
    std::vector<Object> shapes;    ///< For collision, from the picture's top left corner.
    double probability = 1;
    Properties properties;
    int line = 0;
    int order = 0;  ///< Tiled lists and saves tiles in this order.
    Extras extras;
};

/// Where a tile's pixels are.
struct TilePicture {
    const ImageLink* image = nullptr;  ///< Null if there is no such tile, or it has no picture.
    Rect area;
};

/// One image cut into tiles, or a collection of images.
struct Tileset {
    std::string name;
    std::string class_name;
    std::uint32_t first_gid = 1;
    Point tile_size;
    int margin = 0;
    int spacing = 0;
    Point offset;                       ///< Added where its tiles are drawn.
    std::optional<Vec2> object_anchor;  ///< From (0, 0), top left, to (1, 1); else the grid's own.
    bool drawn_at_grid_size = false;    ///< Tiled's `tilerendersize="grid"`.
    bool keeps_aspect = false;          ///< Tiled's `fillmode="preserve-aspect-fit"`.
    ImageLink image;                    ///< Empty in a collection.
    std::map<std::uint32_t, Tile> tiles;  ///< By id; only those of which something is said.
    Properties properties;
    Place place;
    Extras extras;
    std::string source;  ///< The link to its own file, as written; empty if it is in the level's.
    std::filesystem::path file;    ///< Where that leads; empty if it is built into Tiled.
    std::optional<Problem> fault;  ///< Why that file could not be read. Then it has no tiles.
    bool from_template = false;    ///< The level does not list it; only a template links to it.
    Extras link_extras;            ///< Of the level's link to its file.

    /// How many columns and rows `image` really holds.
    [[nodiscard]] Point sheet_size() const;
    [[nodiscard]] TilePicture picture(std::uint32_t tile_id) const;
    /// Null if nothing is said of that tile.
    [[nodiscard]] const Tile* find(std::uint32_t tile_id) const;
};

}  // namespace sw
