// What a world is made from. Games say all this through `Rules`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "scrollwork/core/fields.hpp"
#include "scrollwork/world/blackboard.hpp"

namespace sw {

/// Kinds of component and of message are numbered in the order of the plan.
enum class ComponentId : int { none = -1 };
enum class MessageId : int { none = -1 };

inline constexpr std::size_t max_component_types = 128;
inline constexpr std::size_t max_message_bytes = 96;
inline constexpr int max_update_interval = 4;

/// How a kind of component is stored and scheduled.
struct ComponentSettings {
    int room = 1024;            ///< How many there can be, besides those of the level's objects.
    int every = 1;              ///< `each_due` visits each one every this many ticks, up to 4.
    bool never_sleeps = false;  ///< An entity that has one stays awake, and so does its family.
};

/// A kind of component.
struct ComponentType {
    Layout layout;
    ComponentSettings settings;
};

/// How many there can be at once.
struct Limits {
    int entities = 1024;   ///< Besides the level's objects and the room of the game's components.
    int messages = 16384;  ///< Sent by one system and by the handlers that it sets off.
    int timers = 4096;
    int tweens = 1024;
    int tile_chunks = 256;  ///< Blocks of 32 x 32 cells, of one layer, in which a tile has changed.
    int cue_bytes = 1 << 18;  ///< For the sounds and particles that one tick asks for.
};

/// The parts of a tick, in order. A stage moves its camera just before `late`.
enum class Phase { early, update, move, collide, react, late };

/// When a system runs. Those of one phase run in the order in which they were added.
struct Schedule {
    Phase phase = Phase::update;
    int every = 1;   ///< In ticks.
    int offset = 0;  ///< It runs when `tick % every` is this.
};

/// Internal: what a stage makes of its `Rules`.
struct WorldPlan {
    std::vector<ComponentType> components;
    std::vector<Layout> messages;
    Limits limits;
    std::uint64_t seed = 0;
    std::shared_ptr<Blackboard> board;
    ComponentId placement = ComponentId::none;  ///< Its field `position` decides who sleeps.
    double chunk_pixels = 128;                  ///< Entities wake in squares of this size.
};

/// Internal: the layout of a C++ struct that is fit to be a component.
template <class T>
[[nodiscard]] Layout component_layout() {
    static_assert(std::is_trivially_copyable_v<T>,
                  "a component is plain data: hold strings as sw::Text, and put containers on the "
                  "blackboard");
    static_assert(
        HasFields<T> || std::is_empty_v<T>,
        R"(a component lists its fields: void fields(sw::Fields& list) { list("x", x); })");
    static_assert(alignof(T) <= alignof(double), "a component is aligned to at most 8 bytes");
    return layout_of<T>();
}

/// Internal: the layout of a C++ struct that is fit to be a message.
template <class T>
[[nodiscard]] Layout message_layout() {
    static_assert(std::is_trivially_copyable_v<T>, "a message is plain data");
    static_assert(sizeof(T) <= max_message_bytes, "a message is at most 96 bytes");
    static_assert(alignof(T) <= alignof(double), "a message is aligned to at most 8 bytes");
    return layout_of<T>();
}

/// How full one of the things that are sized at load is.
struct PoolUse {
    std::string_view name;
    int used = 0;
    int capacity = 0;
    std::int64_t refused = 0;  ///< How often there was no room.
    std::string_view setting;  ///< What sizes it, unless that is `Limits` or a component's room.
};

}  // namespace sw
