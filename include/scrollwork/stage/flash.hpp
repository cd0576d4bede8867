#pragma once

#include "scrollwork/stage/components.hpp"
#include "scrollwork/world/world.hpp"

namespace sw {

/// Lights an entity's look up in one colour, which fades over `ticks`. It costs no draw call.
inline void flash(World& world, Entity entity, Color color = {}, int ticks = 8) {
    Look* look = world.find<Look>(entity);
    if (look == nullptr) return;
    look->flash = color;
    world.tween(entity, &Look::flash, color.faded(0), ticks);
}

}  // namespace sw
