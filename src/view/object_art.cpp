#include "view/object_art.hpp"

#include <algorithm>

#include "level/streamed.hpp"
#include "view/shape_painter.hpp"

namespace sw {

bool shows_pictures(std::span<const FlatLayer> layers) {
    const auto is_picture = [](const Object& object) {
        return object.visible &&
               (object.shape == Shape::tile || (object.image && !object.image->link->empty()));
    };
    return std::any_of(layers.begin(), layers.end(), [&](const FlatLayer& flat) {
        const auto& content = flat.layer->content;
        if (!flat.look.visible) return false;
        if (const auto* tiles = std::get_if<TileLayer>(&content)) {
            return tiles->cells.highest_gid() != 0;
        }
        if (const auto* picture = std::get_if<ImageLayer>(&content)) return !picture->image.empty();
        const std::vector<Object>& objects = std::get<ObjectLayer>(content).objects;
        return std::any_of(objects.begin(), objects.end(), is_picture);
    });
}

ObjectArt::ObjectArt(std::span<const FlatLayer> layers, LevelImages& images, Backdrops& backdrops)
    : backdrops_(backdrops), paints_shapes_(!shows_pictures(layers)) {
    for (const FlatLayer& flat : layers) {
        const auto* content = std::get_if<ObjectLayer>(&flat.layer->content);
        if (content == nullptr || !flat.look.visible) continue;
        for (const Object& object : content->objects) {
            if (!object.image || !object.visible || object.image->link->empty()) continue;
            if (!is_streamed(flat, *object.image->link)) request(*object.image);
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
