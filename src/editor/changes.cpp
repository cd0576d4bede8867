#include "editor/changes.hpp"

#include <bit>

#include "scrollwork/core/random.hpp"

#include "core/chunk_grid.hpp"

namespace sw::editor {
namespace {

std::string geometry_link(const Properties& properties) {
    const Property* link = find_property(properties, "geometry");
    return link != nullptr ? link->text : std::string();
}

auto nth(std::vector<Layer>& layers, std::size_t index) {
    return layers.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

void swap_contents(Layer& a, Layer& b) {
    if (auto* tiles = std::get_if<TileLayer>(&a.content)) {
        std::swap(tiles->cells, std::get<TileLayer>(b.content).cells);
    } else if (auto* things = std::get_if<ObjectLayer>(&a.content)) {
        things->objects.swap(std::get<ObjectLayer>(b.content).objects);
    } else if (auto* group = std::get_if<GroupLayer>(&a.content)) {
        group->layers.swap(std::get<GroupLayer>(b.content).layers);
    }
}

void Document::Exchanger::operator()(const CellsChange& change) const {
    TilePlane& plane = std::get<TileLayer>(document.own_layer(change.layer).content).cells;
    ChunkGrid<Rect> changed;
    change.flips.for_each([&](Point at, std::uint32_t bits) {
        plane.set(at, {plane.at(at).bits ^ bits});
        Rect& cells = changed.obtain(TilePlane::chunk_of(at));
        cells = merged(cells, {at.x, at.y, 1, 1});
    });
    for (const Rect cells : changed.values()) {
        document.tell(&Follower::cells_changed, change.layer, cells);
    }
}

void Document::Exchanger::operator()(const PixelsChange& change) const {
    Painting& painting = *change.painting;
    Rect changed;
    change.flips.for_each([&](Point at, std::uint32_t bits) {
        Color& pixel = painting.pixels.at(at.x, at.y);
        const auto before = std::bit_cast<std::uint32_t>(pixel);
        const auto place = (static_cast<std::uint64_t>(at.y) * max_image_side + at.x) << 32;
        painting.sum += mix_bits(place | (before ^ bits)) - mix_bits(place | before);
        pixel = std::bit_cast<Color>(before ^ bits);
        changed = merged(changed, {at.x, at.y, 1, 1});
    });
    painting.touched = true;
    document.tell(&Follower::pixels_changed, painting, changed);
}

void Document::Exchanger::operator()(ObjectChange& change) const {
    document.exchange_object(change.id, change.other);
}

void Document::Exchanger::operator()(LayerPresenceChange& change) const {
    std::vector<Layer>& siblings = document.own_layers_in(change.place.group);
    if (change.absent) {
        siblings.insert(nth(siblings, change.place.index), std::move(*change.absent));
        change.absent.reset();
    } else {
        change.absent = std::make_unique<Layer>(std::move(siblings[change.place.index]));
        siblings.erase(nth(siblings, change.place.index));
    }
    document.index_layers();
    document.tell(&Follower::level_changed);
}

void Document::Exchanger::operator()(LayerPlaceChange& change) const {
    LayerPresenceChange lifted{document.place_of(change.layer)};
    (*this)(lifted);
    std::swap(lifted.place, change.other);
    (*this)(lifted);
}

void Document::Exchanger::operator()(LayerSettingsChange& change) const {
    using Depth = LayerSettingsChange::Depth;
    Layer& layer = document.own_layer(change.other->id);
    std::swap(layer, *change.other);
    swap_contents(layer, *change.other);
    document.index_layers();
    if (change.depth == Depth::all) {
        document.tell(&Follower::level_changed);
    } else if (change.depth != Depth::nothing) {
        document.tell(&Follower::look_changed, change.depth == Depth::position);
    }
}

void Document::Exchanger::operator()(MapChange& change) const {
    Level& level = document.level_;
    MapSettings& other = *change.other;
    std::swap(level.class_name, other.class_name);
    std::swap(level.grid, other.grid);
    std::swap(level.infinite, other.infinite);
    std::swap(level.background, other.background);
    std::swap(level.parallax_origin, other.parallax_origin);
    std::swap(level.properties, other.properties);

    const bool regridded = level.grid.object_to_world() != other.grid.object_to_world() ||
                           level.grid.orientation != other.grid.orientation ||
                           level.grid.tile_size != other.grid.tile_size;
    if (regridded) document.index_reaches();
    if (regridded || geometry_link(level.properties) != geometry_link(other.properties)) {
        document.load_geometry(false);
    }
    document.tell(&Follower::level_changed);
}

void Document::Exchanger::operator()(TilesetChange& change) const {
    std::vector<Tileset>& tilesets = document.level_.tilesets;
    if (!change.other) {
        change.other = std::make_unique<Tileset>(std::move(tilesets.back()));
        tilesets.pop_back();
    } else if (change.index == tilesets.size()) {
        tilesets.push_back(std::move(*change.other));
        change.other.reset();
    } else {
        std::swap(tilesets[change.index], *change.other);
        document.index_reaches();
    }
    document.tell(&Follower::level_changed);
}

void Document::Exchanger::operator()(TemplateChange& change) const {
    std::vector<ObjectTemplate>& templates = document.level_.templates;
    if (change.absent) {
        templates.push_back(std::move(*change.absent));
        change.absent.reset();
    } else {
        change.absent = std::make_unique<ObjectTemplate>(std::move(templates.back()));
        templates.pop_back();
    }
}

}  // namespace sw::editor
