#pragma once

#include <gmock/gmock.h>

#include "support/scratch.hpp"
#include "world/run.hpp"

namespace sw::test {

struct Where {
    Vec2 position;

    void fields(Fields& list) { list("position", position); }
};

struct Score {
    int points = 0;

    void fields(Fields& list) { list("points", points); }
};

/// Takes its turn in every third tick.
struct Slow {
    double seconds = 0;

    void fields(Fields& list) { list("seconds", seconds); }
};

struct Restless {};

struct Note {
    int number = 0;

    void fields(Fields& list) { list("number", number); }
};

inline WorldPlan sample_plan(int room = 100) {
    return {.components = {{component_layout<Where>(), {.room = room}},
                           {component_layout<Score>(), {.room = room}},
                           {component_layout<Slow>(), {.room = room, .every = 3}},
                           {component_layout<Restless>(), {.room = room, .never_sleeps = true}}},
            .messages = {message_layout<Note>()},
            .limits = {.entities = 2 * room, .messages = 50, .timers = 200, .tweens = 2},
            .placement = ComponentId{0},
            .chunk_pixels = 100};
}

/// Calls `hear(Entity, int number)` for each `Note`.
template <class Hear>
void listen(World& world, Hear hear, ComponentId having = ComponentId::none) {
    add_listener(world, MessageId{0}, {having, [hear](Entity to, void*, const void* note) {
                                           hear(to, static_cast<const Note*>(note)->number);
                                       }});
}

inline void step_times(World& world, int ticks) {
    for (int i = 0; i < ticks; ++i) step(world);
}

/// Ends a tick with one chunk as the window.
inline void look_at(World& world, double x) {
    world.state().sleep.keep_awake({{x, 0}, {x, 0}});
    step(world);
}

inline std::int64_t refused(const World& world, std::string_view name) {
    std::int64_t count = -1;
    world.each_pool([&](const PoolUse& pool) { count = pool.name == name ? pool.refused : count; });
    return count;
}

}  // namespace sw::test
