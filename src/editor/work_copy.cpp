#include "editor/work_copy.hpp"

#include <algorithm>
#include <utility>

namespace sw::editor {
namespace {

// These name every member, so that they stop compiling when one is added.

/// Without its tilesets, its layers, and what is not saved.
Level hollow_level(const Level& level) {
    const auto& [file, class_name, grid, infinite, background, parallax_origin, tilesets, layers,
                 properties, warnings, extras, format, templates, next_layer_id, next_object_id,
                 page_size, geometry_file, class_files, drawing, style] = level;
    return {file,
            class_name,
            grid,
            infinite,
            background,
            parallax_origin,
            {},
            {},
            properties,
            {},
            extras,
            format,
            templates,
            next_layer_id,
            next_object_id,
            page_size,
            geometry_file,
            class_files,
            drawing,
            style};
}

struct HollowContent {
    using Content = decltype(Layer::content);

    Content operator()(const TileLayer& tiles) const {
        const auto& [cells, area, encoding, stored_chunk_size] = tiles;
        return TileLayer{{}, area, encoding, stored_chunk_size};
    }
    Content operator()(const ObjectLayer& things) const {
        const auto& [objects, sorted_by_y, color] = things;
        return ObjectLayer{{}, sorted_by_y, color};
    }
    Content operator()(const ImageLayer& picture) const { return picture; }
    Content operator()(const GroupLayer&) const { return GroupLayer{}; }
};

/// Without its cells, objects or layers.
Layer hollow_layer(const Layer& layer) {
    const auto& [id, name, class_name, look, locked, properties, content, line, extras, borrowed] =
        layer;
    return {
        id,   name,   class_name, look, locked, properties, std::visit(HollowContent{}, content),
        line, extras, borrowed};
}

/// What copying it costs, as if it were so many plain bytes.
std::int64_t copy_cost(const Object& object) {
    constexpr std::size_t allocation = 256;
    return static_cast<std::int64_t>(sizeof object + object.points.size() * sizeof(Vec2) +
                                     (object.properties.size() + object.extras.size()) *
                                         (sizeof(Property) + allocation));
}

}  // namespace

WorkCopy::WorkCopy(const Work& work)
    : source_(work.level), revision_(work.revision), level_(hollow_level(*work.level)) {}

bool WorkCopy::is_of(const Work& work) const {
    return work.level == source_ && work.revision == revision_;
}

bool WorkCopy::advance(const Work& work, std::int64_t bytes) {
    budget_ = bytes;
    std::size_t number = 0;
    if (!copy_tilesets(work.level->tilesets) ||
        !copy_layers(work.level->layers, level_.layers, number) || !copy_images(work.images)) {
        return false;
    }
    finish_ = work.finish;
    return true;
}

bool WorkCopy::copy_tilesets(const std::vector<Tileset>& from) {
    level_.tilesets.reserve(from.size());
    while (level_.tilesets.size() < from.size()) {
        if (budget_ <= 0) return false;
        const Tileset& copy = level_.tilesets.emplace_back(from[level_.tilesets.size()]);
        budget_ -= static_cast<std::int64_t>(copy.tiles.size() * 2 * sizeof(Tile));
    }
    return true;
}

bool WorkCopy::copy_layers(const std::vector<Layer>& from, std::vector<Layer>& to,
                           std::size_t& number) {
    to.reserve(from.size());
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (i == to.size()) to.push_back(hollow_layer(from[i]));
        const auto& content = from[i].content;
        if (auto* group = std::get_if<GroupLayer>(&to[i].content)) {
            if (!copy_layers(std::get<GroupLayer>(content).layers, group->layers, number)) {
                return false;
            }
        }
        if (number++ < layers_done_) continue;
        if (auto* tiles = std::get_if<TileLayer>(&to[i].content)) {
            if (!copy_cells(std::get<TileLayer>(content).cells, tiles->cells)) return false;
        } else if (auto* things = std::get_if<ObjectLayer>(&to[i].content)) {
            if (!copy_objects(std::get<ObjectLayer>(content).objects, things->objects))
                return false;
        }
        ++layers_done_;
    }
    return true;
}

bool WorkCopy::copy_cells(const TilePlane& from, TilePlane& to) {
    constexpr int side = TilePlane::chunk_side;
    to.reserve(from.chunks().size());
    for (; chunks_done_ < from.chunks().size(); ++chunks_done_) {
        if (budget_ <= 0) return false;
        const Point chunk = from.chunks()[chunks_done_];
        to.set({chunk.x * side, chunk.y * side, side, side}, *from.find_chunk(chunk));
        budget_ -= std::int64_t{sizeof(TilePlane::Chunk)};
    }
    chunks_done_ = 0;
    return true;
}

bool WorkCopy::copy_objects(const std::vector<Object>& from, std::vector<Object>& to) {
    to.reserve(from.size());
    while (to.size() < from.size()) {
        if (budget_ <= 0) return false;
        budget_ -= copy_cost(to.emplace_back(from[to.size()]));
    }
    return true;
}

bool WorkCopy::copy_images(const std::vector<UnsavedImage>& from) {
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (i == images_.size()) images_.push_back({from[i].file, from[i].pixels->size()});
        std::vector<Color>& to = images_[i].colors;
        const std::span<const Color> all = from[i].pixels->pixels();
        if (to.size() >= all.size()) continue;
        if (budget_ <= 0) return false;
        const auto affordable = static_cast<std::size_t>(budget_) / sizeof(Color) + 1;
        const auto part = all.subspan(to.size(), std::min(all.size() - to.size(), affordable));
        to.reserve(all.size());
        to.insert(to.end(), part.begin(), part.end());
        budget_ -= static_cast<std::int64_t>(part.size_bytes());
        if (to.size() < all.size()) return false;
    }
    return true;
}

Level WorkCopy::take_level() {
    if (finish_) finish_(level_);
    return std::move(level_);
}

std::vector<RecoveredImage> WorkCopy::take_images() {
    std::vector<RecoveredImage> images;
    for (const Pixels& copy : std::exchange(images_, {})) {
        Image& image = images.emplace_back(RecoveredImage{copy.file, Image(copy.size)}).pixels;
        std::copy_n(copy.colors.begin(), std::min(copy.colors.size(), image.pixels().size()),
                    image.pixels().begin());
    }
    return images;
}

}  // namespace sw::editor
