#include "scrollwork/level/level.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "level/play_area.hpp"
#include "level/walk.hpp"

namespace sw {
namespace {

void flatten_into(std::vector<FlatLayer>& flat, const std::vector<Layer>& layers,
                  const FlatLayer& around) {
    for (const Layer& layer : layers) {
        FlatLayer entry{&layer, inherited_look(around.look, layer.look), around.groups};
        if (const auto* group = std::get_if<GroupLayer>(&layer.content)) {
            entry.groups.push_back(&layer);
            flatten_into(flat, group->layers, entry);
        } else {
            flat.push_back(std::move(entry));
        }
    }
}

/// `painted`, grown to hold each of the blocks that Tiled keeps cells in that has a tile.
Rect with_painted_blocks(Rect painted, const TilePlane& plane) {
    constexpr int chunk_side = TilePlane::chunk_side;
    constexpr int block_side = 16;
    for (const Point position : plane.chunks()) {
        const Point corner = position * chunk_side;
        if (merged(painted, {corner.x, corner.y, chunk_side, chunk_side}) == painted) continue;
        const TilePlane::Chunk& chunk = *plane.find_chunk(position);
        for (int y = 0; y < chunk_side; ++y) {
            for (int x = 0; x < chunk_side; x += block_side) {
                const Cell* run = &chunk[y * chunk_side + x];
                if (std::all_of(run, run + block_side, [](Cell c) { return c.empty(); })) continue;
                painted = merged(
                    painted, {corner.x + x, corner.y + y - y % block_side, block_side, block_side});
            }
        }
    }
    return painted;
}

Rect covered_cells(const Level& level, std::span<const FlatLayer> layers) {
    if (!level.infinite) return {0, 0, level.grid.size.x, level.grid.size.y};
    Rect painted;
    for (const FlatLayer& flat : layers) {
        if (const auto* tiles = std::get_if<TileLayer>(&flat.layer->content)) {
            painted = with_painted_blocks(painted, tiles->cells);
        }
    }
    return painted.empty() ? Rect{0, 0, 1, 1} : painted;
}

Vec2 rounded_down(Vec2 v) {
    return {std::floor(v.x), std::floor(v.y)};
}

/// What the level covers before any layer is moved.
Box own_area(const Level& level, std::span<const FlatLayer> layers) {
    if (level.page_size) return {{}, *level.page_size};
    const Box cells = level.grid.bounds(covered_cells(level, layers));
    // Tiled starts a finite map at the origin, even one whose only row is shifted away from it.
    const bool at_origin = !level.infinite && level.grid.orientation != Orientation::oblique;
    return Box::at(at_origin ? Vec2{} : rounded_down(cells.min), rounded_down(cells.size()));
}

}  // namespace

LayerLook inherited_look(const LayerLook& outer, const LayerLook& own) {
    return {.visible = outer.visible && own.visible,
            .opacity = outer.opacity * own.opacity,
            .tint = outer.tint * own.tint,
            .offset = outer.offset + own.offset,
            .parallax = outer.parallax * own.parallax,
            .blend = own.blend == BlendMode::normal ? outer.blend : own.blend};
}

const Property* FlatLayer::property(std::string_view name) const {
    const Property* found = find_property(layer->properties, name);
    for (auto group = groups.rbegin(); found == nullptr && group != groups.rend(); ++group) {
        found = find_property((*group)->properties, name);
    }
    return found;
}

bool FlatLayer::flag(std::string_view name, bool otherwise) const {
    const Property* found = property(name);
    return found != nullptr ? found->boolean().value_or(otherwise) : otherwise;
}

std::optional<int> find_layer(std::span<const FlatLayer> layers, std::string_view name) {
    for (std::size_t number = 0; number < layers.size(); ++number) {
        if (same_letters(layers[number].layer->name, name)) return static_cast<int>(number);
    }
    return std::nullopt;
}

std::vector<FlatLayer> flatten(const Level& level) {
    std::vector<FlatLayer> flat;
    flatten_into(flat, level.layers, {});
    return flat;
}

TileId find_tile(const Level& level, std::uint32_t gid) {
    const auto after =
        std::upper_bound(level.tilesets.begin(), level.tilesets.end(), gid,
                         [](std::uint32_t id, const Tileset& set) { return id < set.first_gid; });
    if (gid == 0 || after == level.tilesets.begin()) return {};
    const Tileset& tileset = *(after - 1);
    return {&tileset, gid - tileset.first_gid};
}

Box level_bounds(const Level& level) {
    const std::vector<FlatLayer> layers = flatten(level);
    const Box own = own_area(level, layers);
    if (level.page_size) return own;
    Box offsets;
    for (const FlatLayer& flat : layers) offsets = merged(offsets, flat.look.offset);
    return {own.min + rounded_down(offsets.min), own.max - rounded_down(-offsets.max)};
}

Box play_area(const Level& level) {
    return play_area(level, flatten(level));
}

Box play_area(const Level& level, std::span<const FlatLayer> layers) {
    const Box own = own_area(level, layers);
    Box area = Box::none();
    for (const FlatLayer& flat : layers) {
        const bool has_tiles = std::holds_alternative<TileLayer>(flat.layer->content);
        if (has_tiles && flat.look.parallax == Vec2{1, 1})
            area = merged(area, own + flat.look.offset);
    }
    return area.empty() ? own : area;
}

}  // namespace sw
