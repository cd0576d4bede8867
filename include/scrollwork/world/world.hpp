#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "scrollwork/core/tick.hpp"
#include "scrollwork/world/column.hpp"
#include "scrollwork/world/ease.hpp"
#include "scrollwork/world/plan.hpp"
#include "scrollwork/world/snapshot.hpp"

namespace sw {

struct WorldState;

/// When a timer's message arrives, and how often after that; 0 for only once.
struct Delay {
    int ticks = 1;
    int repeat_ticks = 0;
};

/// Entities, their components, and the messages between them.
///
/// A reference to a component is good until the system, handler or query that got it returns,
/// whatever is spawned or destroyed meanwhile. Elsewhere, it is good until the next removal or
/// step. What has no room is refused and counted. Only a mistake in the game's own code throws.
class World {
public:
    /// Internal: a game uses `Stage::world`.
    explicit World(WorldPlan plan);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    // Entities.

    /// A new entity with all these components, or `Entity{}` if any has no room.
    template <class... Ts>
    Entity spawn(const Ts&... components) {
        const std::array<ComponentId, sizeof...(Ts)> ids{id_of<Ts>()...};
        const Entity entity = create(ids);
        (add(entity, components), ...);
        return entity;
    }
    /// Destroys it and its children. A stale handle is ignored.
    void destroy(Entity entity);
    [[nodiscard]] bool alive(Entity entity) const;
    [[nodiscard]] bool awake(Entity entity) const;

    /// A family sleeps and wakes as one. `Entity{}` sets the child free. Throws at a loop.
    void set_parent(Entity child, Entity parent);
    [[nodiscard]] Entity parent(Entity child) const;
    /// Children come newest first.
    [[nodiscard]] Entity first_child(Entity parent) const;
    [[nodiscard]] Entity next_sibling(Entity child) const;

    // Components. Reaching a sleeper's through a world that is not const notes it as changed.

    /// Adds or replaces one. Null if the entity is stale or there is no room.
    template <class T>
    T* add(Entity entity, const T& component = {}) {
        return static_cast<T*>(add(entity, id_of<T>(), &component));
    }
    template <class T>
    void remove(Entity entity) {
        remove(entity, id_of<T>());
    }
    /// Null if the entity is stale or has none.
    template <class T>
    [[nodiscard]] T* find(Entity entity) {
        return static_cast<T*>(find(entity, component_id(type_number<T>())));
    }
    template <class T>
    [[nodiscard]] const T* find(Entity entity) const {
        return static_cast<const T*>(find(entity, component_id(type_number<T>())));
    }
    template <class T>
    [[nodiscard]] bool has(Entity entity) const {
        return find<T>(entity) != nullptr;
    }
    /// Throws, saying why, where `find` gives null.
    template <class T>
    [[nodiscard]] T& get(Entity entity) {
        if (T* found = find<T>(entity)) return *found;
        missing(entity, id_of<T>());
    }
    template <class T>
    [[nodiscard]] const T& get(Entity entity) const {
        if (const T* found = find<T>(entity)) return *found;
        missing(entity, id_of<T>());
    }
    /// How many there are, awake or asleep.
    template <class T>
    [[nodiscard]] int count() const {
        return count(id_of<T>());
    }

    // Queries see awake entities, in the order of the first type's pool, so name the rarest first.
    // They skip what is destroyed while they run, and do not reach what is spawned.

    /// Calls `visit(Entity, Ts&...)` or `visit(Ts&...)` for each entity that has all of `Ts`.
    template <class... Ts, class Visit>
    void each(Visit&& visit) {
        const Hold hold(*this);
        join<Ts...>(
            [&](std::uint32_t, Entity entity, Ts&... parts) { call(visit, entity, parts...); },
            std::index_sequence_for<Ts...>{});
    }
    template <class... Ts, class Visit>
    void each(Visit&& visit) const {
        join<const Ts...>([&](std::uint32_t, Entity entity,
                              const Ts&... parts) { call(visit, entity, parts...); },
                          std::index_sequence_for<Ts...>{});
    }
    /// The same for those whose turn it is, by the first type's `every`. `visit` takes one more
    /// argument: the seconds since the entity's last turn.
    template <class First, class... Ts, class Visit>
    void each_due(Visit&& visit) {
        const Hold hold(*this);
        const Column lead = paced_column(id_of<First>());
        const std::int64_t now = tick();
        const double step_seconds = elapsed_seconds();
        join<First, Ts...>(
            [&](std::uint32_t row, Entity entity, First& first, Ts&... parts) {
                const double seconds = lead.ticks_due(row, now) * step_seconds;
                if (seconds > 0) call(visit, entity, first, parts..., seconds);
            },
            std::index_sequence_for<First, Ts...>{});
    }

    // Messages arrive in the order sent, when the system that sent them returns, or in the next
    // tick if none did. One for an entity that is gone by then is dropped.

    template <class Message>
    void send(Entity to, const Message& message) {
        if (to) post(to, message_id(type_number<Message>()), &message, {0, 0});
    }
    template <class Message>
    void broadcast(const Message& message) {
        post({}, message_id(type_number<Message>()), &message, {0, 0});
    }
    /// Sets a timer. Its message arrives at the start of a tick.
    template <class Message>
    void send_after(Delay delay, Entity to, const Message& message) {
        if (to) post_later(to, message, delay);
    }
    template <class Message>
    void broadcast_after(Delay delay, const Message& message) {
        post_later({}, message, delay);
    }
    /// Stops the timers with that message for an entity or, with none, for all.
    template <class Message>
    void cancel(Entity to = {}) {
        cancel(to, message_id(type_number<Message>()));
    }

