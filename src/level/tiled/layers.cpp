#include <algorithm>

#include <fmt/format.h>

#include "level/limits.hpp"
#include "level/tiled/reader.hpp"

namespace sw::tiled {
namespace {

/// White does nothing, but Tiled writes it once it has been chosen, so that is left to the extras.
Color read_tint(Element element) {
    const std::optional<Color> tint = element.color("tintcolor");
    if (tint == Color{}) element.field("tintcolor")->put_back();
    return tint.value_or(Color{});
}

LayerLook read_look(Element element) {
    return {.visible = element.flag("visible").value_or(true),
            .opacity = std::clamp(element.number("opacity").value_or(1), 0.0, 1.0),
            .tint = read_tint(element),
            .offset = element.pair("offsetx", "offsety"),
            .parallax = element.pair("parallaxx", "parallaxy", 1),
            .blend = element.choice<BlendMode>("mode", {"normal", "add", "multiply", "screen"})};
}

ObjectLayer read_object_layer(Reader& reader, Element element) {
    ObjectLayer layer;
    layer.sorted_by_y = !element.choice<bool>("draworder", {"topdown", "index"});
    layer.color = element.color("color");
    const std::vector<Element> entries = element.each("object", "objects");
    count_objects(reader, element, entries.size());
    layer.objects.reserve(entries.size());
    for (const Element entry : entries) layer.objects.push_back(read_placed_object(reader, entry));
    return layer;
}

ImageLayer read_image_layer(Reader& reader, Element element, LayerLook& look) {
    // Before Tiled 0.15 there were no offsets, and x and y placed the image, in pixels.
    if (!element.field("offsetx") && !element.field("offsety"))
        look.offset = element.pair("x", "y");
    return {read_image(reader, element, true), element.flag("repeatx").value_or(false),
            element.flag("repeaty").value_or(false)};
}

void read_layer(Reader& reader, Element element, std::string_view kind, Layer& layer) {
    layer.line = element.node().line;
    layer.id = element.id("id");
    layer.name = element.text("name");
    layer.class_name = element.text("class");
    layer.locked = element.flag("locked").value_or(false);
    layer.look = read_look(element);
    layer.properties = read_properties(element);
    if (kind == "objectgroup") {
        layer.content = read_object_layer(reader, element);
    } else if (kind == "imagelayer") {
        layer.content = read_image_layer(reader, element, layer.look);
    } else if (kind == "group") {
        read_layers(reader, element, layer.content.emplace<GroupLayer>().layers);
    } else {
        reader.pending_cells.push_back(read_tile_layer(element, reader.level.grid.size, layer));
    }
    warn_of_unknown_elements(element);
    layer.extras = element.extras();
}

}  // namespace

void read_layers(Reader& reader, Element parent, std::vector<Layer>& layers) {
    const bool json = parent.is_json();
    std::vector<std::pair<Element, std::string_view>> entries;
    for (const Element entry : json ? parent.each({}, "layers") : parent.others()) {
        const std::string_view kind = json ? entry.text("type") : entry.node().name;
        if (kind == (json ? "tilelayer" : "layer") || kind == "objectgroup" ||
            kind == "imagelayer" || kind == "group") {
            entries.emplace_back(entry, kind);
            continue;
        }
        entry.put_back();
        if (json)
            entry.warn(fmt::format("a layer of the unknown type {} is not drawn", in_quotes(kind)));
    }
    reader.allowance.layers += entries.size();
    if (reader.allowance.layers > limits::layers)
        over_limit(parent.place(), limits::layers, "layers");
    layers.reserve(entries.size());
    for (const auto& [entry, kind] : entries) {
        try {
            read_layer(reader, entry, kind, layers.emplace_back());
        } catch (const Error& error) {
            reader.findings.error(error.problem());
            (void)entry.extras();  // So that the rest of it is not taken for unknown elements.
        }
    }
}

void warn_of_unknown_elements(Element element) {
    if (element.is_json()) return;
    for (const Element unknown : element.others()) {
        unknown.put_back();
        if (unknown.node().name == "editorsettings") continue;
        unknown.warn(
            fmt::format("the unknown element {} is not drawn", in_quotes(unknown.node().name)));
    }
}

}  // namespace sw::tiled
