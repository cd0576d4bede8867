#include "python/parts/level_records.hpp"

#include <array>
#include <variant>

#include "scrollwork/level/level.hpp"
#include "scrollwork/level/outline.hpp"

#include "core/text.hpp"

SW_PYTHON_ENUM(sw::Shape, "rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text",
               "tile", "image");

namespace sw::python {
namespace {

/// A value that is not what its type says stays the text that it was written as.
py::object property_value(const Property& property) {
    switch (property.type) {
        case PropertyType::string: break;
        case PropertyType::integer:
        case PropertyType::object:
            if (const auto whole = parse_integer(property.text)) return py::int_(*whole);
            [[fallthrough]];
        case PropertyType::number:
            if (const auto number = property.number()) return to_python(*number);
            break;
        case PropertyType::boolean:
            if (const auto truth = property.boolean()) return py::bool_(*truth);
            break;
        case PropertyType::color:
            if (const auto color = property.color()) return to_python(*color);
            break;
        case PropertyType::file:
            if (!property.file.empty()) return to_python(property.file);
            break;
        case PropertyType::members: return properties_record(property.members).fields;
        case PropertyType::list: {
            py::list items;
            for (const Property& item : property.members) items.append(property_value(item));
            return {std::move(items)};
        }
    }
    return lenient_text(property.text);
}

void add_properties(Record& record, const Properties& properties) {
    for (const Property& each : properties) {
        record.fields[lenient_text(each.name)] = property_value(each);
    }
}

py::object file_or_none(const ImageLink* image) {
    return image != nullptr && !image->file.empty() ? to_python(image->file) : py::none();
}

Record layer_record(const FlatLayer& flat, int number, std::span<const RoleName> role_names) {
    const Layer& layer = *flat.layer;
    py::list groups;
    Record properties;
    for (const Layer* group : flat.groups) {
        groups.append(lenient_text(group->name));
        add_properties(properties, group->properties);
    }
    add_properties(properties, layer.properties);
    py::list roles;
    for (const Role role : all_roles) {
        if (has_role(flat, role, role_names)) roles.append(lenient_text(to_string(role)));
    }
    const auto* image = std::get_if<ImageLayer>(&layer.content);
    constexpr std::array kinds{"tiles", "objects", "image"};
    const LayerLook& look = flat.look;

    Record record;
    record("number", number)("name", layer.name)("class_name", layer.class_name);
    record("kind", kinds.at(layer.content.index()))("properties", properties);
    record("visible", look.visible)("opacity", look.opacity)("tint", look.tint);
    record("offset", look.offset)("parallax", look.parallax)("blend", look.blend);
    record.set("groups", groups).set("roles", roles);
    return record.set("image", file_or_none(image != nullptr ? &image->image : nullptr));
}

}  // namespace

Record properties_record(const Properties& properties) {
    Record record;
    add_properties(record, properties);
    return record;
}

std::vector<Record> layer_records(std::span<const FlatLayer> layers,
                                  std::span<const RoleName> role_names) {
    std::vector<Record> records;
    for (const FlatLayer& flat : layers) {
        records.push_back(layer_record(flat, static_cast<int>(records.size()), role_names));
    }
    return records;
}

Record object_record(const Level& level, const PickedObject& picked) {
    const Object& object = *picked.object;
    const auto paths = object_paths(level, object, picked.layer_offset);
    Box box = Box::none();
    for (const std::vector<Vec2>& path : paths) {
        for (const Vec2 point : path) box = merged(box, point);
    }
    Record record;
    record("id", object.id)("name", object.name)("class_name", object.class_name);
    record("layer", picked.layer->name)("shape", object.shape)("closed", is_closed(object));
    record("paths", paths)("box", box)("size", object.size)("rotation", object.rotation);
    record("opacity", object.opacity)("visible", object.visible)("cell", object.cell.bits);
    return record("text", object.text.words)("properties", properties_record(object.properties));
}

Record tileset_record(const Tileset& tileset) {
    Record record;
    record("name", tileset.name)("class_name", tileset.class_name)("first_gid", tileset.first_gid);
    record("tile_size", tileset.tile_size)("sheet_size", tileset.sheet_size());
    record("properties", properties_record(tileset.properties));
    return record.set("image", file_or_none(&tileset.image));
}

std::optional<Record> tile_record(const Level& level, Cell cell) {
    const auto [tileset, id] = find_tile(level, cell.gid());
    if (tileset == nullptr) return std::nullopt;
    const TilePicture picture = tileset->picture(id);
    const Tile* described = tileset->find(id);
    if (described == nullptr && picture.image == nullptr) return std::nullopt;

    static const Tile plain;
    const Tile& tile = described != nullptr ? *described : plain;
    std::vector<std::vector<Vec2>> shapes;
    shapes.reserve(tile.shapes.size());
    for (const Object& shape : tile.shapes) shapes.push_back(shape_path(shape));
    py::list animation;
    for (const Tile::Frame& frame : tile.animation) {
        animation.append(py::make_tuple(tileset->first_gid + frame.tile_id, frame.duration_ms));
    }
    Record record;
    record("gid", cell.gid())("id", id)("tileset", tileset->name)("class_name", tile.class_name);
    record("area", picture.area)("shapes", shapes);
    record("properties", properties_record(tile.properties));
    return record.set("image", file_or_none(picture.image)).set("animation", animation);
}

}  // namespace sw::python
