#pragma once

#include <functional>
#include <vector>

#include "scrollwork/world/world.hpp"

#include "world/entities.hpp"
#include "world/memory.hpp"
#include "world/mirrors.hpp"
#include "world/pool.hpp"
#include "world/sleep.hpp"
#include "world/timers.hpp"
#include "world/tweens.hpp"

namespace sw {

/// The parts of a world.
struct WorldState {
    struct System {
        std::function<void()> run;
        Schedule schedule;
    };
    struct Listener {
        ComponentId component = ComponentId::none;
        std::function<void(Entity, void* component, const void* message)> handle;
    };
    struct Clock {
        std::int64_t tick = 0;
        Random random;
    };

    explicit WorldState(WorldPlan unchecked);

    /// Throws if there is no such type.
    [[nodiscard]] Pool& pool(ComponentId id);
    /// Closes the holes that removals left, unless something holds the rows still.
    void compact();

    // Fixed at load.
    WorldPlan plan;
    std::vector<ComponentId> component_of_type;  // By `type_number`.
    std::vector<MessageId> message_of_type;
    std::vector<System> systems;
    std::vector<std::vector<Listener>> listeners;  // By message.
    std::vector<std::vector<Vec2>> polylines;
    std::size_t sealed_polylines = 0;

    // The state.
    Memory memory;
    Tracked<Clock> clock;  // Always touched, so that a game can keep a reference to its `Random`.
    Entities entities;
    std::vector<Pool> pools;
    Sleep sleep;
    Timers timers;
    Tweens tweens;
    Mirrors mirrors;

    // Only of use within a tick.
    std::vector<Letter> mail;
    std::int64_t refused_mail = 0;
    int holds = 0;
    int running_every = 0;  // The schedule of the running system; 0 if none is running.
};

}  // namespace sw
