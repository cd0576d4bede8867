#pragma once

#include "scrollwork/level/level.hpp"

namespace sw::editor {

/// Around all that an object draws and collides with, before its layer's offset. Never empty.
[[nodiscard]] Box object_reach(const Level& level, const Object& object);

}  // namespace sw::editor
