// Which entities' bodies overlap:
//
//     on_touch<Player, Coin>(rules, [](Stage& stage, Entity, Entity coin) { ... });
#pragma once

#include <functional>
#include <utility>

#include "scrollwork/stage/rules.hpp"

namespace sw {

using TouchHandler = std::function<void(Stage&, Entity first, Entity second)>;

/// Each time that `schedule` says, calls `handle` for every awake entity with the component `first`
/// whose `Body` overlaps that of one with `second`. One with no body is a point. Pairs come in the
/// order of the pools, less those that an earlier call has destroyed or taken the component from.
void on_touch(Rules& rules, ComponentId first, ComponentId second, TouchHandler handle,
              Schedule schedule = {Phase::collide});

/// The same by type. It registers them.
template <class First, class Second>
void on_touch(Rules& rules, TouchHandler handle, Schedule schedule = {Phase::collide}) {
    const ComponentId first = rules.component<First>();
    on_touch(rules, first, rules.component<Second>(), std::move(handle), schedule);
}

/// Says that the receiver's body overlaps another's.
struct Touch {
    Entity other;
};

/// A handler for `on_touch` that sends a `Touch` to each of the two.
[[nodiscard]] TouchHandler send_touches(Rules& rules);

}  // namespace sw
