// Where things are, and how fast the view moves.
#pragma once

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/auto_scroll.hpp"
#include "scrollwork/stage/stage.hpp"

namespace updraft {

[[nodiscard]] inline sw::Vec2 middle_of(const sw::Stage& stage, sw::Entity entity) {
    return stage.box_of(entity).center();
}

/// From an entity to the ship.
[[nodiscard]] inline sw::Vec2 way_to_ship(const sw::Stage& stage, sw::Entity entity) {
    return middle_of(stage, stage.player()) - middle_of(stage, entity);
}

/// In pixels a second.
[[nodiscard]] inline sw::Vec2 scroll_velocity(const sw::Stage& stage) {
    return {stage.board<sw::AutoScroll>().step * sw::ticks_per_second, 0};
}

/// Swings from -1 to 1 and back once in `period`.
[[nodiscard]] inline double swing(double time, double period) {
    return sw::direction(360 * time / period).y;
}

/// Spawns a prefab by its middle. Gives `Entity{}` if there is no room.
inline sw::Entity spawn_at(sw::Stage& stage, std::string_view prefab, sw::Vec2 middle) {
    const sw::Entity entity = stage.spawn(prefab, middle);
    if (entity) {
        stage.world().get<sw::Placement>(entity).teleport(2 * middle - middle_of(stage, entity));
    }
    return entity;
}

}  // namespace updraft
