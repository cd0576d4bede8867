#include <algorithm>
#include <array>
#include <memory>
#include <unordered_set>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/tiled/reader.hpp"
#include "level/tiled/style.hpp"
#include "level/walk.hpp"

namespace sw::tiled {
namespace {

Orientation read_orientation(Element map) {
    static constexpr std::array<std::string_view, 5> names{"orthogonal", "isometric", "staggered",
                                                           "hexagonal", "oblique"};
    const std::string_view name = map.text("orientation");
    const auto* known = std::find(names.begin(), names.end(), name);
    if (known != names.end()) return static_cast<Orientation>(known - names.begin());
    map.field("orientation")
        .value_or(map)
        .fail(fmt::format("the map has the unknown orientation {}; use one of {}", in_quotes(name),
                          fmt::join(names, ", ")));
}

Grid read_grid(Element map, bool infinite) {
    const auto required = [&](std::string_view name, int least, int most) {
        const std::optional<int> value = map.integer(name, least, most);
        if (!value && least > 0)
            map.fail(fmt::format("the map needs a whole number as its {}", name));
        return value.value_or(0);
    };
    constexpr int most = limits::tile_pixels;
    const int least_side = infinite ? 0 : 1;
    Grid grid;
    grid.orientation = read_orientation(map);
    grid.size = {required("width", least_side, limits::side_cells),
                 required("height", least_side, limits::side_cells)};
    grid.tile_size = {required("tilewidth", 1, most), required("tileheight", 1, most)};
    grid.render_order =
        map.choice<RenderOrder>("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    grid.stagger_x = map.choice<bool>("staggeraxis", {"y", "x"});
    grid.stagger_even = map.choice<bool>("staggerindex", {"odd", "even"});
    grid.hex_side = required("hexsidelength", -most, most);
    grid.skew = {required("skewx", -most, most), required("skewy", -most, most)};
    if (grid.orientation == Orientation::oblique &&
        std::int64_t{grid.skew.x} * grid.skew.y ==
            std::int64_t{grid.tile_size.x} * grid.tile_size.y) {
        map.fail("skewx and skewy flatten the map into a line; change one of them");
    }
    return grid;
}

void read_tilesets(Reader& reader, Element map) {
    std::vector<Tileset> listed;
    for (const Element entry : map.each("tileset", "tilesets")) {
        listed.push_back(read_map_tileset(reader, entry));
    }
    // Of two that start at one number, the later has the tiles, as in Tiled.
    std::multimap<std::uint32_t, Tileset*> by_first_gid;
    for (Tileset& tileset : listed) by_first_gid.emplace(tileset.first_gid, &tileset);
    std::vector<Tileset>& sorted = reader.level.tilesets;
    for (const auto& [first_gid, tileset] : by_first_gid) {
        if (!sorted.empty() && sorted.back().first_gid == first_gid) {
            map.warn(fmt::format("tileset {} is never used: {} has the same firstgid, {}",
                                 in_quotes(sorted.back().name), in_quotes(tileset->name),
                                 first_gid));
        }
        sorted.push_back(std::move(*tileset));
    }
}

/// Hand-merged and old maps have stale counters, or none.
void settle_ids(Reader& reader) {
    Level& level = reader.level;
    std::unordered_set<int> object_ids;
    for_each_layer(level.layers, [&](const Layer& layer) {
        level.next_layer_id = std::max(level.next_layer_id, layer.id + 1);
        const auto* content = std::get_if<ObjectLayer>(&layer.content);
        if (content == nullptr) return;
        for (const Object& object : content->objects) {
            level.next_object_id = std::max(level.next_object_id, object.id + 1);
            if (object.id == 0 || object_ids.insert(object.id).second) continue;
            reader.findings.warn({{level.file, object.line},
                                  fmt::format("more than one object has the id {}", object.id)});
        }
    });
}

}  // namespace

Level read_map(const std::filesystem::path& file, SourceText text, Findings& findings) {
    Reader reader{findings};
    FileStyle style = style_of_text(text);
    const Document document(file, std::move(text), reader.allowance, findings);
    const Element map = root_of(document, "map");
    Level& level = reader.level;
    level.file = file;
    add_dialect(style, map.node());
    level.style = std::make_shared<const FileStyle>(std::move(style));
    level.format = document.is_json() ? LevelFormat::tiled_json : LevelFormat::tiled_xml;
    level.class_name = map.text("class");
    level.infinite = map.flag("infinite").value_or(false);
    level.grid = read_grid(map, level.infinite);
    level.background = map.color("backgroundcolor");
    level.parallax_origin = map.pair("parallaxoriginx", "parallaxoriginy");
    level.next_layer_id = std::max(map.id("nextlayerid"), 1);
    level.next_object_id = std::max(map.id("nextobjectid"), 1);
    level.properties = read_properties(map);
    read_tilesets(reader, map);
    read_layers(reader, map, level.layers);
    warn_of_unknown_elements(map);
    level.extras = map.extras();

    decode_cells(reader.pending_cells, document);
    settle_ids(reader);
    apply_project(reader);
    return std::move(level);
}

}  // namespace sw::tiled
