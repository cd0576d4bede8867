#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "scrollwork/level/property.hpp"
#include "scrollwork/stage/components.hpp"
#include "scrollwork/world/plan.hpp"

namespace sw {

class Stage;

/// Internal: the components that things of one class start with.
struct Prefab {
    struct Part {
        ComponentId id = ComponentId::none;
        std::vector<std::byte> value;
    };

    std::string name;
    std::vector<Part> parts;
};

/// What a game says once, before any level: its components, prefabs, systems and handlers.
class Rules {
public:
    using Hook = std::function<void(Stage&)>;
    /// Internal.
    using Handler = std::function<void(Stage&, Entity, void* component, const void* message)>;

    /// With the built-in components, and the prefabs `player` and `door`.
    Rules();

    Limits limits;

    /// Registers a component. Objects whose class is its name, in snake_case, get one.
    template <class T>
    ComponentId component() {
        return component(component_layout<T>());
    }
    template <class T>
    ComponentId component(ComponentSettings settings) {
        return component(component_layout<T>(), settings);
    }

    /// Adds these components, with these defaults, to a class's prefab. It registers them too.
    template <class... Ts>
    void prefab(std::string_view name, const Ts&... components) {
        obtain_prefab(name);
        (set_part(name, component<Ts>(), &components), ...);
    }
    /// Adds a component to a class's prefab by name, or changes some of its defaults there. Throws,
    /// naming `file`, at a wrong name or value.
    void prefab_from(std::string_view name, std::string_view component, const Properties& values,
                     const std::filesystem::path& file = {});
    /// Forgets every prefab so far, so that objects of those classes stay props.
    void clear_prefabs() {
        prefabs_.clear();
        implied_prefabs_.clear();
    }
    /// Says that objects may have a property of this name that is no component's field.
    void allow_property(std::string name);

    /// Puts a `T` on the blackboard, for `stage.board<T>()`.
    template <class T>
    void board() {
        board(BoardType::of<T>());
    }
    /// Internal: makes a blackboard host all those, as a stage does with the one that it is given.
    void furnish(Blackboard& blackboard) const;

    /// Adds a function that runs in each tick, or as `schedule` says.
    void system(Hook hook, Schedule schedule = {});
    /// The same for a method of a service, which this puts on the blackboard.
    template <class Service>
    void system(void (Service::*method)(Stage&), Schedule schedule = {}) {
        board<Service>();
        system([method](Stage& stage) { (service<Service>(stage).*method)(stage); }, schedule);
    }

    /// Calls `handle(Stage&, const Message&)` or `handle(Stage&, Entity to, const Message&)` once
    /// for each such message. Handlers run in the order in which they were added.
    template <class Message, class Handle>
    void on(Handle handle) {
        on(message(message_layout<Message>()), ComponentId::none,
           [handle](Stage& stage, [[maybe_unused]] Entity to, void*, const void* sent) {
               if constexpr (std::is_invocable_v<const Handle&, Stage&, const Message&>) {
                   handle(stage, *static_cast<const Message*>(sent));
               } else {
                   handle(stage, to, *static_cast<const Message*>(sent));
               }
           });
    }
    /// Calls `handle(Stage&, Entity, T&, const Message&)` if the receiver has a `T` or, for a
    /// broadcast, for each awake entity that has one.
    template <class Message, class T, class Handle>
    void on(Handle handle) {
        on(message(message_layout<Message>()), component<T>(),
           [handle](Stage& stage, Entity to, void* part, const void* sent) {
               handle(stage, to, *static_cast<T*>(part), *static_cast<const Message*>(sent));
           });
    }
    /// Calls a method of a service, which this puts on the blackboard, for each such message.
    template <class Service, class Message>
    void on(void (Service::*method)(Stage&, const Message&)) {
        board<Service>();
        on<Message>([method](Stage& stage, const Message& sent) {
            (service<Service>(stage).*method)(stage, sent);
        });
    }

    /// Runs once for each stage, when its objects are entities. A restart goes back to just after.
    void on_load(Hook hook);
    /// Runs before the first tick, and again at each restart.
    void on_start(Hook hook);
    /// Runs after a restore, rewind, resume or restart, to mend caches. It must change no state.
    void on_restore(Hook hook);

    // The rest is internal: the same for types that are known only at run time. Each returns the
    // old id for an old type.

    ComponentId component(Layout layout);
    ComponentId component(Layout layout, ComponentSettings settings);
    /// Gives a prefab that component, with the defaults at `value`.
    void prefab_part(std::string_view name, ComponentId id, const void* value) {
        set_part(name, id, value);
    }
    MessageId message(Layout layout);
    void board(BoardType type);
    void on(MessageId message, ComponentId component, Handler handler);

    [[nodiscard]] const std::vector<ComponentType>& components() const { return components_; }
    [[nodiscard]] const std::vector<Prefab>& prefabs() const { return prefabs_; }
    /// In any letter case; null if objects of that class stay props.
    [[nodiscard]] const Prefab* find_prefab(std::string_view name) const;
    [[nodiscard]] bool allows_property(std::string_view name) const;

private:
    friend struct StageState;

    struct System {
        Hook hook;
        Schedule schedule;
    };
    struct Listener {
        MessageId message;
        ComponentId component;
        Handler handler;
    };

    template <class Service>
    static Service& service(Stage& stage) {
        return blackboard_of(stage).get<Service>();
    }
    static Blackboard& blackboard_of(Stage& stage);
    Prefab& obtain_prefab(std::string_view name);
    /// A null `value` leaves a part that is there as it is.
    Prefab::Part& set_part(std::string_view name, ComponentId id, const void* value);

    std::vector<ComponentType> components_;
    std::vector<Layout> messages_;
    std::vector<BoardType> boards_;
    std::vector<Prefab> prefabs_;
    std::vector<Prefab> implied_prefabs_;  // One for each of the game's components.
    std::vector<std::string> allowed_properties_;
    std::vector<System> systems_;
    std::vector<Listener> listeners_;
    std::vector<Hook> on_load_;
    std::vector<Hook> on_start_;
    std::vector<Hook> on_restore_;
};

/// Internal: sets fields of any listed struct from the properties that name them. Throws, naming
/// `file`, at a wrong name or value.
void fill_fields(const Layout& layout, void* object, const Properties& values,
                 const std::filesystem::path& file = {});

}  // namespace sw
