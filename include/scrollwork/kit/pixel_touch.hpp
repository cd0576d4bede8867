// Collision by what is drawn. An entity counts with the pixels of its `Look` that have an alpha of
// 128 or more, in its present frame, mirrored, turned and scaled; or else with its `Body`.
#pragma once

#include "scrollwork/kit/touch.hpp"

namespace sw {

/// Has each stage read the images of its entities and prefabs, for the two tests below. Other
/// images are read when they are first tested. The rest of this file does it by itself.
void add_pixel_touch(Rules& rules);

/// Whether two entities share a solid pixel.
[[nodiscard]] bool pixels_touch(const Stage& stage, Entity a, Entity b);

/// Whether an entity, moved by `offset`, shares a solid pixel with the painted ground: the tiles of
/// the `collision` layers by their alpha, the shapes on those layers, and the terrain.
[[nodiscard]] bool pixels_touch_ground(const Stage& stage, Entity entity, Vec2 offset = {});

/// As `on_touch`, by pixels.
void on_pixel_touch(Rules& rules, ComponentId first, ComponentId second, TouchHandler handle,
                    Schedule schedule = {Phase::collide});

template <class First, class Second>
void on_pixel_touch(Rules& rules, TouchHandler handle, Schedule schedule = {Phase::collide}) {
    const ComponentId first = rules.component<First>();
    on_pixel_touch(rules, first, rules.component<Second>(), std::move(handle), schedule);
}

using GroundHandler = std::function<void(Stage&, Entity)>;

/// Calls `handle` for each awake entity with that component that touches the painted ground.
void on_ground_touch(Rules& rules, ComponentId component, GroundHandler handle,
                     Schedule schedule = {Phase::collide});

template <class T>
void on_ground_touch(Rules& rules, GroundHandler handle, Schedule schedule = {Phase::collide}) {
    on_ground_touch(rules, rules.component<T>(), std::move(handle), schedule);
}

}  // namespace sw
