#pragma once

#include "scrollwork/kit/collectibles.hpp"

namespace sw {

/// Where the items of a group lie, from the group's feet and before it is turned.
struct ItemLayout {
    Vec2 share;  ///< The size of each.
    Vec2 first;  ///< The centre of the first.
    Vec2 step;
};

/// `shape` is that of the group's object.
[[nodiscard]] ItemLayout item_layout(const Collectible& group, Shape shape, Body body);

}  // namespace sw
