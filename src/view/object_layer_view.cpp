#include "view/object_layer_view.hpp"

#include <algorithm>

namespace sw {

ObjectLayerView::ObjectLayerView(ObjectStyle style,
                                 const std::function<bool(const Object&)>& is_live)
    : style_(std::move(style)), pieces_(style_) {
    std::vector<const Object*> objects;
    for (const Object& object : style_.content().objects) {
        if (object.visible && !(is_live && is_live(object))) objects.push_back(&object);
    }
    if (style_.content().sorted_by_y) {
        std::stable_sort(objects.begin(), objects.end(), [](const Object* a, const Object* b) {
            return a->position.y < b->position.y;
        });
    }
    std::vector<Box> bounds;
    for (const Object* object : objects) pieces_.add(*object, bounds);
    culled_ = CulledList(bounds);
}

void ObjectLayerView::draw(Canvas& canvas, Vec2 offset, Color tint, bool with_shapes) {
    for (const std::uint32_t piece : culled_.near(canvas.visible() + -offset)) {
        pieces_.draw(canvas, piece, offset, tint, with_shapes);
    }
}

}  // namespace sw
