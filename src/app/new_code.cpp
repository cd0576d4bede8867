#include "app/new_code.hpp"

#include <algorithm>
#include <utility>

#include "stage/cast.hpp"
#include "world/run.hpp"

namespace sw {
namespace {

/// A component that the new code gives to one of the level's objects.
struct AddedPart {
    Entity entity;
    ComponentId id;
    std::vector<std::byte> bytes;
};

/// A field that the new code starts differently.
struct ChangedStart {
    Entity entity;
    ComponentId id;
    const Field* field;
    std::optional<FieldValue> before;  // Empty if the field is new.
    FieldValue after;
};

struct Novelties {
    std::vector<AddedPart> parts;
    std::vector<std::pair<Entity, ComponentId>> dropped;
    std::vector<ChangedStart> starts;
};

/// What a value would be after a move into `field`, if it fits there.
std::optional<FieldValue> as_held_by(Field field, const FieldValue& value) {
    Vec2 room;  // As large as any field.
    field.offset = 0;
    return set_field(field, &room, value) ? std::optional(get_field(field, &room)) : std::nullopt;
}

/// The same for an enum, which is saved by name: its numbers say nothing once its values differ.
std::optional<FieldValue> as_named_in(Field field, const std::string& name) {
    Vec2 room;
    field.offset = 0;
    return parse_field(field, &room, name) ? std::optional(get_field(field, &room)) : std::nullopt;
}

bool has_type(const World& world, std::string_view name) {
    const auto types = world.component_types();
    return std::any_of(types.begin(), types.end(),
                       [&](const ComponentType& type) { return type.layout.name == name; });
}

/// Both must be as they were when they had loaded.
Novelties find_novelties(const World& before, const Stage& stage) {
    const World& after = stage.world();
    Novelties found;
    for (const ComponentType& type : after.component_types()) {
        const Layout& layout = type.layout;
        const ComponentId id = after.component_id(layout.name);
        const ComponentId old_id = before.component_id(layout.name);
        if (has_type(before, layout.name)) {
            before.each_awake_or_asleep(old_id, [&](Entity entity, const void*) {
                if (stage.object_of(entity) == nullptr || after.find(entity, id) != nullptr) return;
                found.dropped.emplace_back(entity, id);
            });
        }
        after.each_awake_or_asleep(id, [&](Entity entity, const void* part) {
            if (stage.object_of(entity) == nullptr) return;
            const void* old_part = before.find(entity, old_id);
            if (old_part == nullptr) {
                const auto* bytes = static_cast<const std::byte*>(part);
                return found.parts.push_back({entity, id, {bytes, bytes + layout.size}});
            }
            const Layout& old = before.component_types()[static_cast<std::size_t>(old_id)].layout;
            for (const Field& field : layout.fields) {
                ChangedStart start{entity, id, &field, std::nullopt, get_field(field, part)};
                const Field* old_field = old.find(field.name);
                if (old_field != nullptr && old_field->choices != field.choices) {
                    start.before = as_named_in(field, field_text(*old_field, old_part));
                    if (!start.before) continue;
                } else if (old_field != nullptr) {
                    start.before = as_held_by(field, get_field(*old_field, old_part));
                }
                if (start.before != start.after) found.starts.push_back(start);
            }
        });
    }
    return found;
}

void apply_novelties(const Novelties& novelties, World& world) {
    for (const auto& [entity, id] : novelties.dropped) {
        if (world.find(entity, id) != nullptr) world.remove(entity, id);
    }
    for (const auto& [entity, id, bytes] : novelties.parts) {
        if (world.find(entity, id) == nullptr) world.add(entity, id, bytes.data());
    }
    for (const auto& [entity, id, field, before, after] : novelties.starts) {
        void* part = world.find(entity, id);
        if (part == nullptr) continue;
        if (!before || *before == get_field(*field, part)) set_field(*field, part, after);
    }
}

}  // namespace

void take_code(Game& running, const Game& newer) {
    // Only here are a game's hooks replaced, so `Game` has no call for it.
    auto& hooks = const_cast<Game::Hooks&>(running.hooks());
    auto scenes = std::move(hooks.scenes);
    auto tools = std::move(hooks.tools);
    running = newer;
    for (auto& [name, scene] : scenes) {
        scene = {.tick = [](Director& director, const InputRecord&) { director.pop(); }};
    }
    for (auto& [name, scene] : hooks.scenes) scenes[name] = std::move(scene);
    hooks.scenes = std::move(scenes);
    hooks.tools = std::move(tools);
}

bool have_same_cast(const Stage& a, const Stage& b) {
    bool same = true;
    each_object(a.layers(), [&](const Sited& sited) {
        same = same && a.is_spawned(*sited.object) == b.is_spawned(*sited.object);
    });
    return same;
}

void carry_world(Stage& from, Stage& to) {
    const std::string state = from.save();
    const Snapshot present = from.snapshot();
    reset(from.world());
    reset(to.world());
    const Novelties novelties = find_novelties(from.world(), to);
    restore(from.world(), present);  // With none of the old code's hooks, which may be at fault.
    to.resume(state);
    apply_novelties(novelties, to.world());
}

}  // namespace sw
