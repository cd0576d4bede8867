// Levels with terrain, and a slow and obvious terrain to compare the real one with.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "scrollwork/core/random.hpp"
#include "scrollwork/stage/stage.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "core/chunk_window.hpp"
#include "support/scratch.hpp"

namespace sw::test {

/// Saves an image in a scratch folder, and links to it.
inline ImageLink linked(const Scratch& scratch, const Image& image, const std::string& name) {
    save_png(image, scratch / name);
    return {.source = name, .file = scratch / name, .size = image.size()};
}

/// A level that is one `terrain` image. `materials`, unless it is empty, is its material map.
inline Level image_ground(const Scratch& scratch, const Image& art, const Image& materials = {}) {
    Level level{.file = scratch / "level.tmx"};
    Layer layer{.name = "terrain", .content = ImageLayer{linked(scratch, art, "ground.png")}};
    if (!materials.pixels().empty()) {
        layer.properties.push_back({"material_map", PropertyType::file,
                                    linked(scratch, materials, "materials.png").source});
        layer.properties.back().file = scratch / "materials.png";
    }
    level.layers.push_back(std::move(layer));
    return level;
}

inline std::unique_ptr<Stage> stage_of(Level level, const StageSettings& settings = {},
                                       const Rules& rules = {}) {
    return std::make_unique<Stage>(std::make_shared<const Level>(std::move(level)), rules,
                                   settings);
}

/// A stage whose terrain is that much air.
inline std::unique_ptr<Stage> airy_stage(Point size, const StageSettings& settings = {},
                                         const Rules& rules = {}) {
    Level level{.file = "air.tmx", .grid = {.size = size, .tile_size = {1, 1}}};
    level.layers.push_back({.name = "terrain", .content = TileLayer{}});
    return stage_of(std::move(level), settings, rules);
}

inline Image picture_of(const Terrain& terrain) {
    Image picture(terrain.size());
    terrain.read(picture.area(), picture.pixels());
    return picture;
}

/// Whether a point is in a shape, by its definition.
inline bool is_in(const TerrainShape& shape, Vec2 point) {
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        return length(point - circle->center) <= circle->radius;
    }
    if (const auto* stroke = std::get_if<Stroke>(&shape)) {
        const Vec2 along = stroke->to - stroke->from;
        const double share =
            std::clamp(dot(point - stroke->from, along) / dot(along, along), 0.0, 1.0);
        return length(point - (stroke->from + along * share)) <= stroke->radius;
    }
    if (const auto* box = std::get_if<Box>(&shape)) return box->contains(point);
    if (const auto* stamp = std::get_if<Stamp>(&shape)) {
        const Point at = floor_to_point(point - stamp->center + to_vec(stamp->image->size()) / 2);
        return stamp->image->area().contains(at) && stamp->image->at(at.x, at.y).a >= 128;
    }
    const auto corners = std::get<std::span<const Vec2>>(shape);
    bool inside = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        if ((a.y > point.y) == (b.y > point.y)) continue;
        if (point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) inside = !inside;
    }
    return inside;
}

/// A colour and a material for each pixel, and edits that look at every one.
struct PlainGround {
    struct Pixel {
        Color color = Color::transparent();
        MaterialId material = MaterialId::air;
        bool scorched = false;
    };

    /// From a picture at the world's scale, whose corner is at the world's origin.
    template <class MaterialAt>
    PlainGround(const Image& art, int side, MaterialAt material_at)
        : pixel_size(side), size{art.size().x / side, art.size().y / side}, pixels(area().area()) {
        for_each_point(area(), [&](Point at) {
            const Point from = at * side + Point{side / 2, side / 2};
            const Color color = art.at(from.x, from.y);
            const MaterialId id = material_at(from);
            if (color.a == 0) return;
            (*this)[at] = {color, color.a >= 128 || is_liquid(id) ? id : MaterialId::air};
        });
    }

    [[nodiscard]] Rect area() const { return {0, 0, size.x, size.y}; }
    Pixel& operator[](Point at) { return pixels[at.y * size.x + at.x]; }
    [[nodiscard]] Vec2 middle(Point at) const { return (to_vec(at) + Vec2{0.5, 0.5}) * pixel_size; }
    [[nodiscard]] const Material& material(MaterialId id) const {
        return materials[static_cast<std::size_t>(id)];
    }
    [[nodiscard]] bool is_liquid(MaterialId id) const {
        return material(id).form == MaterialForm::liquid;
    }
    [[nodiscard]] bool is_solid(MaterialId id) const {
        return id != MaterialId::air && !is_liquid(id);
    }

    Amounts carve(const TerrainShape& shape, const Dig& dig) {
        Amounts amounts;
        for_each_point(area(), [&](Point at) {
            if (!is_in(shape, middle(at))) return;
            const MaterialId id = (*this)[at].material;
            const bool wanted = dig.only ? id == dig.only : !is_liquid(id) || dig.liquids;
            if (wanted && !material(id).indestructible && material(id).hardness <= dig.power) {
                add(amounts, id);
                (*this)[at] = {};
            } else if (is_solid(id)) {
                ++amounts.resisted;
            }
        });
        if (amounts.total > 0) scorch(shape, dig.rim, false);
        return amounts;
    }

    /// It must have a colour, unless the shape is a stamp.
    Amounts fill(const TerrainShape& shape, const Fill& with) {
        Amounts amounts;
        for_each_point(area(), [&](Point at) {
            if (!is_in(shape, middle(at)) || (*this)[at].material != MaterialId::air) return;
            add(amounts, with.material);
            (*this)[at] = {with.color.value_or(Color{}), with.material};
            if (with.color) return;
            const auto& [image, center] = std::get<Stamp>(shape);
            const Point from = floor_to_point(middle(at) - center + to_vec(image->size()) / 2);
            (*this)[at].color = image->at(from.x, from.y);
        });
        if (amounts.total > 0) scorch(shape, with.rim, true);
        return amounts;
    }

