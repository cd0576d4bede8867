#pragma once

#include <set>
#include <variant>

#include "scrollwork/level/level.hpp"

namespace sw {

/// The look of a layer inside a group.
[[nodiscard]] LayerLook inherited_look(const LayerLook& outer, const LayerLook& own);

/// Calls `visit` for every layer, groups too, each before those inside it.
template <class Layers, class Visit>
void for_each_layer(Layers& layers, const Visit& visit) {
    for (auto& layer : layers) {
        visit(layer);
        if (auto* group = std::get_if<GroupLayer>(&layer.content)) {
            for_each_layer(group->layers, visit);
        }
    }
}

/// Calls `visit` for the image of a layer, or for that of each of its objects.
template <class Visit>
void for_each_image(const Layer& layer, const Visit& visit) {
    if (const auto* content = std::get_if<ImageLayer>(&layer.content)) visit(content->image);
    const auto* things = std::get_if<ObjectLayer>(&layer.content);
    if (things == nullptr) return;
    for (const Object& object : things->objects) {
        if (object.image) visit(*object.image->link);
    }
}

/// Calls `visit` for the images of all tilesets, tiles, layers and objects, be they empty or not.
template <class Visit>
void for_each_image(const Level& level, const Visit& visit) {
    for (const Tileset& tileset : level.tilesets) {
        visit(tileset.image);
        for (const auto& [id, tile] : tileset.tiles) visit(tile.image);
    }
    std::set<const ImageLink*> seen;  // Objects share theirs.
    for_each_layer(level.layers, [&](const Layer& layer) {
        for_each_image(layer, [&](const ImageLink& image) {
            if (seen.insert(&image).second) visit(image);
        });
    });
}

}  // namespace sw
