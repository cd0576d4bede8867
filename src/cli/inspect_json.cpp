#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "scrollwork/level/outline.hpp"

#include "cli/inspect.hpp"
#include "core/text.hpp"

namespace sw::cli {
namespace {

/// Each of these functions returns JSON text. A tree of values would take ten times the memory.
using JsonParts = std::vector<std::string>;

std::string json_string(std::string_view text) {
    std::string json = "\"";
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t code = take_code_point(text);
        if (code < ' ' || code == 0xfffd) {
            json += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            if (code == '"' || code == '\\') json += '\\';
            json += before.substr(0, before.size() - text.size());
        }
    }
    return json + '"';
}

std::string json_number(double value) {
    return std::isfinite(value) ? fmt::format("{}", value + 0.0) : "null";  // -0 becomes 0.
}

std::string json_array(const JsonParts& items) {
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string json_lines(const JsonParts& items) {
    return items.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(items, ",\n    "));
}

std::string json_pair(Vec2 pair) {
    return json_array({json_number(pair.x), json_number(pair.y)});
}

std::string json_properties(const Properties& properties);

std::string json_value(const Property& property) {
    switch (property.type) {
        case PropertyType::members: return json_properties(property.members);
        case PropertyType::list: {
            JsonParts items;
            for (const Property& item : property.members) items.push_back(json_value(item));
            return json_array(items);
        }
        case PropertyType::boolean:
            if (const std::optional<bool> value = property.boolean()) return fmt::to_string(*value);
            break;
        case PropertyType::integer:
        case PropertyType::number:
        case PropertyType::object:
            if (const std::optional<double> value = property.number()) return json_number(*value);
            break;
        case PropertyType::file:  // Only its name, which stays the same when the level is moved.
            return json_string(property.text.substr(property.text.find_last_of("/\\") + 1));
        default: break;
    }
    return json_string(property.text);
}

std::string json_properties(const Properties& properties) {
    JsonParts members;
    for (const Property& property : properties) {
        members.push_back(json_string(property.name) + ": " + json_value(property));
    }
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

std::string json_layer(const FlatLayer& flat) {
    const Layer& layer = *flat.layer;
    JsonParts groups;
    for (const Layer* group : flat.groups) groups.push_back(json_string(group->name));
    JsonParts roles;
    for (const std::string_view role : role_words(flat)) roles.push_back(json_string(role));
    const auto* tiles = std::get_if<TileLayer>(&layer.content);
    return fmt::format(
        R"({{"name": {}, "class": {}, "kind": "{}", "groups": {}, "roles": {}, "visible": {}, )"
        R"("opacity": {}, "offset": {}, "parallax": {}, {}"properties": {}}})",
        json_string(layer.name), json_string(layer.class_name), kind_word(layer),
        json_array(groups), json_array(roles), flat.look.visible, json_number(flat.look.opacity),
        json_pair(flat.look.offset), json_pair(flat.look.parallax),
        tiles == nullptr ? "" : fmt::format(R"("tiles": {}, )", count_tiles(tiles->cells)),
        json_properties(layer.properties));
}

std::string_view shape_word(const Object& object) {
    switch (object.shape) {
        case Shape::polygon: return "polygon";
        case Shape::polyline: return "polyline";
        case Shape::text: return "text";
        case Shape::tile: return "tile";
        case Shape::image: return "image";
        default: return is_closed(object) ? "polygon" : "point";
    }
}

std::string json_object(const Level& level, const FlatLayer& flat, const Object& object) {
    JsonParts paths;
    for (const std::vector<Vec2>& path : object_paths(level, object, flat.look.offset)) {
        JsonParts points;
        for (const Vec2 point : path) points.push_back(json_pair(point));
        paths.push_back(json_array(points));
    }
    const std::string& words = object.text.words;
    return fmt::format(
        R"({{"id": {}, "name": {}, "class": {}, "layer": {}, "visible": {}, "shape": "{}", )"
        R"("closed": {}, "properties": {}, {}"paths": {}}})",
        object.id, json_string(object.name), json_string(object.class_name),
        json_string(flat.layer->name), flat.look.visible && object.visible, shape_word(object),
        is_closed(object), json_properties(object.properties),
        words.empty() ? "" : fmt::format(R"("text": {}, )", json_string(words)), json_array(paths));
}

}  // namespace

std::string level_json(const Level& level) {
    JsonParts layers;
    JsonParts objects;
    for (const FlatLayer& flat : flatten(level)) {
        layers.push_back(json_layer(flat));
        const auto* content = std::get_if<ObjectLayer>(&flat.layer->content);
        if (content == nullptr) continue;
        for (const Object& object : content->objects) {
            objects.push_back(json_object(level, flat, object));
        }
    }
    const Box bounds = level_bounds(level);
    const LineCounts lines = count_lines(level);
    return fmt::format(R"({{
  "width": {},
  "height": {},
  "origin": {},
  "orientation": "{}",
  "tile_size": {},
  "class": {},
  "properties": {},
  "collision_lines": {{"drawn": {}, "merged": {}}},
  "layers": {},
  "objects": {}
}}
)",
                       json_number(bounds.size().x), json_number(bounds.size().y),
                       json_pair(bounds.min), orientation_word(level.grid.orientation),
                       json_pair(to_vec(level.grid.tile_size)), json_string(level.class_name),
                       json_properties(level.properties), lines.drawn, lines.merged,
                       json_lines(layers), json_lines(objects));
}

}  // namespace sw::cli
