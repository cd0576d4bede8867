#include "stage/live_terrain.hpp"

#include <fmt/core.h>

#include "scrollwork/stage/particles.hpp"

#include "core/digest.hpp"
#include "stage/state.hpp"
#include "stage/terrain_art.hpp"
#include "stage/terrain_settings.hpp"
#include "terrain/state.hpp"
#include "world/run.hpp"

namespace sw {
namespace {

class TerrainAnnex final : public Annex {
public:
    TerrainAnnex(Memory& /*memory*/, TerrainState& terrain) : terrain_(terrain) {}

    [[nodiscard]] std::string_view name() const override { return "terrain"; }
    [[nodiscard]] std::uint64_t hash() const override {
        return Digest(terrain_.zones.hash()).add(terrain_.flow.hash()).value();
    }
    void save(ByteWriter& writer) const override {
        writer.number(version);
        terrain_.zones.save(writer, terrain_.materials);
        terrain_.flow.save(writer);
    }
    void load(ByteReader& reader) override {
        if (const std::int64_t found = reader.number(); found != version) {
            throw Error(
                fmt::format("the saved terrain has format {}, but this game reads {}; "
                            "update it",
                            found, version));
        }
        terrain_.zones.load(reader, terrain_.materials);
        terrain_.flow.load(reader);
    }
    void after_restore() override { terrain_.zones.after_restore(); }
    void each_pool(const std::function<void(const PoolUse&)>& visit) const override {
        for (const PoolUse& pool : terrain_.zones.pools()) visit(pool);
    }

private:
    static constexpr int version = 1;

