#include <cstring>
#include <functional>
#include <variant>

#include <fmt/format.h>

#include "core/text.hpp"
#include "python/parts/level_records.hpp"

SW_PYTHON_ENUM(sw::Orientation, "orthogonal", "isometric", "staggered", "hexagonal", "oblique");

namespace sw::python {
namespace {

using LayerName = Typed<"str | int">;

int layer_number(std::span<const FlatLayer> layers, const LayerName& given) {
    if (!PyUnicode_Check(given.object.ptr())) {
        const int number = converted<int>(given.object, "a layer's name or number");
        if (number >= 0 && number < std::ssize(layers)) return number;
        throw py::index_error(fmt::format("there is no layer {} among {}", number, layers.size()));
    }
    const auto name = converted<std::string>(given.object, "a layer's name");
    if (const std::optional<int> number = find_layer(layers, name)) return *number;
    std::vector<std::string_view> names;
    for (const FlatLayer& flat : layers) names.emplace_back(flat.layer->name);
    throw Error(fmt::format(R"(there is no layer "{}"{})", name, suggestion(name, names)));
}

int tile_layer_number(std::span<const FlatLayer> layers, const LayerName& given) {
    const int number = layer_number(layers, given);
    const Layer& layer = *layers[number].layer;
    if (std::holds_alternative<TileLayer>(layer.content)) return number;
    throw Error(fmt::format(R"(the layer "{}" is no tile layer)", layer.name));
}

Bytes cells_in(Rect area, const std::function<Cell(Point)>& cell_at) {
    within(static_cast<double>(area.area()), 0, 1 << 28, "the number of cells");
    std::vector<Cell> cells;
    cells.reserve(area.area());
    for (int y = area.y; !area.empty() && y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) cells.push_back(cell_at({x, y}));
    }
    return copy_of(std::as_bytes(std::span(cells)));
}

std::optional<Record> object_of(const EntityArg& entity) {
    entity.require_alive();
    const Stage& stage = entity.stage();
    const Object* object = stage.object_of(entity.entity);
    for (const FlatLayer& flat : stage.layers()) {
        const auto* layer = std::get_if<ObjectLayer>(&flat.layer->content);
        if (layer == nullptr || layer->objects.empty()) continue;
        const std::less_equal<> no_later;
        if (no_later(layer->objects.data(), object) && no_later(object, &layer->objects.back())) {
            return object_record(stage.level(), {object, flat.layer, flat.look.offset});
        }
    }
    return std::nullopt;
}

bool set_stage_tile(Stage& stage, const LayerName& layer, Point cell, std::uint32_t bits) {
    const int number = tile_layer_number(stage.layers(), layer);
    const Cell value{bits};
    const auto [tileset, id] = find_tile(stage.level(), value.gid());
    const bool exists = tileset != nullptr &&
                        (tileset->picture(id).image != nullptr || tileset->find(id) != nullptr);
    if (!exists && !value.empty()) {
        throw py::value_error(fmt::format("the level's tilesets have no tile {}", value.gid()));
    }
    return stage.set_tile(number, cell, value);
}

void bind_level_facts(py::module_& module) {
    using In = const Level&;
    def(module, "file", [](In level) { return level.file; });
    def(module, "files", level_files);
    def(module, "class_name",
        [](In level) { return Typed<"str">{lenient_text(level.class_name)}; });
    def(module, "properties", [](In level) { return properties_record(level.properties); });
    def(module, "background", [](In level) { return level.background; });
    def(module, "bounds", [](In level) { return level_bounds(level); });
    def(module, "play_area", [](In level) { return play_area(level); });
    def(module, "parallax_origin", [](In level) { return level.parallax_origin; });
    def(module, "set_parallax_origin", [](Level& level, Vec2 to) { level.parallax_origin = to; });
    def(module, "orientation", [](In level) { return level.grid.orientation; });
    def(module, "size", [](In level) { return level.grid.size; });
    def(module, "tile_size", [](In level) { return level.grid.tile_size; });
    def(module, "cell_at", [](In level, Vec2 point) { return level.grid.cell_at(point); });
    def(module, "cell_box", [](In level, Point cell) {
        return level.grid.bounds({cell.x, cell.y, 1, 1});
    });
}

void bind_level_contents(py::module_& module) {
    using In = const Level&;
    using Words = const std::string&;
    def(module, "layers", [](In level) { return layer_records(flatten(level), {}); });
    def(module, "layer_number",
        [](In level, const LayerName& layer) { return layer_number(flatten(level), layer); });
    def(module, "objects", [](In level, Words layer, Words class_name, Words xpath) {
        std::vector<Record> records;
        for (const PickedObject& picked : pick_objects(level, {layer, class_name, xpath})) {
            records.push_back(object_record(level, picked));
        }
        return records;
    });
    def(module, "tilesets", [](In level) {
        std::vector<Record> records;
        records.reserve(level.tilesets.size());
        for (const Tileset& tileset : level.tilesets) records.push_back(tileset_record(tileset));
        return records;
    });
    def(module, "describe_tile",
        [](In level, std::uint32_t bits) { return tile_record(level, {bits}); });
    def(module, "tiles", [](In level, const LayerName& layer, Rect area) {
        const std::vector<FlatLayer> layers = flatten(level);
        const Layer& found = *layers[tile_layer_number(layers, layer)].layer;
        const TilePlane& plane = std::get<TileLayer>(found.content).cells;
        return cells_in(area, [&](Point cell) { return plane.at(cell); });
    });
}

void bind_level(py::module_& module) {
    using Path = const std::filesystem::path&;
    declare<Level>(module);
    bind_level_facts(module);
    bind_level_contents(module);
    def(module, "load", [](Path file, bool flip_y) { return load_level(file, {flip_y}); });
    def(module, "check", [](Path file) {
        const LevelReport report = check_level(file);
        const auto as_text = [](const std::vector<Problem>& problems) {
            std::vector<Typed<"str">> lines;
            lines.reserve(problems.size());
            for (const Problem& each : problems) lines.push_back({lenient_text(to_string(each))});
            return lines;
        };
        return std::tuple(as_text(report.errors), as_text(report.warnings));
    });

    def(module, "of_stage", [](const Stage& stage) -> const Level& { return stage.level(); });
    def(module, "stage_layers", [](const Stage& stage) {
        return layer_records(stage.layers(), stage.settings().role_names);
    });
    def(module, "object_of", object_of);
    def(module, "set_tile", set_stage_tile);
    def(module, "stage_tile", [](const Stage& stage, const LayerName& layer, Point cell) {
        return stage.tile(tile_layer_number(stage.layers(), layer), cell).bits;
    });
    def(module, "stage_tiles", [](const Stage& stage, const LayerName& layer, Rect area) {
        const int number = tile_layer_number(stage.layers(), layer);
        return cells_in(area, [&](Point cell) { return stage.tile(number, cell); });
    });
}

const Part level_part("level", bind_level);

}  // namespace
}  // namespace sw::python
