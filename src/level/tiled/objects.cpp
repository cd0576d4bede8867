#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/source_text.hpp"
#include "level/tiled/inherited.hpp"
#include "level/tiled/reader.hpp"

namespace sw::tiled {
namespace {

std::vector<Vec2> read_points(Element shape) {
    std::vector<Vec2> points;
    if (shape.is_json()) {
        for (const Element point : shape.children()) points.push_back(point.pair("x", "y"));
        return points;
    }
    for (std::string_view rest = trimmed(shape.text("points")); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        rest = trimmed(rest.substr(word.size()));
        if (word.find("nan") != std::string_view::npos ||
            word.find("inf") != std::string_view::npos) {
            // Tiled can save these after a shape is resized to nothing, and opens them again.
            shape.warn(fmt::format("the point {} is left out", in_quotes(word)));
            continue;
        }
        const std::size_t comma = word.find(',');
        const std::optional<double> x = parse_number(word.substr(0, comma));
        const std::optional<double> y = parse_number(word.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y ||
            std::max(std::abs(*x), std::abs(*y)) > limits::number) {
            shape.fail(fmt::format("the {} has {} among its points, which must each be x,y",
                                   shape.node().name, in_quotes(word)));
        }
        points.push_back({*x, *y});
    }
    return points;
}

ObjectText read_text(Element element) {
    ObjectText text;
    text.words = element.is_json() ? element.text("text") : element.node().text;
    if (const std::string_view family = element.text("fontfamily"); !family.empty()) {
        text.font_family = family;
    }
    if (const int size = element.id("pixelsize"); size > 0) text.pixel_size = size;
    text.color = element.color("color").value_or(text.color);
    text.horizontal =
        element.choice<ObjectText::Horizontal>("halign", {"left", "center", "right", "justify"});
    text.vertical = element.choice<ObjectText::Vertical>("valign", {"top", "center", "bottom"});
    text.wrap = element.flag("wrap").value_or(false);
    text.bold = element.flag("bold").value_or(false);
    text.italic = element.flag("italic").value_or(false);
    text.underline = element.flag("underline").value_or(false);
    text.strikeout = element.flag("strikeout").value_or(false);
    text.kerning = element.flag("kerning").value_or(true);
    if (text.font_family != ObjectText{}.font_family) {
        element.warn(fmt::format("the font {} is not used: text is drawn in the built-in font",
                                 in_quotes(text.font_family)));
    }
    return text;
}

/// Whether the element states a shape.
bool read_shape(Element element, Object& object) {
    const auto marked = [&](std::string_view name) {
        return element.is_json() ? element.flag(name).value_or(false)
                                 : element.child(name).has_value();
    };
    if (const std::optional<Element> polygon = element.child("polygon")) {
        object.shape = Shape::polygon;
        object.points = read_points(*polygon);
    } else if (const std::optional<Element> polyline = element.child("polyline")) {
        object.shape = Shape::polyline;
        object.points = read_points(*polyline);
    } else if (const std::optional<Element> text = element.child("text")) {
        object.shape = Shape::text;
        object.text = read_text(*text);
    } else if (marked("ellipse")) {
        object.shape = Shape::ellipse;
    } else if (marked("capsule")) {
        object.shape = Shape::capsule;
    } else if (marked("point")) {
        object.shape = Shape::point;
    }
    return object.shape != Shape::rectangle;
}

/// What the element itself states. The rules for `own` are Tiled's.
Object read_stated(Element element) {
    Object object;
    Object::Own& own = object.own;
    const auto take = [](auto stated, auto& member) {
        if (stated) member = *stated;
        return stated.has_value();
    };
    object.line = element.node().line;
    object.id = element.id("id");
    object.name = element.text("name");
    object.class_name = read_class(element);
    object.position = element.pair("x", "y");
    object.size = element.pair("width", "height");
    object.cell.bits = static_cast<std::uint32_t>(element.whole("gid").value_or(0));
    object.properties = read_properties(element);
    own.name = !object.name.empty();
    own.class_name = !object.class_name.empty();
    own.size = object.size.x != 0 && object.size.y != 0;
    own.cell = !object.cell.empty();
    own.shape = read_shape(element, object);
    own.rotation = take(element.number("rotation"), object.rotation);
    own.opacity = take(element.number("opacity"), object.opacity);
    own.visible = take(element.flag("visible"), object.visible);
    object.opacity = std::clamp(object.opacity, 0.0, 1.0);
    return object;
}

void read_template(Reader& reader, std::size_t index) {
    ObjectTemplate& target = reader.level.templates[index];
    if (target.file.empty()) throw Error("it is built into Tiled");
    const Document document(target.file, read_source_text(target.file), reader.allowance,
                            reader.findings);
    const Element root = root_of(document, "template");
    const std::optional<Element> object = root.child("object");
    if (!object) root.fail("the template has no object");
    if (const std::string_view link = object->text("template"); !link.empty()) {
        object->fail(
            fmt::format("a template cannot itself be made from one, here {}", in_quotes(link)));
    }
    Object base = read_stated(*object);
    if (!base.cell.empty()) {
        const std::optional<Element> link = root.child("tileset");
        const std::uint32_t first_gid = link ? std::max(link->id("firstgid"), 1) : 1;
        if (!link || link->text("source").empty() || first_gid > base.cell.gid()) {
            object->fail(
                fmt::format("the template links to no tileset with tile {}", base.cell.gid()));
        }
        reader.unfollowed[index] = {first_gid, std::string(link->text("source")), link->place()};
    }
    target.object = std::move(base);
}

std::size_t template_for(Reader& reader, const Place& from, std::string_view link) {
    std::vector<ObjectTemplate>& templates = reader.level.templates;
    const auto [entry, is_new] =
        reader.template_indices.emplace(resolve_link(from, link), templates.size());
    if (!is_new) return entry->second;
    templates.push_back({std::string(link), entry->first});
    count_link(reader, from);
    try {
        read_template(reader, entry->second);
    } catch (const Error& error) {
        templates.back().fault = link_fault(from, "template", link, error);
    }
    return entry->second;
}

/// Renumbers the template's cell for the level, which gains the tileset if it lacks it.
void follow_template_tileset(Reader& reader, std::size_t index) {
    const auto entry = reader.unfollowed.extract(index);
    if (entry.empty()) return;
    const TemplateTileset& link = entry.mapped();
    std::vector<Tileset>& tilesets = reader.level.tilesets;
    const std::filesystem::path file = resolve_link(link.place, link.source);
    Cell& cell = reader.level.templates[index].object.cell;
    const std::uint32_t id = cell.gid() - link.first_gid;

    // The level's own numbers serve only if they still reach this tile: a tileset may have grown.
    const auto reaches = [&](const Tileset& tileset) {
        return !tileset.source.empty() && tileset.file == file && id < id_count(tileset) &&
               find_tile(reader.level, tileset.first_gid + id).tileset == &tileset;
    };
    auto found = std::find_if(tilesets.begin(), tilesets.end(), reaches);
    if (found == tilesets.end()) {
        std::int64_t first_gid = 1;
        if (!tilesets.empty()) first_gid = tilesets.back().first_gid + id_count(tilesets.back());
        first_gid = std::max(first_gid, reader.next_template_gid);
        reader.next_template_gid = first_gid + id + 1;
        if (reader.next_template_gid > Cell::gid_mask) {
            throw Error(link.place, "the level has no tile numbers left for this tileset");
        }
        found =
            tilesets.insert(tilesets.end(), read_linked_tileset(reader, link.place, link.source));
        found->first_gid = static_cast<std::uint32_t>(first_gid);
        found->from_template = true;
    }
    cell.bits = cell.flips() | (found->first_gid + id);
}

void fill_from_template(Reader& reader, Object& object, const Object& base) {
    charge_copy(reader, base.name.size() + base.class_name.size() + base.text.words.size() +
                            base.text.font_family.size() + base.points.size() * sizeof(Vec2));
    take_from_template(object, base);
    inherit(reader, object.properties, base.properties);
}

void fill_from_tile(Reader& reader, Object& object) {
    if (const Tile* tile = take_from_tile(object, find_tile(reader.level, object.cell.gid()))) {
        charge_copy(reader, tile->class_name.size());
        inherit(reader, object.properties, tile->properties);
    }
}

Object read_instance(Reader& reader, Element element, bool on_layer) {
    Object object = read_stated(element);
    if (const std::string_view link = element.text("template"); !link.empty()) {
        const std::size_t index = template_for(reader, element.place(), link);
        object.template_index = index;
        if (on_layer && !object.own.cell) follow_template_tileset(reader, index);
        if (const ObjectTemplate& base = reader.level.templates[index]; !base.fault) {
            fill_from_template(reader, object, base.object);
        }
    }
    warn_of_unknown_elements(element);
    object.extras = element.extras();
    return object;
}

}  // namespace

void count_objects(Reader& reader, Element parent, std::size_t count) {
    reader.allowance.objects += count;
    if (reader.allowance.objects > limits::objects) {
        over_limit(parent.place(), limits::objects, "objects and entries for tiles");
    }
}

Object read_placed_object(Reader& reader, Element element) {
    Object object = read_instance(reader, element, true);
    if (!object.cell.empty()) fill_from_tile(reader, object);
    return object;
}

Object read_tile_shape(Reader& reader, Element element) {
    Object shape = read_instance(reader, element, false);
    shape.cell = {};
    return shape;
}

}  // namespace sw::tiled
