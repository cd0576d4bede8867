// A Tiled map's property `geometry`.
#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "level/source_text.hpp"
#include "level/svg/pen.hpp"
#include "level/svg/reader.hpp"

namespace sw::svg {
namespace {

/// The drawing is in the world's pixels, and a map's objects are in its grid's.
void move_onto_grid(Object& object, const Transform& from_world) {
    object.position = from_world(object.position);
    if (from_world.x_axis == Vec2{1, 0} && from_world.y_axis == Vec2{0, 1}) return;
    if (object.shape == Shape::rectangle) {
        object.shape = Shape::polygon;
        object.points = {{}, {object.size.x, 0}, object.size, {0, object.size.y}};
    }
    for (Vec2& point : object.points) point = from_world.linear(point);
    for (Path& path : object.more_paths) {
        for (Vec2& point : path) point = from_world.linear(point);
    }
}

}  // namespace

void add_geometry(Level& map, const LoadSettings& settings, Findings& findings) {
    const Property* link = find_property(map.properties, "geometry");
    if (link == nullptr || trimmed(link->text).empty()) return;
    const std::filesystem::path file =
        link->file.empty() ? follow_link(map.file, trimmed(link->text)) : link->file;
    SourceText text;
    try {
        text = read_source_text(file);
    } catch (const Error& error) {
        throw Error({map.file, link->line},
                    fmt::format("geometry {}: {}; restore it or correct the property",
                                in_quotes(link->text), error.problem().cause));
    }
    Level drawing = read_drawing(file, text, settings, findings);
    const Transform from_world = map.grid.object_to_world().inverse();
    for (Layer& layer : drawing.layers) {
        // The designer traced over that copy of what the map itself shows.
        if (same_letters(layer.class_name, "reference")) continue;
        // They get no ids, so that the map's counters are saved as they were.
        layer.id = 0;
        layer.borrowed = true;
        for (Object& object : std::get<ObjectLayer>(layer.content).objects) {
            object.id = 0;
            move_onto_grid(object, from_world);
        }
        map.layers.push_back(std::move(layer));
    }
    map.geometry_file = file;
    map.drawing = std::move(drawing.drawing);
}

}  // namespace sw::svg