    /// Moves a listed float, double, Vec2 or Color to `goal`, in place of any tween that it has.
    template <class T, class Value>
    void tween(Entity entity, Value T::*member, std::type_identity_t<Value> goal, int ticks,
               Ease ease = Ease::linear) {
        if (const T* component = std::as_const(*this).template find<T>(entity)) {
            tween(entity, id_of<T>(), field_at(id_of<T>(), component, &(component->*member)), goal,
                  ticks, ease);
        }
    }

    // What all entities share.

    /// The game's struct of that type on the blackboard.
    template <class T>
    [[nodiscard]] T& board() {
        return blackboard().get<T>();
    }
    template <class T>
    [[nodiscard]] const T& board() const {
        return blackboard().get<T>();
    }
    [[nodiscard]] Blackboard& blackboard() const;
    /// The only random numbers that replay.
    [[nodiscard]] Random& random();
    /// How many ticks have begun: 1 during the first.
    [[nodiscard]] std::int64_t tick() const;
    /// The time from one run of the running system to the next.
    [[nodiscard]] double elapsed_seconds() const;
    /// Keeps points for as long as the world lasts. It allocates, so do it while loading.
    Polyline add_polyline(std::vector<Vec2> points);
    /// Empty for `Polyline{}`. A closed shape ends with its first point.
    [[nodiscard]] std::span<const Vec2> points(Polyline polyline) const;
    /// Calls `visit` for the entities, messages, timers and tweens, and for each component's pool.
    void each_pool(const std::function<void(const PoolUse&)>& visit) const;

    // The rest is internal: the same for types that are known only at run time.

    [[nodiscard]] std::span<const ComponentType> component_types() const;
    /// `none` if there is no such type.
    [[nodiscard]] ComponentId component_id(std::string_view name) const;
    [[nodiscard]] MessageId message_id(std::string_view name) const;
    /// Throws if `T` is not one of the world's components.
    template <class T>
    [[nodiscard]] ComponentId id_of() const {
        const ComponentId id = component_id(type_number<std::remove_const_t<T>>());
        if (id == ComponentId::none) unregistered(type_name<std::remove_const_t<T>>());
        return id;
    }
    /// A new entity with nothing, if there is room for it and then for one of each of `room_for`.
    Entity create(std::span<const ComponentId> room_for = {});
    /// A null `value` stands for the defaults.
    void* add(Entity entity, ComponentId id, const void* value);
    void remove(Entity entity, ComponentId id);
    [[nodiscard]] void* find(Entity entity, ComponentId id);
    [[nodiscard]] const void* find(Entity entity, ComponentId id) const;
    [[nodiscard]] int count(ComponentId id) const;
    [[nodiscard]] Column column(ComponentId id) const;
    /// Visits sleepers too, so it costs what the world holds: for loading and for tools.
    void each_awake_or_asleep(ComponentId id,
                              const std::function<void(Entity, const void*)>& visit) const;
    /// `Entity{}` stands for all, and a delay of 0 ticks for no timer.
    void post(Entity to, MessageId id, const void* message, Delay delay);
    void cancel(Entity to, MessageId id);
    void tween(Entity entity, ComponentId id, const Field& field, const FieldValue& goal, int ticks,
               Ease ease);

    /// While one lasts, no row moves.
    class Hold {
    public:
        explicit Hold(World& world);
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;
        ~Hold();

    private:
        WorldState& state_;
    };

    /// Internal.
    [[nodiscard]] WorldState& state() const { return *state_; }

private:
    template <class... Ts, class Visit, std::size_t... at>
    void join(const Visit& visit, std::index_sequence<at...>) const {
        const std::array<Column, sizeof...(Ts)> columns{column(id_of<Ts>())...};
        for (std::uint32_t row = 0; row < columns[0].count; ++row) {
            const Entity entity = columns[0].owners[row];
            if (!entity) continue;
            const std::array<void*, sizeof...(Ts)> found{columns[at].find(entity, row)...};
            if ((found[at] && ...)) visit(row, entity, *static_cast<Ts*>(found[at])...);
        }
    }
    template <class Visit, class... Arguments>
    static void call(Visit& visit, Entity entity, Arguments&... arguments) {
        if constexpr (std::is_invocable_v<Visit&, Entity, Arguments&...>) {
            visit(entity, arguments...);
        } else {
            static_assert(std::is_invocable_v<Visit&, Arguments&...>,
                          "a query's function takes an optional Entity, then a reference to each "
                          "component in order, and for each_due the seconds");
            visit(arguments...);
        }
    }
    template <class Message>
    void post_later(Entity to, const Message& message, Delay delay) {
        static_assert(HasFields<Message> || std::is_empty_v<Message>,
                      "a timer's message is saved with the level, so it must list its fields");
        delay.ticks = std::max(delay.ticks, 1);
        post(to, message_id(type_number<Message>()), &message, delay);
    }
    [[nodiscard]] ComponentId component_id(int cpp_type) const;
    [[nodiscard]] MessageId message_id(int cpp_type) const;
    [[nodiscard]] Column paced_column(ComponentId id) const;
    [[nodiscard]] const Field& field_at(ComponentId id, const void* object,
                                        const void* member) const;
    [[noreturn]] void missing(Entity entity, ComponentId id) const;
    [[noreturn]] static void unregistered(const std::string& name);

    std::unique_ptr<WorldState> state_;
};

}  // namespace sw
