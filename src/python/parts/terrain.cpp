#include "python/parts/obstacles.hpp"

namespace sw::python {
enum class TerrainShapeKind { stroke, box, polygon, stamp };
}

SW_PYTHON_ENUM(sw::python::TerrainShapeKind, "stroke", "box", "polygon", "stamp");
SW_PYTHON_ENUM(sw::MaterialForm, "fixed", "grains", "liquid");

namespace sw::python {
namespace {

using GivenShape = std::tuple<TerrainShapeKind, std::vector<Vec2>, Real, std::optional<Image>>;

/// It points into `given`.
TerrainShape terrain_shape(const GivenShape& given) {
    const auto& [kind, points, radius, image] = given;
    if (kind == TerrainShapeKind::stroke && points.size() == 2) {
        within(radius, 0, 1e9, "the radius");
        if (points[0] == points[1]) return Circle{points[0], radius};
        return Stroke{points[0], points[1], radius};
    }
    if (kind == TerrainShapeKind::box && points.size() == 2) return Box{points[0], points[1]};
    if (kind == TerrainShapeKind::stamp && image && !points.empty())
        return Stamp{&*image, points[0]};
    if (points.size() < 3) throw py::value_error("a polygon needs at least three corners");
    return std::span<const Vec2>(points);
}

Record amounts_record(const Terrain& terrain, const Amounts& amounts) {
    Record pixels;
    for (std::size_t id = 0; id < terrain.materials().size(); ++id) {
        const std::int64_t count = amounts[static_cast<MaterialId>(id)];
        if (count != 0) pixels(terrain.materials()[id].name.c_str(), count);
    }
    Record record;
    record("pixels", pixels)("total", amounts.total)("value", amounts.value);
    record("resisted", amounts.resisted);
    return record("deadly", amounts.deadly)("refused", amounts.refused);
}

Record carve_terrain(Terrain& terrain, const GivenShape& shape, int power, bool liquids,
                     const std::optional<std::string>& only, Real rim, Color rim_color, Real debris,
                     Real debris_speed) {
    Dig dig{power, liquids, {}, {rim, rim_color}, within(debris, 0, 1, "the debris"), debris_speed};
    if (only) dig.only = terrain.material_named(*only);
    return amounts_record(terrain, terrain.carve(terrain_shape(shape), dig));
}

Record fill_terrain(Terrain& terrain, const GivenShape& shape, const std::string& material,
                    std::optional<Color> color, Real rim, Color rim_color) {
    const Fill with{terrain.material_named(material), color, {rim, rim_color}};
    return amounts_record(terrain, terrain.fill(terrain_shape(shape), with));
}

std::vector<Record> material_records(const Terrain& terrain) {
    std::vector<Record> records;
    for (const Material& each : terrain.materials()) {
        Record& record = records.emplace_back();
        record("name", each.name)("form", each.form)("hardness", each.hardness);
        record("indestructible", each.indestructible)("value", each.value);
        record("deadly", each.deadly)("color", each.color);
    }
    return records;
}

void bind_terrain(py::module_& module) {
    using In = const Terrain&;
    declare<Terrain>(module);
    def(module, "of_stage",
        [](const Stage& stage) -> Terrain& { return unlocked(stage).terrain(); });
    def(module, "size", [](In terrain) { return terrain.size(); });
    def(module, "pixel_size", [](In terrain) { return terrain.pixel_size(); });
    def(module, "awake_zones", [](In terrain) { return terrain.awake_zones(); });
    def(module, "bounds", [](In terrain) { return terrain.bounds(); });
    def(module, "materials", material_records);
    def(module, "carve", carve_terrain);
    def(module, "fill", fill_terrain);
    def(module, "count", [](In terrain, const GivenShape& shape) {
        return amounts_record(terrain, terrain.count(terrain_shape(shape)));
    });
    def(module, "pixel_at", [](In terrain, Vec2 point) { return terrain.pixel_at(point); });
    def(module, "solid_at", [](In terrain, Vec2 point) { return terrain.solid_at(point); });
    def(module, "color_at", [](In terrain, Vec2 point) { return terrain.color_at(point); });
    def(module, "normal_at", [](In terrain, Vec2 point) { return terrain.normal_at(point); });
    def(module, "material_at",
        [](In terrain, Vec2 point) { return terrain.material(terrain.material_at(point)).name; });
    def(module, "read", [](In terrain, Rect area) {
        Image image(area.size());
        terrain.read(area, image.pixels());
        return pixels_of(image);
    });
    def(module, "reactions", [](const Stage& stage) {
        std::vector<std::tuple<Vec2, std::string, int>> all;
        stage.cues().each<Reaction>([&](const Reaction& each) {
            all.emplace_back(each.position, stage.terrain().material(each.material).name,
                             each.pixels);
        });
        return all;
    });
}

const Part terrain_part("terrain", bind_terrain);

}  // namespace
}  // namespace sw::python
