#include "view/draft_objects.hpp"

#include "scrollwork/core/chunk_window.hpp"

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
    if (made.look && object.shape == Shape::tile) return made;
    if (object.shape != Shape::tile) made.shape = std::make_unique<Object>(object);
    try {
        made.pieces.add(made.shape ? *made.shape : object, made.bounds);
    } catch (const Error&) {
        made.bounds.clear();  // It can still be picked and mended; playing says what is wrong.
    }
    return made;
}

void DraftObjects::draw(Canvas& canvas, Vec2 offset, Color tint, bool with_shapes) {
    // The margin is for looks that are larger than their objects.
    constexpr Vec2 square{256, 256};
    const Box visible = canvas.visible() + -offset;
    const Rect window = chunks_touching(visible.grown(square), square);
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
        if (!object->look) continue;
        Sprite look = *object->look;
        look.position += offset;
        look.tint = look.tint * tint;
        canvas.draw(look);
    }
}

}  // namespace sw
