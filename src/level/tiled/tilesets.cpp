#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/source_text.hpp"
#include "level/tiled/reader.hpp"

namespace sw::tiled {
namespace {

int pixels(Element element, std::string_view name, int least = 0) {
    return element.integer(name, least, limits::tile_pixels).value_or(0);
}

std::uint32_t frame_tile(double id) {
    return id >= 0 && id < Cell::gid_mask ? static_cast<std::uint32_t>(id) : Cell::gid_mask;
}

std::vector<Tile::Frame> read_animation(Element tile) {
    std::vector<Tile::Frame> frames;
    const std::optional<Element> animation = tile.child("animation");
    if (!animation) return frames;
    for (const Element frame :
         tile.is_json() ? animation->children() : animation->each("frame", {})) {
        frames.push_back({frame_tile(frame.number("tileid").value_or(0)), frame.id("duration")});
    }
    return frames;
}

/// Tiled also plays animations that are written as properties, as The Mana World's were.
std::vector<Tile::Frame> animation_in(const Properties& properties) {
    constexpr std::size_t most_frames = 256;
    std::vector<Tile::Frame> frames;
    while (!properties.empty() && frames.size() < most_frames) {
        const std::string number = std::to_string(frames.size());
        const Property* tile = find_property(properties, "animation-frame" + number);
        const Property* delay = find_property(properties, "animation-delay" + number);
        if (tile == nullptr || delay == nullptr) break;
        frames.push_back({frame_tile(tile->number().value_or(0)),
                          std::max(0, floor_to_int(delay->number().value_or(0) * 10))});
    }
    return frames;
}

/// Null, with a warning, if the id cannot be a tile's. Old JSON has the id as the member's name.
Tile* tile_for(Tileset& tileset, Element element) {
    const bool by_name = element.is_json() && !element.node().name.empty();
    const std::int64_t id =
        by_name ? parse_integer(element.node().name).value_or(-1) : element.whole("id").value_or(0);
    if (id < 0 || id >= Cell::gid_mask) {
        element.put_back();
        element.warn(
            fmt::format("a tile is ignored: its id must be from 0 to {}", Cell::gid_mask - 1));
        return nullptr;
    }
    const auto [entry, is_new] = tileset.tiles.try_emplace(static_cast<std::uint32_t>(id));
    if (is_new) {
        entry->second.order = static_cast<int>(tileset.tiles.size()) - 1;
        entry->second.line = element.node().line;
    }
    return &entry->second;
}

/// A tile may be listed twice, so what is not stated here is left as it is.
void read_tile(Reader& reader, Element element, Tile& tile) {
    if (std::string name = read_class(element); !name.empty()) tile.class_name = std::move(name);
    tile.probability = element.number("probability").value_or(tile.probability);
    if (Properties own = read_properties(element); !own.empty()) tile.properties = std::move(own);
    if (ImageLink image = read_image(reader, element); !image.empty() || image.fault) {
        const Rect whole{0, 0, image.size.x, image.size.y};
        const Rect part{pixels(element, "x", -limits::tile_pixels),
                        pixels(element, "y", -limits::tile_pixels), pixels(element, "width"),
                        pixels(element, "height")};
        tile.area = part.empty() ? whole : image.empty() ? part : intersection(part, whole);
        tile.image = std::move(image);
    }
    if (const std::optional<Element> group = element.child("objectgroup")) {
        tile.shapes.clear();
        const std::vector<Element> shapes = group->each("object", "objects");
        count_objects(reader, element, shapes.size());
        for (const Element shape : shapes) tile.shapes.push_back(read_tile_shape(reader, shape));
        // Before 1.1 this group could have properties, which Tiled now moves to the tile.
        const std::size_t own_count = tile.properties.size();
        inherit(reader, tile.properties, read_properties(*group));
        for (std::size_t i = own_count; i < tile.properties.size(); ++i) {
            tile.properties[i].inherited = false;
        }
    }
    if (auto frames = read_animation(element); !frames.empty()) tile.animation = std::move(frames);
    if (tile.animation.empty()) tile.animation = animation_in(tile.properties);
    tile.extras = element.extras();
}

/// Before Tiled 1.2, JSON listed the tiles' properties apart from the tiles.
void read_old_tile_properties(Element element, Tileset& tileset) {
    std::map<std::string_view, Element> types;
    for (const Element entry : element.each({}, "tilepropertytypes")) {
        types.emplace(entry.node().name, entry);
    }
    for (const Element entry : element.each({}, "tileproperties")) {
        Tile* tile = tile_for(tileset, entry);
        if (tile == nullptr) continue;
        const auto found = types.find(entry.node().name);
        tile->properties = read_named_values(
            entry, found == types.end() ? std::nullopt : std::optional(found->second));
    }
}

std::optional<Vec2> read_anchor(Element element) {
    const int index = element.choice<int>(
        "objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                            "bottomleft", "bottom", "bottomright"});
    if (index == 0) return std::nullopt;
    return to_vec({(index - 1) % 3, (index - 1) / 3}) / 2;
}

Tileset read_tileset(Reader& reader, Element element) {
    Tileset tileset;
    tileset.place = element.place();
    tileset.name = element.text("name");
    tileset.class_name = element.text("class");
    tileset.tile_size = {pixels(element, "tilewidth"), pixels(element, "tileheight")};
    tileset.margin = pixels(element, "margin", -limits::tile_pixels);
    tileset.spacing = pixels(element, "spacing", -limits::tile_pixels);
    if (tileset.margin < 0 || tileset.spacing < 0) {
        element.warn(fmt::format("tileset {} has a negative margin or spacing, which is taken as 0",
                                 in_quotes(tileset.name)));
        tileset.margin = std::max(tileset.margin, 0);
        tileset.spacing = std::max(tileset.spacing, 0);
    }
    if (const std::optional<Element> offset = element.child("tileoffset")) {
        tileset.offset = {pixels(*offset, "x", -limits::tile_pixels),
                          pixels(*offset, "y", -limits::tile_pixels)};
    }
    tileset.object_anchor = read_anchor(element);
    tileset.drawn_at_grid_size = element.choice<bool>("tilerendersize", {"tile", "grid"});
    tileset.keeps_aspect = element.choice<bool>("fillmode", {"stretch", "preserve-aspect-fit"});
    tileset.image = read_image(reader, element);
    if (!tileset.image.empty() && (tileset.tile_size.x == 0 || tileset.tile_size.y == 0)) {
        element.fail(
            fmt::format("tileset {} needs a tilewidth and a tileheight to cut its image by, as "
                        "whole numbers above 0, not {} and {}",
                        in_quotes(tileset.name), in_quotes(element.text("tilewidth")),
                        in_quotes(element.text("tileheight"))));
    }
    tileset.properties = read_properties(element);
    const std::vector<Element> entries = element.each("tile", "tiles");
    count_objects(reader, element, entries.size() + element.each({}, "tileproperties").size());
    for (const Element entry : entries) {
        if (Tile* tile = tile_for(tileset, entry)) read_tile(reader, entry, *tile);
    }
    read_old_tile_properties(element, tileset);
    tileset.extras = element.extras();
    return tileset;
}

}  // namespace

Tileset read_linked_tileset(Reader& reader, const Place& from, std::string_view link) {
    const std::filesystem::path file = resolve_link(from, link);
    Tileset tileset{.name = std::string(link), .place = from};
    try {
        if (file.empty()) throw Error("it is built into Tiled, so its tiles are not drawn");
        const Document document(file, read_source_text(file), reader.allowance, reader.findings);
        tileset = read_tileset(reader, root_of(document, "tileset"));
    } catch (const Error& error) {
        tileset.fault = link_fault(from, "tileset", link, error);
    }
    tileset.source = link;
    tileset.file = file;
    return tileset;
}

Tileset read_map_tileset(Reader& reader, Element element) {
    const std::optional<int> first_gid = element.integer("firstgid", 1, Cell::gid_mask);
    if (!first_gid) element.fail("the tileset has no firstgid, the number of its first tile");
    count_link(reader, element.place());
    const std::string_view link = element.text("source");
    Tileset tileset = link.empty() ? read_tileset(reader, element)
                                   : read_linked_tileset(reader, element.place(), link);
    tileset.first_gid = *first_gid;
    if (!link.empty()) tileset.link_extras = element.extras();
    return tileset;
}

}  // namespace sw::tiled
