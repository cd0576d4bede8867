#pragma once

#include <string>
#include <vector>

#include "scrollwork/level/level.hpp"

namespace sw {

/// An object must pass each part that is not empty.
struct ObjectFilter {
    std::string layer;       ///< The name of its layer or of a group around it, in any letter case.
    std::string class_name;  ///< In any letter case.
    std::string xpath;       ///< XPath 1.0 that selects its SVG element, or one around it.
};

struct PickedObject {
    const Object* object = nullptr;
    const Layer* layer = nullptr;
    Vec2 layer_offset;  ///< For `object_paths`.
};

/// From the back to the front, hidden ones too. Throws if an XPath is malformed or has no SVG.
[[nodiscard]] std::vector<PickedObject> pick_objects(const Level& level,
                                                     const ObjectFilter& filter);

}  // namespace sw
