#include <algorithm>
#include <utility>

#include "core/parallel.hpp"
#include "level/tiled/reader.hpp"
#include "level/tiled/writer.hpp"
#include "level/walk.hpp"

namespace sw::tiled {
namespace {

template <class Enum>
std::string_view word_for(Enum value, std::initializer_list<std::string_view> words) {
    return words.begin()[static_cast<std::size_t>(value)];
}

void write_look(const Writer& writer, Markup& out, const Layer& layer) {
    const LayerLook& look = layer.look;
    if (writer.json || !look.visible) out.flag("visible", look.visible);
    if (layer.locked) out.flag("locked", true);
    if (writer.json || look.opacity != 1) out.number("opacity", look.opacity);
    if (look.tint != Color{}) out.color("tintcolor", look.tint);
    // Without offsets, an image layer would be placed by its x and y.
    const auto is_stale = [&](std::string_view name) {
        const Extra* field = find_extra(layer.extras, name);
        return field && field->text != "0" && std::holds_alternative<ImageLayer>(layer.content);
    };
    if (look.offset != Vec2{} || is_stale("x") || is_stale("y")) {
        out.number("offsetx", look.offset.x);
        out.number("offsety", look.offset.y);
    }
    if (look.parallax.x != 1) out.number("parallaxx", look.parallax.x);
    if (look.parallax.y != 1) out.number("parallaxy", look.parallax.y);
    if (look.blend != BlendMode::normal) {
        out.text("mode", word_for(look.blend, {"normal", "add", "multiply", "screen"}));
    }
}

void write_area(const Writer& writer, Markup& out, const TileLayer* tiles) {
    const Rect area = tiles != nullptr ? written_area(*writer.level, *tiles) : Rect{};
    for (const auto& [name, value] : {std::pair{"x", area.x}, std::pair{"y", area.y}}) {
        if (!writer.json && value == 0) continue;
        out.whole(name, value);
        if (tiles == nullptr) out.unless_kept();
    }
    // In JSON, an infinite layer states the bounds of its chunks instead.
    if (tiles == nullptr || (writer.json && writer.level->infinite)) return;
    out.whole("width", area.width);
    out.whole("height", area.height);
}

void write_layers(Writer& writer, Markup& parent, const std::vector<Layer>& layers);

Extra write_layer(Writer& writer, const Layer& layer) {
    const auto* tiles = std::get_if<TileLayer>(&layer.content);
    const auto* things = std::get_if<ObjectLayer>(&layer.content);
    const auto* picture = std::get_if<ImageLayer>(&layer.content);
    const std::string_view kind =
        word_for(layer.content.index(),
                 {writer.json ? "tilelayer" : "layer", "objectgroup", "imagelayer", "group"});
    Markup out(writer, kind);
    if (writer.json) out.text("type", kind);
    if (things != nullptr) {
        out.color("color", things->color);
        if (writer.json || !things->sorted_by_y) {
            out.text("draworder", things->sorted_by_y ? "topdown" : "index");
        }
    }
    if (layer.id != 0) out.whole("id", layer.id);
    if (writer.json || !layer.name.empty()) out.text("name", layer.name);
    if (!layer.class_name.empty()) out.text("class", layer.class_name);
    write_area(writer, out, tiles);
    write_look(writer, out, layer);
    if (picture != nullptr) {
        if (picture->repeat_x) out.flag("repeatx", true);
        if (picture->repeat_y) out.flag("repeaty", true);
        write_image(writer, out, picture->image, layer.extras, true);
    }
    write_properties(writer, out, layer.properties);
    if (tiles != nullptr) {
        for (Extra& field : writer.cells.at(tiles)) out.add(std::move(field));
    } else if (things != nullptr) {
        write_objects(writer, out, things->objects);
    } else if (picture == nullptr) {
        write_layers(writer, out, std::get<GroupLayer>(layer.content).layers);
    }
    return out.finish(layer.extras);
}

void write_layers(Writer& writer, Markup& parent, const std::vector<Layer>& layers) {
    Extras written;
    for (const Layer& layer : layers) {
        if (!layer.borrowed) written.push_back(write_layer(writer, layer));
    }
    parent.list("layers", std::move(written));
}

/// Nearly all the time goes into the cells, so they are done first, on every core.
void encode_cells(Writer& writer, bool one_thread) {
    std::vector<FlatLayer> layers = flatten(*writer.level);
    std::erase_if(layers, [](const FlatLayer& flat) {
        return !std::holds_alternative<TileLayer>(flat.layer->content);
    });
    std::size_t chunks = 0;
    for (const FlatLayer& flat : layers) {
        const auto& tiles = std::get<TileLayer>(flat.layer->content);
        writer.cells[&tiles] = {};
        chunks += tiles.cells.chunks().size();
    }
    const auto encode = [&](std::size_t i) {
        const auto& tiles = std::get<TileLayer>(layers[i].layer->content);
        writer.cells.at(&tiles) =
            write_cells(writer, tiles, static_cast<int>(layers[i].groups.size()));
    };
    constexpr std::size_t chunks_worth_threads = 128;
    if (!one_thread && chunks >= chunks_worth_threads) return parallel_for(layers.size(), encode);
    for (std::size_t i = 0; i < layers.size(); ++i) encode(i);
}

/// The counters that a reader would work out for itself.
std::pair<int, int> least_next_ids(const Level& level) {
    std::pair next{1, 1};
    for_each_layer(level.layers, [&](const Layer& layer) {
        next.first = std::max(next.first, layer.id + 1);
        const auto* things = std::get_if<ObjectLayer>(&layer.content);
        if (things == nullptr) return;
        for (const Object& object : things->objects) {
            next.second = std::max(next.second, object.id + 1);
        }
    });
    return next;
}

void write_map_fields(const Writer& writer, Markup& map) {
    const Level& level = *writer.level;
    const Grid& grid = level.grid;
    const auto states = [&](std::string_view name, bool needed) {
        const auto& unstated = writer.style.unstated;
        return needed || std::find(unstated.begin(), unstated.end(), name) == unstated.end();
    };
    if (writer.converting) {
        map.text("version", "1.10");
        map.room_for("tiledversion");
    }
    if (writer.json) map.text("type", "map");
    if (!level.class_name.empty()) map.text("class", level.class_name);
    map.text("orientation", word_for(grid.orientation, {"orthogonal", "isometric", "staggered",
                                                        "hexagonal", "oblique"}));
    if (states("renderorder", grid.render_order != RenderOrder::right_down)) {
        map.text("renderorder",
                 word_for(grid.render_order, {"right-down", "right-up", "left-down", "left-up"}));
    }
    if (writer.converting && writer.json) {
        map.whole("compressionlevel", -1);
        map.unless_kept();
    } else if (writer.converting) {
        map.room_for("compressionlevel");
    }
    map.whole("width", grid.size.x);
    map.whole("height", grid.size.y);
    map.whole("tilewidth", grid.tile_size.x);
    map.whole("tileheight", grid.tile_size.y);
    if (states("infinite", level.infinite)) map.flag("infinite", level.infinite);
    const bool is_hexagonal = grid.orientation == Orientation::hexagonal;
    if (is_hexagonal || grid.hex_side != 0) map.whole("hexsidelength", grid.hex_side);
    if (is_hexagonal || grid.orientation == Orientation::staggered || grid.stagger_x ||
        grid.stagger_even) {
        map.text("staggeraxis", grid.stagger_x ? "x" : "y");
        map.text("staggerindex", grid.stagger_even ? "even" : "odd");
    }
    if (grid.skew.x != 0) map.whole("skewx", grid.skew.x);
    if (grid.skew.y != 0) map.whole("skewy", grid.skew.y);
    if (level.parallax_origin != Vec2{}) {
        map.number("parallaxoriginx", level.parallax_origin.x);
        map.number("parallaxoriginy", level.parallax_origin.y);
    }
    map.color("backgroundcolor", level.background);
    const auto [layer_id, object_id] = least_next_ids(level);
    if (states("nextlayerid", level.next_layer_id > layer_id)) {
        map.whole("nextlayerid", std::max(level.next_layer_id, layer_id));
    }
    if (states("nextobjectid", level.next_object_id > object_id)) {
        map.whole("nextobjectid", std::max(level.next_object_id, object_id));
    }
}

}  // namespace

std::string write_map(const Level& level, const std::filesystem::path& file, bool json,
                      SaveSettings settings) {
    const bool converting =
        level.style == nullptr ||
        level.format != (json ? LevelFormat::tiled_json : LevelFormat::tiled_xml);
    Writer writer{{json, converting ? usual_style(json) : *level.style, {file, level.file}},
                  &level,
                  converting};
    if (converting && level.style) writer.style.crlf = level.style->crlf;
    if (settings.states_defaults && writer.links.moved()) {
        const std::filesystem::path project = find_project(level.file);
        writer.states_defaults = !project.empty() && project != find_project(file);
    }
    if (writer.style.rows_on_lines) {
        writer.items_in_row = level.infinite ? chunk_size_of(level, {16, 16}).x : level.grid.size.x;
    }
    for (const ObjectTemplate& base : level.templates) {
        writer.template_links.push_back(writer.links.link(base.source, base.file));
    }
    encode_cells(writer, settings.one_thread);

    Markup map(writer, "map");
    write_map_fields(writer, map);
    map.room_for("editorsettings");
    write_properties(writer, map, level.properties);
    write_tilesets(writer, map);
    write_layers(writer, map, level.layers);
    return print(map.finish(level.extras), writer);
}

}  // namespace sw::tiled
