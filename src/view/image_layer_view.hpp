#pragma once

#include "scrollwork/level/layer.hpp"

#include "gfx/draw_list.hpp"
#include "view/level_images.hpp"

namespace sw {

/// Draws an image layer from square pieces, so that only those in view cost anything.
class ImageLayerView {
public:
    /// What must be loaded for a layer that has an image.
    [[nodiscard]] static ImageRequest request_for(const ImageLayer& layer);
    /// Throws the request's failure, if it has one.
    ImageLayerView(const ImageLayer& layer, ImageRequest loaded);

    void draw(DrawList& list, Vec2 offset, Color tint) const;

private:
    const ImageLayer& layer_;
    Point size_;
    std::vector<Picture> pieces_;
};

}  // namespace sw
