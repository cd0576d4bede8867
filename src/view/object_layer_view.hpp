#pragma once

#include <functional>

#include "view/culled_list.hpp"
#include "view/object_pieces.hpp"

namespace sw {

/// Draws the objects of a layer that never move.
class ObjectLayerView {
public:
    /// Objects for which `is_live`, if it is given, is true are left out.
    ObjectLayerView(ObjectStyle style, const std::function<bool(const Object&)>& is_live);
    ObjectLayerView(const ObjectLayerView&) = delete;
    ObjectLayerView& operator=(const ObjectLayerView&) = delete;
    ~ObjectLayerView() = default;

    void draw(Canvas& canvas, Vec2 offset, Color tint, bool with_shapes);

private:
    ObjectStyle style_;
    ObjectPieces pieces_;
    CulledList culled_;
};

}  // namespace sw
