#include "app/fingerprint.hpp"

#include "scrollwork/core/files.hpp"

#include "app/settings.hpp"
#include "core/digest.hpp"

namespace sw {
namespace {

/// Takes in the parts of levels and settings that the simulation can see.
class Fingerprint {
public:
    template <class... Part>
    [[nodiscard]] static std::uint64_t of(const Part&... parts) {
        Fingerprint print;
        print.take_all(parts...);
        return print.digest_.value();
    }

private:
    template <class... Part>
    void take_all(const Part&... parts) {
        (take(parts), ...);
    }

    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void take(Whole number) {
        digest_.add(static_cast<std::uint64_t>(number));
    }

    template <class Item>
    void take(const std::vector<Item>& items) {
        for (const Item& item : items) take(item);
        take(items.size());
    }

    // Adding zero makes -0 into 0, which is what a file that is saved again holds.
    void take(double number) { digest_.add_real(number + 0.0); }
    void take(Vec2 v) { take_all(v.x, v.y); }
    void take(Point p) { take_all(p.x, p.y); }

    void take(std::string text) {
        std::erase(text, '\r');
        digest_.add(text);
    }

    void take(const Property& property) {
        take(property.name);
        switch (property.type) {
            case PropertyType::integer:
            case PropertyType::number: take(property.number().value_or(0)); break;
            case PropertyType::boolean: take(property.boolean().value_or(false)); break;
            case PropertyType::color: take(to_string(property.color().value_or(Color{}))); break;
            case PropertyType::file:
                take(to_utf8(follow_link({}, property.text).filename()));
                break;
            case PropertyType::list: take<Property>(property.members); break;
            case PropertyType::members: take(property.members); break;
            case PropertyType::string:
            case PropertyType::object: take(property.text); break;
        }
    }

    /// In any order.
    void take(const Properties& properties) {
        std::uint64_t sum = 0;
        for (const Property& property : properties) sum += of(property);
        take(sum);
    }

    /// Chunks come in the order that a file's encoding gives, and an emptied one is as none.
    void take(const TilePlane& plane) {
        std::uint64_t sum = 0;
        for (const Point place : plane.chunks()) {
            const TilePlane::Chunk& cells = *plane.find_chunk(place);
            // Four at once, since each step of one digest must wait for the one before.
            std::array<Digest, 4> lanes{Digest(), Digest(), Digest(), Digest()};
            std::uint64_t any = 0;
            for (std::size_t i = 0; i < cells.size();) {
                for (Digest& lane : lanes) {
                    const std::uint64_t pair =
                        std::uint64_t{cells[i + 1].bits} << 32 | cells[i].bits;
                    lane.add(pair);
                    any |= pair;
                    i += 2;
                }
            }
            if (any == 0) continue;
            sum +=
                of(place, lanes[0].value(), lanes[1].value(), lanes[2].value(), lanes[3].value());
        }
        take(sum);
    }

    void take(const Object& object) {
        take_all(object.id, object.name, object.class_name, object.shape, object.position,
                 object.size, object.rotation, object.visible, object.cell.bits, object.points,
                 object.text.words, object.properties);
    }

    void take(const TileLayer& layer) { take(layer.cells); }
    void take(const ObjectLayer& layer) { take(layer.objects); }
    void take(const ImageLayer& layer) { take(layer.image.size); }
    void take(const GroupLayer& layer) { take(layer.layers); }

    void take(const Layer& layer) {
        take_all(layer.name, layer.class_name, layer.look.offset, layer.properties);
        std::visit([this](const auto& content) { this->take(content); }, layer.content);
    }

    void take(const Tile::Frame& frame) { take_all(frame.tile_id, frame.duration_ms); }

    void take(const Tileset& set) {
        take_all(set.first_gid, set.tile_size, set.margin, set.spacing, set.offset,
                 set.object_anchor.value_or(Vec2{-1, -1}), set.drawn_at_grid_size, set.keeps_aspect,
                 set.image.size, set.properties);
        for (const auto& [id, tile] : set.tiles) {
            take_all(id, tile.class_name, tile.area.size(), tile.animation, tile.shapes,
                     tile.properties);
        }
    }

    void take(const Grid& grid) {
        take_all(grid.orientation, grid.size, grid.tile_size, grid.stagger_x, grid.stagger_even,
                 grid.hex_side, grid.skew);
    }

    void take(Color color) { take(to_string(color)); }

    void take(const Material& it) {
        take_all(it.name, it.form, it.hardness, it.indestructible, it.value, it.deadly, it.speed,
                 it.color, it.art_colors, it.meets, it.becomes);
    }

    void take(const TerrainSettings& terrain) {
        take_all(terrain.pixel_size, terrain.budget_bytes, terrain.walled, terrain.materials);
    }

    void take(const RoleName& role) { take_all(role.role, role.name); }
    void take(const PrefabSettings& prefab) { take_all(prefab.class_name, prefab.components); }

    Digest digest_;
};

}  // namespace

std::uint64_t level_fingerprint(const Level& level) {
    return Fingerprint::of(level.class_name, level.grid, level.infinite, level.tilesets,
                           level.layers, level.properties);
}

std::uint64_t settings_fingerprint(const GameSettings& settings) {
    std::vector<std::string> levels;
    levels.reserve(settings.levels.size());
    for (const std::filesystem::path& level : settings.levels) {
        levels.push_back(to_utf8(level.filename()));
    }
    const std::vector actions(settings.actions.all().begin(), settings.actions.all().end());
    const RewindSettings rewind = settings.rewind.enabled ? settings.rewind : RewindSettings{};
    const TextSizes sizes = settings.theme.sizes;
    return Fingerprint::of(levels, sizes.normal, sizes.small, sizes.heading, settings.display.size,
                           actions, settings.roles, settings.prefabs, settings.tuning,
                           rewind.enabled, rewind.seconds, rewind.budget_bytes,
                           settings.display.pixel_art, static_cast<int>(settings.wake_near),
                           settings.wake_margin, settings.terrain);
}

}  // namespace sw
