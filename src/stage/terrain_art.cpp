#include "stage/terrain_art.hpp"

#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "terrain/material_names.hpp"

namespace sw {
namespace {

std::uint32_t color_word(Color color) {
    std::uint32_t word = 0;
    std::memcpy(&word, &color, sizeof word);
    return word;
}

int color_distance(Color a, Color b) {
    const auto square = [](int value) { return value * value; };
    return square(a.r - b.r) + square(a.g - b.g) + square(a.b - b.b);
}

}  // namespace

MaterialKey::MaterialKey(std::span<const Material> materials) : materials_(materials) {
    for (std::size_t id = 1; id < materials.size(); ++id) {
        for (const Color color : materials[id].art_colors) {
            by_art_[color_word(color)] = static_cast<MaterialId>(id);
        }
    }
}

MaterialId MaterialKey::material_of(Color art, Color mapped, MaterialId otherwise) {
    if (mapped.a < 128) {
        const auto found = by_art_.find(color_word(art));
        return found != by_art_.end() ? found->second : otherwise;
    }
    if (mapped == last_mapped_) return last_nearest_;
    last_mapped_ = mapped;
    int least = std::numeric_limits<int>::max();
    for (std::size_t id = 1; id < materials_.size(); ++id) {
        // A game's own material wins a tie with a built-in one.
        if (const int distance = color_distance(mapped, materials_[id].color); distance <= least) {
            least = distance;
            last_nearest_ = static_cast<MaterialId>(id);
        }
    }
    return last_nearest_;
}

std::optional<MaterialId> MaterialKey::stated(const Property* property,
                                              const std::filesystem::path& file,
                                              std::initializer_list<std::string_view> names) const {
    if (property != nullptr && !trimmed(property->text).empty()) {
        const Place place{file, property->line};
        const MaterialId id = require_material(materials_, trimmed(property->text), place);
        if (id != MaterialId::air) return id;
        throw Error(place, "ground cannot be made of air; put it on a layer that is no terrain");
    }
    for (const std::string_view name : names) {
        const std::optional<MaterialId> id = find_material(materials_, trimmed(name));
        if (id && id != MaterialId::air) return id;
    }
    return {};
}

Image load_material_map(const Property* property, const std::filesystem::path& file, Point size) {
    if (property == nullptr || property->text.empty()) return {};
    const Place place{file, property->line};
    Image map = load_image(ImageLink{
        .source = property->text,
        .file = property->file.empty() ? follow_link(file, property->text) : property->file,
        .place = place});
    if (map.size() == size) return map;
    throw Error(place, fmt::format(R"(the material map "{}" is {} x {} pixels, but its picture is )"
                                   "{} x {}; make them the same size",
                                   property->text, map.size().x, map.size().y, size.x, size.y));
}

Rect TerrainLayer::sampling(Rect world) const {
    const auto first_from = [&](int at) { return -floor_div(pixel_size / 2 - at, pixel_size); };
    const Point first{first_from(world.x), first_from(world.y)};
    return {first.x, first.y, first_from(world.right()) - first.x,
            first_from(world.bottom()) - first.y};
}

}  // namespace sw