    [[nodiscard]] Image picture() {
        Image image(size);
        for_each_point(area(), [&](Point at) { image.at(at.x, at.y) = (*this)[at].color; });
        return image;
    }

    int pixel_size;
    Point size;
    std::vector<Pixel> pixels;
    std::vector<Material> materials = built_in_materials();

private:
    void add(Amounts& amounts, MaterialId id) const {
        if (id == MaterialId::air) return;
        ++amounts.pixels[static_cast<std::size_t>(id)];
        ++amounts.total;
        amounts.value += material(id).value;
        amounts.deadly = amounts.deadly || material(id).deadly;
    }

    void scorch(const TerrainShape& shape, const Rim& rim, bool spared) {
        const int width = static_cast<int>(rim.width) / pixel_size;
        if (width == 0) return;
        for_each_point({-width, -width, size.x + 2 * width, size.y + 2 * width}, [&](Point from) {
            if (!is_in(shape, middle(from))) return;
            const Rect around{from.x - width, from.y - width, 2 * width + 1, 2 * width + 1};
            for_each_point(intersection(around, area()), [&](Point at) {
                Pixel& pixel = (*this)[at];
                if (pixel.scorched || !is_solid(pixel.material)) return;
                if (length(to_vec(at - from)) > width || (spared && is_in(shape, middle(at))))
                    return;
                const auto mix = [&](int top, int bottom) {
                    return static_cast<std::uint8_t>(
                        std::lround((top * rim.color.a + bottom * (255 - rim.color.a)) / 255.0));
                };
                pixel.color = {mix(rim.color.r, pixel.color.r), mix(rim.color.g, pixel.color.g),
                               mix(rim.color.b, pixel.color.b), pixel.color.a};
                pixel.scorched = true;
            });
        });
    }
};

inline Color any_color(Random& random, int alpha = 255) {
    return Color::rgb(random.below(1 << 24), static_cast<std::uint8_t>(alpha));
}

/// Blocks of noise that are clear, faint, translucent or opaque.
inline Image speckled(Point size, Random& random, int block = 23) {
    Image image(size);
    const std::uint64_t seed = random.bits();
    for_each_point(image.area(), [&](Point at) {
        constexpr std::array<int, 8> alphas{0, 0, 127, 128, 255, 255, 255, 255};
        const int alpha = alphas[mix_bits(seed + at.x / block * 1000 + at.y / block) % 8];
        image.at(at.x, at.y) = alpha > 0 ? any_color(random, alpha) : Color::transparent();
    });
    return image;
}

/// One edit of any kind, which may reach off the edges of a ground.
class RandomEdit {
public:
    RandomEdit(Random& random, Box ground, int pixel_size) : stamp_(speckled({37, 70}, random, 9)) {
        const Box around = ground.grown({30, 30});
        const Vec2 center{random.between(around.min.x, around.max.x),
                          random.between(around.min.y, around.max.y)};
        for (Vec2& corner : corners_) {
            corner = center + Vec2{random.between(-90, 90), random.between(-90, 90)};
        }
        const std::array<TerrainShape, 5> shapes{
            Circle{center, random.between(0, 50)},
            Stroke{corners_[0], corners_[1], random.between(0, 14)},
            merged(Box{center, center}, corners_[0]), corners_, Stamp{&stamp_, center}};
        shape_ = shapes[random.below(5)];
        const Rim rim{static_cast<double>(pixel_size * std::max(random.below(7) - 3, 0))};
        fills_ = random.chance(0.4);
        dig_ = {.power = random.below(4), .liquids = random.chance(0.5), .rim = rim};
        if (random.chance(0.15)) dig_.only = static_cast<MaterialId>(1 + random.below(8));
        fill_ = {.material = static_cast<MaterialId>(1 + random.below(8)), .rim = rim};
        if (!std::holds_alternative<Stamp>(shape_)) fill_.color = any_color(random);
    }
    RandomEdit(const RandomEdit&) = delete;
    RandomEdit& operator=(const RandomEdit&) = delete;
    ~RandomEdit() = default;

    template <class Edited>
    Amounts apply(Edited& ground) const {
        return fills_ ? ground.fill(shape_, fill_) : ground.carve(shape_, dig_);
    }

private:
    Image stamp_;
    std::array<Vec2, 6> corners_;
    TerrainShape shape_;
    bool fills_ = false;
    Dig dig_;
    Fill fill_;
};

/// A level of speckled ground of every material, and the same in plain form.
struct SpeckledGround {
    static MaterialId material_at(Point at) {
        // The left part is all of one, as zones that take a short cut are.
        return static_cast<MaterialId>(at.x < 70 ? 1
                                                 : 1 + mix_bits(at.x / 11 * 100 + at.y / 7) % 8);
    }

    SpeckledGround(Random& random, Point size, int pixel_size)
        : art(speckled(size * pixel_size, random)), plain(art, pixel_size, material_at) {
        Image map(art.size());
        for_each_point(map.area(), [&](Point at) {
            map.at(at.x, at.y) = plain.material(material_at(at)).color;
        });
        level = image_ground(scratch, art, map);
        level.layers[0].properties.push_back(
            {"pixel_size", PropertyType::integer, std::to_string(pixel_size)});
    }

    Scratch scratch;
    Image art;
    PlainGround plain;
    Level level;
};

}  // namespace sw::test
