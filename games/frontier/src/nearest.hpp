// Which entity is nearest.
#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// The nearest within `range` that has a `T` and passes `wanted(Entity, const T&)`, if any.
template <class T, class Wanted>
[[nodiscard]] sw::Entity nearest(const sw::World& world, sw::Vec2 point, double range,
                                 const Wanted& wanted) {
    sw::Entity found;
    world.each<T, sw::Placement>([&](sw::Entity entity, const T& part, const sw::Placement& at) {
        const double distance = length(at.position - point);
        if (distance > range || !wanted(entity, part)) return;
        range = distance;
        found = entity;
    });
    return found;
}

template <class T>
[[nodiscard]] sw::Entity nearest(const sw::World& world, sw::Vec2 point, double range) {
    return nearest<T>(world, point, range, [](sw::Entity, const T&) { return true; });
}

}  // namespace frontier
