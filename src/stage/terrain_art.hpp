// Turns the pictures of a level's terrain layers into patches, and says what each pixel is made of.
#pragma once

#include <optional>
#include <unordered_map>

#include "scrollwork/level/level.hpp"

#include "terrain/source.hpp"

namespace sw {

/// Gives pixels their materials, in the order that docs/terrain.md lists.
class MaterialKey {
public:
    explicit MaterialKey(std::span<const Material> materials);

    [[nodiscard]] std::span<const Material> materials() const { return materials_; }
    /// Whether a pixel's own colour can decide.
    [[nodiscard]] bool has_art_colors() const { return !by_art_.empty(); }
    /// `mapped` is the material map's pixel, which is transparent if there is no map.
    [[nodiscard]] MaterialId material_of(Color art, Color mapped, MaterialId otherwise);
    /// What a property `material` says, or else the first of `names` that is a material's.
    [[nodiscard]] std::optional<MaterialId> stated(
        const Property* property, const std::filesystem::path& file,
        std::initializer_list<std::string_view> names) const;

private:
    std::span<const Material> materials_;
    std::unordered_map<std::uint32_t, MaterialId> by_art_;
    Color last_mapped_ = Color::transparent();
    MaterialId last_nearest_ = MaterialId::soft;
};

/// The image that a property `material_map` names, which must be of that size. Empty for null.
[[nodiscard]] Image load_material_map(const Property* property, const std::filesystem::path& file,
                                      Point size);

/// A layer that is ground.
struct TerrainLayer {
    const Level* level;
    const FlatLayer* flat;
    int pixel_size;
    MaterialId material;
    Color tint;

    /// The ground pixels, from the world's origin, that take their colours from those of the world.
    [[nodiscard]] Rect sampling(Rect world) const;
    /// The world pixel that a ground pixel takes its colour from.
    [[nodiscard]] int sample(int ground) const { return ground * pixel_size + pixel_size / 2; }
};

/// The world pixels that a layer covers.
[[nodiscard]] Rect image_layer_area(const TerrainLayer& layer);
[[nodiscard]] Rect tile_layer_area(const TerrainLayer& layer);

/// `corner` is the ground pixel, from the world's origin, at which the source starts.
void add_image_layer(TerrainSource& source, Point corner, const TerrainLayer& layer,
                     MaterialKey& key);
void add_tile_layer(TerrainSource& source, Point corner, const TerrainLayer& layer,
                    MaterialKey& key);

}  // namespace sw
