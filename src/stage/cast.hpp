// Turning a level's objects into entities.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <unordered_map>
#include <vector>

#include "scrollwork/stage/stage.hpp"

namespace sw {

/// Every `Rules` starts with these components, in this order. The first four go with any class.
enum class BuiltIn { placement, body, look, name, player, sleepless, attached, door, count };

[[nodiscard]] constexpr ComponentId id_of(BuiltIn component) {
    return static_cast<ComponentId>(component);
}

/// An object and where it lies.
struct Sited {
    const Object* object = nullptr;
    int layer = 0;
    Vec2 layer_offset;
};

/// Calls `visit(Sited)` for each object, from the back to the front.
template <class Visit>
void each_object(std::span<const FlatLayer> layers, Visit&& visit) {
    for (std::size_t at = 0; at < layers.size(); ++at) {
        const auto* content = std::get_if<ObjectLayer>(&layers[at].layer->content);
        if (content == nullptr) continue;
        for (const Object& object : content->objects) {
            visit(Sited{&object, static_cast<int>(at), layers[at].look.offset});
        }
    }
}

/// The middle of an object's feet, and its size before it is turned.
struct Stance {
    Vec2 feet;
    Vec2 size;
};

[[nodiscard]] Stance stance_of(const Level& level, const Sited& sited);

/// The objects that have a prefab. In a new world, the nth of them becomes the entity of index n+1.
class Cast {
public:
    Cast(const Level& level, std::span<const FlatLayer> layers, const Rules& rules);

    /// The rules' components and limits, with room for these objects added.
    [[nodiscard]] WorldPlan plan() const;
    /// Fills a world made from that plan. Assets become relative to `folder`.
    ObjectProblems spawn_all(World& world, const std::filesystem::path& folder);

    [[nodiscard]] const Object* object_of(Entity entity) const;
    [[nodiscard]] Entity named(std::string_view name) const;

private:
    struct Member {
        Sited sited;
        const Prefab* prefab = nullptr;
    };
    class Links;

    void dress(World& world, Entity entity, const Member& member) const;

    const Level& level_;
    std::span<const FlatLayer> layers_;
    const Rules& rules_;
    std::vector<Member> members_;
    std::unordered_map<std::string_view, Entity> by_name_;
};

/// An entity with a placement and a prefab's components, or `Entity{}` if any has no room.
Entity spawn_prefab(World& world, const Prefab& prefab);

}  // namespace sw
