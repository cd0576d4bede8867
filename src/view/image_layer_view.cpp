#include "view/image_layer_view.hpp"

#include "core/chunk_window.hpp"

namespace sw {
namespace {

/// A small image that repeats is loaded several times over, to take fewer quads.
int copies_to_load(bool repeats, int length) {
    return repeats ? std::max(1, image_piece / length) : 1;
}

Point loaded_size(const ImageRequest& request) {
    return {request.image->size.x * request.copies.x, request.image->size.y * request.copies.y};
}

}  // namespace

ImageRequest ImageLayerView::request_for(const ImageLayer& layer) {
    ImageRequest request{.image = &layer.image,
                         .copies = {copies_to_load(layer.repeat_x, layer.image.size.x),
                                    copies_to_load(layer.repeat_y, layer.image.size.y)}};
    const Point size = loaded_size(request);
    request.add_pieces({0, 0, size.x, size.y});
    return request;
}

ImageLayerView::ImageLayerView(const ImageLayer& layer, ImageRequest loaded)
    : layer_(layer), size_(loaded_size(loaded)), pieces_(std::move(loaded.pictures)) {
    if (loaded.failure) throw Error(*loaded.failure);
}

void ImageLayerView::draw(DrawList& list, Vec2 offset, Color tint) const {
    const Box visible = list.visible() + -offset;
    const Rect all = chunks_touching(visible, to_vec(size_));
    const Rect copies{layer_.repeat_x ? all.x : 0, layer_.repeat_y ? all.y : 0,
                      layer_.repeat_x ? all.width : 1, layer_.repeat_y ? all.height : 1};
    constexpr int most_copies = 1 << 20;
    if (copies.area() > most_copies) return list.refuse(static_cast<std::size_t>(copies.area()));

    for_each_point(copies, [&](Point copy) {
        const Vec2 corner = to_vec(copy) * to_vec(size_);
        for_each_piece(size_, visible + -corner, [&](std::size_t number, Vec2 piece) {
            const Vec2 position = offset + corner + piece;
            list.add(pieces_[number], Transform::translation(position), tint, position);
        });
    });
}

}  // namespace sw
