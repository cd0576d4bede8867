#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "scrollwork/level/level.hpp"

#include "gfx/draw_list.hpp"
#include "view/backdrops.hpp"
#include "view/level_images.hpp"

namespace sw {

/// Whether any layer shows a tile or an image.
[[nodiscard]] bool shows_pictures(std::span<const FlatLayer> layers);

/// What a level's objects are drawn with, other than tiles.
class ObjectArt {
public:
    /// Loads the images of the objects that show. Throws if one cannot be decoded.
    ObjectArt(std::span<const FlatLayer> layers, LevelImages& images, Backdrops& backdrops);

    /// Whether the level shows no tile and no image, so that its shapes are all there is to see.
    [[nodiscard]] bool paints_shapes() const { return paints_shapes_; }
    /// For a `ShapePainter`; blank unless shapes are painted.
    [[nodiscard]] Picture fade() const { return fade_; }

    /// Draws the pieces of an image that are in view. `position` is its object's, and `offset` its
    /// layer's.
    void draw(DrawList& list, const ObjectImage& image, Vec2 position, Vec2 offset,
              Color tint) const;

private:
    using Key = std::pair<const ImageLink*, std::array<int, 4>>;

    [[nodiscard]] static Key key_of(const ObjectImage& image);
    void request(const ObjectImage& image);

    Backdrops& backdrops_;
    std::vector<ImageRequest> requests_;
    std::map<const ImageLink*, std::size_t> request_of_;
    std::map<Key, std::size_t> first_piece_;  // Among the pictures of its link's request.
    bool paints_shapes_;
    Picture fade_;
};

}  // namespace sw
