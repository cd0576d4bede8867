#include "support/difference.hpp"

#include <algorithm>
#include <system_error>
#include <tuple>

#include <fmt/format.h>

#include "level/same_text.hpp"

namespace sw {
namespace {

/// Compares two things of one type, a member at a time, and remembers the first that differs.
template <class Thing>
class Comparison {
public:
    Comparison(const Thing& a, const Thing& b) : a_(a), b_(b) {}

    template <class Member>
    Comparison& value(std::string_view name, Member Thing::*member) {
        return that(name, a_.*member == b_.*member);
    }
    Comparison& that(std::string_view name, bool is_same) {
        if (found_.empty() && !is_same) found_ = name;
        return *this;
    }
    /// For a member that has a `difference` of its own.
    template <class Member>
    Comparison& part(std::string_view name, Member Thing::*member);

    [[nodiscard]] std::string found() const { return found_; }

private:
    const Thing& a_;
    const Thing& b_;
    std::string found_;
};

std::string within(std::string_view name, const std::string& inner) {
    if (inner.empty()) return {};
    return fmt::format("{}{}{}", name, inner.starts_with('[') ? "" : ".", inner);
}

bool same_place(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code ignored;
    return a == b || std::filesystem::absolute(a, ignored).lexically_normal() ==
                         std::filesystem::absolute(b, ignored).lexically_normal();
}

std::string difference(const Layer& a, const Layer& b);
std::string difference(const Object& a, const Object& b);
std::string difference(const Property& a, const Property& b);
std::string difference(const Tileset& a, const Tileset& b);

template <class Item>
std::string difference(const std::vector<Item>& a, const std::vector<Item>& b) {
    if (a.size() != b.size()) return "size";
    for (std::size_t i = 0; i < a.size(); ++i) {
        const std::string inner = difference(a[i], b[i]);
        if (!inner.empty()) return fmt::format("[{}].{}", i, inner);
    }
    return {};
}

std::string difference(const Properties& a, const Properties& b) {
    if (a.size() != b.size()) return "size";
    for (std::size_t i = 0; i < a.size(); ++i) {
        const Property* other = a[i].name == b[i].name ? &b[i] : find_property(b, a[i].name);
        const std::string inner = other != nullptr ? difference(a[i], *other) : "name";
        if (!inner.empty()) return fmt::format("[{}].{}", i, inner);
    }
    return {};
}

std::string difference(const ImageLink& a, const ImageLink& b) {
    return Comparison(a, b)
        .that("file", same_place(a.file, b.file))
        .value("embedded", &ImageLink::embedded)
        .value("color_key", &ImageLink::color_key)
        .value("size", &ImageLink::size)
        .found();
}

std::string difference(const TilePlane& a, const TilePlane& b) {
    static constexpr TilePlane::Chunk blank{};
    const auto same = [](Cell p, Cell q) { return p == q || (p.empty() && q.empty()); };
    for (const auto& [one, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        for (const Point chunk : one->chunks()) {
            const TilePlane::Chunk& ours = *one->find_chunk(chunk);
            const TilePlane::Chunk* theirs = other->find_chunk(chunk);
            const auto* odd = std::mismatch(ours.data(), ours.data() + ours.size(),
                                            (theirs != nullptr ? *theirs : blank).data(), same)
                                  .first;
            const auto i = static_cast<int>(odd - ours.data());
            if (i == static_cast<int>(ours.size())) continue;
            constexpr int side = TilePlane::chunk_side;
            return fmt::format("[{}, {}]", chunk.x * side + i % side, chunk.y * side + i / side);
        }
    }
    return {};
}

template <class Thing>
template <class Member>
Comparison<Thing>& Comparison<Thing>::part(std::string_view name, Member Thing::*member) {
    if (found_.empty()) found_ = within(name, difference(a_.*member, b_.*member));
    return *this;
}

bool same_value(const Property& a, const Property& b) {
    const bool is_url = a.text.find("://") != a.text.npos && !a.text.starts_with("file:");
    if (a.type == PropertyType::file && !is_url && !a.file.empty() && !b.file.empty()) {
        return same_place(a.file, b.file);
    }
    if (a.text == b.text) return true;
    if (a.type == PropertyType::boolean) return a.boolean() && a.boolean() == b.boolean();
    return a.type != PropertyType::string && a.number() && a.number() == b.number();
}

std::string difference(const Property& a, const Property& b) {
    return Comparison(a, b)
        .value("type", &Property::type)
        .value("custom_type", &Property::custom_type)
        .that("text", same_value(a, b))
        .part("members", &Property::members)
        .found();
}

std::string difference(const Object& a, const Object& b) {
    const bool has_points = a.shape == Shape::polygon || a.shape == Shape::polyline;
    return Comparison(a, b)
        .value("id", &Object::id)
        .value("name", &Object::name)
        .value("class_name", &Object::class_name)
        .value("shape", &Object::shape)
        .value("position", &Object::position)
        .value("size", &Object::size)
        .value("rotation", &Object::rotation)
        .value("opacity", &Object::opacity)
        .value("visible", &Object::visible)
        .value("cell", &Object::cell)
        .that("points", !has_points || a.points == b.points)
        .value("more_paths", &Object::more_paths)
        .that("text", a.shape != Shape::text || same_text(a.text, b.text))
        .part("properties", &Object::properties)
        .found();
}

std::string content_difference(const Layer& a, const Layer& b) {
    if (const auto* tiles = std::get_if<TileLayer>(&a.content)) {
        return Comparison(*tiles, std::get<TileLayer>(b.content))
            .part("cells", &TileLayer::cells)
            .found();
    }
    if (const auto* things = std::get_if<ObjectLayer>(&a.content)) {
        return Comparison(*things, std::get<ObjectLayer>(b.content))
            .value("sorted_by_y", &ObjectLayer::sorted_by_y)
            .value("color", &ObjectLayer::color)
            .part("objects", &ObjectLayer::objects)
            .found();
    }
    if (const auto* picture = std::get_if<ImageLayer>(&a.content)) {
        return Comparison(*picture, std::get<ImageLayer>(b.content))
            .value("repeat_x", &ImageLayer::repeat_x)
            .value("repeat_y", &ImageLayer::repeat_y)
            .part("image", &ImageLayer::image)
            .found();
    }
    return Comparison(std::get<GroupLayer>(a.content), std::get<GroupLayer>(b.content))
        .part("layers", &GroupLayer::layers)
        .found();
}

std::string difference(const Layer& a, const Layer& b) {
    const auto members = [](const LayerLook& look) {
        const auto& [visible, opacity, tint, offset, parallax, blend] = look;
        return std::tie(visible, opacity, tint, offset, parallax, blend);
    };
    const std::string found = Comparison(a, b)
                                  .value("id", &Layer::id)
                                  .value("name", &Layer::name)
                                  .value("class_name", &Layer::class_name)
                                  .that("look", members(a.look) == members(b.look))
                                  .value("locked", &Layer::locked)
                                  .value("borrowed", &Layer::borrowed)
                                  .part("properties", &Layer::properties)
                                  .that("content", a.content.index() == b.content.index())
                                  .found();
    return found.empty() ? content_difference(a, b) : found;
}

std::string tile_difference(const Tile& a, const Tile& b) {
    const auto same_frame = [](Tile::Frame p, Tile::Frame q) {
        return p.tile_id == q.tile_id && p.duration_ms == q.duration_ms;
    };
    return Comparison(a, b)
        .value("class_name", &Tile::class_name)
        .part("image", &Tile::image)
        .value("area", &Tile::area)
        .that("animation", std::equal(a.animation.begin(), a.animation.end(), b.animation.begin(),
                                      b.animation.end(), same_frame))
        .part("shapes", &Tile::shapes)
        .value("probability", &Tile::probability)
        .part("properties", &Tile::properties)
        .found();
}

std::string difference(const Tileset& a, const Tileset& b) {
    std::string found = Comparison(a, b)
                            .that("name", a.name == b.name || (a.fault && b.fault))
                            .value("class_name", &Tileset::class_name)
                            .value("first_gid", &Tileset::first_gid)
                            .that("file", same_place(a.file, b.file))
                            .value("tile_size", &Tileset::tile_size)
                            .value("margin", &Tileset::margin)
                            .value("spacing", &Tileset::spacing)
                            .value("offset", &Tileset::offset)
                            .value("object_anchor", &Tileset::object_anchor)
                            .value("drawn_at_grid_size", &Tileset::drawn_at_grid_size)
                            .value("keeps_aspect", &Tileset::keeps_aspect)
                            .part("image", &Tileset::image)
                            .part("properties", &Tileset::properties)
                            .that("tiles.size", a.tiles.size() == b.tiles.size())
                            .found();
    for (const auto& [id, tile] : a.tiles) {
        if (!found.empty()) break;
        const Tile* other = b.find(id);
        found = within(fmt::format("tiles[{}]", id), other ? tile_difference(tile, *other) : "id");
    }
    return found;
}

}  // namespace

std::string first_difference(const Level& a, const Level& b) {
    const auto members = [](const Grid& grid) {
        const auto& [orientation, size, tile_size, order, stagger_x, even, hex_side, skew] = grid;
        return std::tie(orientation, size, tile_size, order, stagger_x, even, hex_side, skew);
    };
    return Comparison(a, b)
        .value("class_name", &Level::class_name)
        .that("grid", members(a.grid) == members(b.grid))
        .value("infinite", &Level::infinite)
        .value("background", &Level::background)
        .value("parallax_origin", &Level::parallax_origin)
        .part("properties", &Level::properties)
        .part("tilesets", &Level::tilesets)
        .part("layers", &Level::layers)
        .value("next_layer_id", &Level::next_layer_id)
        .value("next_object_id", &Level::next_object_id)
        .found();
}

}  // namespace sw
