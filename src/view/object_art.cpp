#include "view/object_art.hpp"

#include "level/streamed.hpp"
#include "view/shape_painter.hpp"

namespace sw {

ObjectArt::ObjectArt(std::span<const FlatLayer> layers, LevelImages& images, Backdrops& backdrops)
    : backdrops_(backdrops) {
    for (const FlatLayer& flat : layers) {
        if (!flat.look.visible) continue;
        const auto& content = flat.layer->content;
        if (const auto* tiles = std::get_if<TileLayer>(&content)) {
            if (tiles->cells.highest_gid() != 0) paints_shapes_ = false;
        } else if (const auto* backdrop = std::get_if<ImageLayer>(&content)) {
            if (!backdrop->image.empty()) paints_shapes_ = false;
        } else {
            for (const Object& object : std::get<ObjectLayer>(content).objects) {
                if (!object.visible) continue;
                if (object.image && !object.image->link->empty()) {
                    paints_shapes_ = false;
                    if (!is_streamed(flat, *object.image->link)) request(*object.image);
                }
                if (object.shape == Shape::tile) paints_shapes_ = false;
            }
        }
    }
    images.load(requests_);
    for (const ImageRequest& loaded : requests_) {
        if (loaded.failure) throw Error(*loaded.failure);
    }
    if (paints_shapes_) fade_ = images.add(ShapePainter::fade_image());
}

ObjectArt::Key ObjectArt::key_of(const ObjectImage& image) {
    const Rect area = image.area;
    return {image.link.get(), {area.x, area.y, area.width, area.height}};
}

void ObjectArt::request(const ObjectImage& image) {
    const auto [known, is_new] = request_of_.emplace(image.link.get(), requests_.size());
    if (is_new) requests_.push_back({.image = image.link.get()});
    ImageRequest& request = requests_[known->second];
    if (first_piece_.emplace(key_of(image), request.areas.size()).second) {
        request.add_pieces(image.area);
    }
}

void ObjectArt::draw(DrawList& list, const ObjectImage& image, Vec2 position, Vec2 offset,
                     Color tint) const {
    if (const Backdrop* backdrop = backdrops_.find(&image)) {
        return backdrops_.draw(list, *backdrop, offset, tint);
    }
    position += offset;
    const auto first = first_piece_.find(key_of(image));
    if (first == first_piece_.end()) return;
    const ImageRequest& loaded = requests_[request_of_.at(image.link.get())];
    const Transform placed = Transform::translation(position) * image.placed *
                             Transform::translation(to_vec(image.area.corner()));
    const Vec2 foot = placed(Box{{}, to_vec(image.area.size())}).max;
    for_each_piece(image.area.size(), placed.inverse()(list.visible()),
                   [&](std::size_t number, Vec2 corner) {
                       list.add(loaded.pictures[first->second + number],
                                placed * Transform::translation(corner), tint, foot);
                   });
}

}  // namespace sw
