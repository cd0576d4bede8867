#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/base64.hpp"
#include "core/text.hpp"
#include "level/tiled/writer.hpp"
#include "level/walk.hpp"

namespace sw::tiled {
namespace {

bool names_an_image(const ImageLink& image) {
    return !image.source.empty() || !image.file.empty() || !image.embedded.empty();
}

std::string_view embedded_format(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return "png";
    if (bytes.starts_with("\xff\xd8")) return "jpg";
    if (bytes.starts_with("GIF")) return "gif";
    return bytes.starts_with("BM") ? "bmp" : "tga";
}

/// A tileset keeps the size that it stated, by which Tiled notices that its sheet has changed.
void write_image_size(const Writer& writer, Markup& out, const ImageLink& image,
                      const Extras& of_owner, bool is_layer) {
    for (const bool across : {true, false}) {
        const char* const in_xml = across ? "width" : "height";
        const char* const in_json = across ? "imagewidth" : "imageheight";
        const Extra* stated = find_extra(image.extras, in_xml);
        if (stated == nullptr) stated = find_extra(of_owner, in_json);
        const bool is_new = writer.is_new(image.place.line);
        const bool is_measured = !image.empty() && (is_layer || stated == nullptr);
        if (is_measured && (is_new || stated != nullptr)) {
            out.whole(writer.json ? in_json : in_xml, across ? image.size.x : image.size.y);
        } else if (is_new && stated != nullptr) {
            out.whole(writer.json ? in_json : in_xml, parse_integer(stated->text).value_or(0));
        }
    }
}

Extra write_tile_shapes(const Writer& writer, const Tile& tile) {
    Markup out(writer, "objectgroup");
    if (writer.converting || find_extra(tile.extras, "objectgroup") == nullptr) {
        if (writer.json) {
            out.text("name", "");
            out.text("type", "objectgroup");
            out.whole("opacity", 1);
            out.flag("visible", true);
            out.whole("x", 0);
            out.whole("y", 0);
        }
        if (writer.is_new(tile.line)) out.text("draworder", "index");
    }
    write_objects(writer, out, tile.shapes);
    return out.finish();
}

Extra write_animation(const Writer& writer, const Tile& tile) {
    Extra animation{writer.json ? Extra::Kind::array : Extra::Kind::element, "animation"};
    for (const Tile::Frame& frame : tile.animation) {
        Markup out(writer, "frame");
        out.whole("tileid", frame.tile_id);
        out.whole("duration", frame.duration_ms);
        animation.children.push_back(out.finish());
    }
    return animation;
}

Extra write_tile(const Writer& writer, std::uint32_t id, const Tile& tile) {
    Markup out(writer, "tile");
    out.whole("id", id);
    if (!tile.class_name.empty()) out.text(writer.style.class_word, tile.class_name);
    if (!tile.area.empty() && tile.area != Rect{0, 0, tile.image.size.x, tile.image.size.y}) {
        out.whole("x", tile.area.x);
        out.whole("y", tile.area.y);
        out.whole("width", tile.area.width);
        out.whole("height", tile.area.height);
    }
    if (tile.probability != 1) out.number("probability", tile.probability);
    write_properties(writer, out, tile.properties);
    write_image(writer, out, tile.image, tile.extras);
    if (!tile.shapes.empty() || find_extra(tile.extras, "objectgroup") != nullptr) {
        out.add(write_tile_shapes(writer, tile));
    }
    if (!tile.animation.empty()) out.add(write_animation(writer, tile));
    return out.finish(tile.extras);
}

void write_tiles(const Writer& writer, Markup& out, const Tileset& tileset) {
    // Those added since it was read have no place in the order yet, and go last.
    std::vector<std::pair<int, std::uint32_t>> order;
    for (const auto& [id, tile] : tileset.tiles) {
        const bool is_added = tile.line == 0 && tile.order == 0 && tileset.place.line != 0;
        order.emplace_back(is_added ? std::numeric_limits<int>::max() : tile.order, id);
    }
    std::sort(order.begin(), order.end());
    Extras tiles;
    for (const auto& [rank, id] : order) tiles.push_back(write_tile(writer, id, *tileset.find(id)));
    if (!tiles.empty()) out.list("tiles", std::move(tiles));
}

std::string_view anchor_word(Vec2 anchor) {
    constexpr std::array words{"topleft", "top",        "topright", "left",       "center",
                               "right",   "bottomleft", "bottom",   "bottomright"};
    const auto third = [](double share) { return std::clamp(floor_to_int(share * 2 + 0.5), 0, 2); };
    return words[third(anchor.y) * 3 + third(anchor.x)];
}

Extra write_tileset(const Writer& writer, const Tileset& tileset) {
    Markup out(writer, "tileset");
    out.whole("firstgid", tileset.first_gid);
    if (!tileset.source.empty() || !tileset.file.empty()) {
        out.text("source", writer.links.link(tileset.source, tileset.file));
        return out.finish(tileset.link_extras);
    }
    out.text("name", tileset.name);
    if (!tileset.class_name.empty()) out.text("class", tileset.class_name);
    out.whole("tilewidth", tileset.tile_size.x);
    out.whole("tileheight", tileset.tile_size.y);
    if (writer.json || tileset.spacing != 0) out.whole("spacing", tileset.spacing);
    if (writer.json || tileset.margin != 0) out.whole("margin", tileset.margin);
    if (writer.is_new(tileset.place.line)) {
        const Point sheet = tileset.sheet_size();
        const auto listed = static_cast<std::int64_t>(tileset.tiles.size());
        out.whole("tilecount", tileset.image.empty() ? listed : std::int64_t{sheet.x} * sheet.y);
        out.unless_kept();
        out.whole("columns", sheet.x);
        out.unless_kept();
    }
    if (tileset.object_anchor) out.text("objectalignment", anchor_word(*tileset.object_anchor));
    if (tileset.drawn_at_grid_size) out.text("tilerendersize", "grid");
    if (tileset.keeps_aspect) out.text("fillmode", "preserve-aspect-fit");
    if (tileset.offset != Point{}) {
        Markup offset(writer, "tileoffset");
        offset.whole("x", tileset.offset.x);
        offset.whole("y", tileset.offset.y);
        out.add(offset.finish());
    }
    if (writer.converting) {
        out.room_for("grid");
        out.room_for("transformations");
    }
    write_properties(writer, out, tileset.properties);
    write_image(writer, out, tileset.image, tileset.extras);
    if (writer.converting) out.room_for("terraintypes");
    write_tiles(writer, out, tileset);
    out.room_for("wangsets");
    return out.finish(tileset.extras);
}

/// The highest gid that the map itself states, rather than takes from a template.
std::uint32_t highest_stated_gid(const Level& level) {
    std::uint32_t highest = 0;
    for_each_layer(level.layers, [&](const Layer& layer) {
        if (const auto* tiles = std::get_if<TileLayer>(&layer.content)) {
            for (const Point chunk : tiles->cells.chunks()) {
                highest =
                    std::max(highest, TilePlane::highest_gid(*tiles->cells.find_chunk(chunk)));
            }
        } else if (const auto* things = std::get_if<ObjectLayer>(&layer.content)) {
            for (const Object& object : things->objects) {
                if (states_its_cell(level, object)) highest = std::max(highest, object.cell.gid());
            }
        }
    });
    return highest;
}

}  // namespace

void write_image(const Writer& writer, Markup& owner, const ImageLink& image, const Extras& stated,
                 bool is_layer) {
    if (!names_an_image(image) &&
        !(is_layer && (writer.json || !writer.is_new(image.place.line)))) {
        return;
    }
    const bool is_embedded = image.source.empty() && image.file.empty() && !image.embedded.empty();
    const std::string link = writer.links.link(image.source, image.file);
    if (writer.json) {
        if (is_embedded) {
            throw Error(image.place, "JSON cannot hold an embedded image; save the level as .tmx");
        }
        owner.text("image", link);
        owner.color("transparentcolor", image.color_key);
        return write_image_size(writer, owner, image, stated, is_layer);
    }
    Markup out(writer, "image");
    if (!is_embedded) {
        out.text("source", link);
    } else if (writer.is_new(image.place.line)) {
        out.text("format", embedded_format(image.embedded));
    }
    if (image.color_key) out.text("trans", to_string(*image.color_key).substr(1));
    write_image_size(writer, out, image, stated, is_layer);
    if (is_embedded) {
        Markup data(writer, "data");
        data.text("encoding", "base64");
        data.cells(encode_base64(image.embedded));
        out.add(data.finish());
    }
    owner.add(out.finish(image.extras));
}

void write_tilesets(const Writer& writer, Markup& map) {
    // Those that only templates link to are left to the templates, unless their numbers are needed.
    const std::vector<Tileset>& tilesets = writer.level->tilesets;
    std::size_t count = tilesets.size();
    if (count > 0 && tilesets.back().from_template) {
        const std::uint32_t highest = highest_stated_gid(*writer.level);
        while (count > 0 && tilesets[count - 1].from_template &&
               tilesets[count - 1].first_gid > highest) {
            --count;
        }
    }
    Extras written;
    for (std::size_t i = 0; i < count; ++i) written.push_back(write_tileset(writer, tilesets[i]));
    map.list("tilesets", std::move(written));
}

}  // namespace sw::tiled
