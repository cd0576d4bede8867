#include "view/draft_objects.hpp"

#include <algorithm>

#include "core/chunk_window.hpp"
#include "gfx/draw_list.hpp"

namespace sw {

void DraftObjects::forget(int id) {
    compiled_.erase(id);
    window_.reset();
}

const DraftObjects::Compiled& DraftObjects::compiled(const Object& object) {
    const auto [entry, is_new] = compiled_.try_emplace(object.id, style_);
    Compiled& made = entry->second;
    if (!is_new) return made;
    made.look = draft_.look_of(object);
    if (made.look) {
        const Box way = made.look->bounds + -style_.level.grid.object_to_world()(object.position);
        margin_ = std::max({margin_, -way.min.x, -way.min.y, way.max.x, way.max.y});
        if (object.shape == Shape::tile) return made;
    }
    if (object.shape != Shape::tile) made.shape = std::make_unique<Object>(object);
    try {
        made.pieces.add(made.shape ? *made.shape : object, made.bounds);
    } catch (const Error&) {
        made.bounds.clear();  // It can still be picked and mended; playing says what is wrong.
    }
    return made;
}

void DraftObjects::draw(Canvas& canvas, Vec2 offset, Color tint, bool with_shapes) {
    constexpr Vec2 square{256, 256};
    const Box visible = canvas.visible() + -offset;
    const Rect window = chunks_touching(visible.grown({margin_, margin_}), square);
    if (window != window_) {
        window_ = window;
        near_.clear();
        const Box area{to_box(window).min * square, to_box(window).max * square};
        for (const Object* object : draft_.objects_near(style_.layer.layer->id, area)) {
            if (object->visible) near_.push_back(&compiled(*object));
        }
    }
    const Box shown = visible.grown(Vec2{8, 8} * canvas.pixel_size());
    for (const Compiled* object : near_) {
        for (std::size_t piece = 0; piece < object->bounds.size(); ++piece) {
            if (!overlaps(object->bounds[piece], shown)) continue;
            object->pieces.draw(canvas, piece, offset, tint, with_shapes);
        }
        const std::optional<DraftLook>& look = object->look;
        if (look && overlaps(look->bounds, shown)) look->draw(canvas, offset, tint);
    }
}

}  // namespace sw