    TerrainState& terrain_;
};

bool is_picture_layer(const TerrainLayer& layer) {
    return std::holds_alternative<ImageLayer>(layer.flat->layer->content);
}

TerrainLayer terrain_layer(const Level& level, const FlatLayer& flat, int pixel_size,
                           const MaterialKey& key) {
    const std::optional<MaterialId> material = key.stated(
        flat.property("material"), level.file, {flat.layer->name, flat.layer->class_name});
    return {&level, &flat, pixel_size, material.value_or(MaterialId::soft),
            flat.look.tint.faded(flat.look.visible ? flat.look.opacity : 0)};
}

/// Lays the layers' properties over `settings`, and warns of those that have no effect.
void read_layer_settings(TerrainSettings& settings, std::span<const FlatLayer* const> layers,
                         const std::filesystem::path& file, std::vector<Problem>& warnings) {
    for (const std::string_view name : terrain_keys) {
        const Property* before = nullptr;
        for (const FlatLayer* flat : layers) {
            const Property* value = flat->property(name);
            if (value == nullptr) continue;
            set_terrain_key(settings, *value, file);
            if (before != nullptr && before->text != value->text) {
                warnings.push_back(
                    {{file, before->line},
                     fmt::format(R"(the terrain's {} is {} here, but layer "{}" makes it {}; all )"
                                 "its layers are one ground, so state it once",
                                 name, before->text, flat->layer->name, value->text)});
            }
            before = value;
        }
    }
    for (const FlatLayer* flat : layers) {
        const Property* map = flat->property("material_map");
        const bool is_used = std::holds_alternative<ImageLayer>(flat->layer->content) &&
                             map == find_property(flat->layer->properties, "material_map");
        if (map == nullptr || map->text.empty() || is_used) continue;
        warnings.push_back({{file, map->line},
                            fmt::format(R"(this material_map does nothing for layer "{}"; put it )"
                                        "on the image layer itself, or on the tileset",
                                        flat->layer->name)});
    }
}

/// The ground pixels, from the world's origin, that hold the map and all the layers.
Rect terrain_extent(const Level& level, std::span<const TerrainLayer> layers) {
    Box world = play_area(level);
    if (!(world.size().x > 0 && world.size().y > 0)) world = Box::none();
    for (const TerrainLayer& layer : layers) {
        const Rect area =
            is_picture_layer(layer) ? image_layer_area(layer) : tile_layer_area(layer);
        if (!area.empty()) world = merged(world, to_box(area));
    }
    if (world.empty()) return {};
    const int pixel_size = layers.front().pixel_size;
    const Point first = floor_to_point(world.min / pixel_size);
    const Point size = Point{} - floor_to_point(-world.max / pixel_size) - first;
    constexpr double farthest = 1 << 28;
    const Box allowed{{-farthest, -farthest}, {farthest, farthest}};
    if (zones_under({0, 0, size.x, size.y}).area() > TerrainSource::max_zones ||
        merged(allowed, world) != allowed) {
        throw Error(
            {level.file, layers.front().flat->layer->line},
            fmt::format("the terrain would span {:.0f} x {:.0f} pixels from {:.0f}, {:.0f}, "
                        "but can have {} zones of 64 x 64, within {:.0f} pixels of the "
                        "origin; make the level smaller, or raise the layer's pixel_size",
                        world.size().x, world.size().y, world.min.x, world.min.y,
                        TerrainSource::max_zones, farthest));
    }
    return {first.x, first.y, size.x, size.y};
}

}  // namespace

bool is_terrain_layer(const FlatLayer& layer, std::span<const RoleName> names) {
    return !std::holds_alternative<ObjectLayer>(layer.layer->content) &&
           has_role(layer, Role::terrain, names);
}

int front_terrain_layer(const Stage& stage) {
    int front = 0;
    bool is_seen = false;
    for (int number = 0; number < std::ssize(stage.layers()); ++number) {
        const FlatLayer& layer = stage.layers()[number];
        if (!is_terrain_layer(layer, stage.settings().role_names)) continue;
        if (layer.look.visible || !is_seen) front = number;
        is_seen = is_seen || layer.look.visible;
    }
    return front;
}

std::unique_ptr<TerrainState> load_terrain(Memory& memory, const Level& level,
                                           std::span<const FlatLayer> layers,
                                           const StageSettings& settings,
                                           std::vector<Problem>& warnings) {
    TerrainSettings chosen = settings.terrain;
    check_terrain_settings(chosen);
    std::vector<const FlatLayer*> own;
    for (const FlatLayer& flat : layers) {
        if (is_terrain_layer(flat, settings.role_names)) {
            own.push_back(&flat);
        } else if (has_role(flat, Role::terrain, settings.role_names)) {
            warnings.push_back({{level.file, flat.layer->line},
                                fmt::format(R"(layer "{}" holds objects, which cannot be terrain; )"
                                            "use an image layer or a tile layer",
                                            flat.layer->name)});
        }
    }
    if (own.empty()) {
        return std::make_unique<TerrainState>(memory, TerrainSource({}, {}), Vec2{}, chosen);
    }

    read_layer_settings(chosen, own, level.file, warnings);
    read_materials(chosen, level.properties, level.file);
    MaterialKey key(chosen.materials);
    std::vector<TerrainLayer> parts;
    parts.reserve(own.size());
    for (const FlatLayer* flat : own) {
        parts.push_back(terrain_layer(level, *flat, chosen.pixel_size, key));
    }
    const Rect extent = terrain_extent(level, parts);
    TerrainSource source(extent.size(), chosen.materials);
    for (const TerrainLayer& part : parts) {
        (is_picture_layer(part) ? add_image_layer : add_tile_layer)(source, extent.corner(), part,
                                                                    key);
    }
    return std::make_unique<TerrainState>(memory, std::move(source),
                                          to_vec(extent.corner() * chosen.pixel_size), chosen);
}

Terrain& Stage::terrain() {
    return *state_->terrain;
}

const Terrain& Stage::terrain() const {
    return *state_->terrain;
}

void attach_terrain(Stage& stage) {
    if (stage.terrain().empty()) return;
    TerrainState& terrain = stage.terrain().state();
    Annexes::of(stage).add<TerrainAnnex>(terrain);
    stage.ground().add(stage.terrain());
    add_system(stage.world(), [&terrain] { terrain.flow.step(); }, {Phase::move});
    terrain.on_crumb = [&stage, &terrain](const Crumb& crumb) {
        stage.cue(Speck{crumb.position, crumb.velocity, crumb.color,
                        static_cast<double>(terrain.frame.pixel_size)});
    };
    terrain.flow.on_reaction = [&stage, &terrain](const Reacted& reacted) {
        stage.cue(Reaction{terrain.frame.middle_of(reacted.pixel),
                           static_cast<MaterialId>(reacted.material), reacted.count});
    };
}

}  // namespace sw
