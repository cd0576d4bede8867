// What the kit's systems share.
#pragma once

#include <cstddef>
#include <vector>

#include "scrollwork/collision/broad_phase.hpp"
#include "scrollwork/kit/touch.hpp"
#include "scrollwork/stage/stage.hpp"

namespace sw {

/// Where the feet of a body are once the moving ground has had its way with it.
[[nodiscard]] Vec2 after_ride(const Stage& stage, Vec2 feet, Vec2 size, bool standing);

/// Whether the level has a layer with that role.
[[nodiscard]] bool has_layer(const Stage& stage, Role role);

/// How many entities can have that component.
[[nodiscard]] std::size_t room_for(const World& world, ComponentId component);

/// Sets `value` from the map's property of that name, if it has one. Throws if that is no number.
void read_map_number(const Stage& stage, std::string_view name, double& value);

/// Calls `visit(Entity, const Placement&)` for each awake entity that has that component too.
template <class Visit>
void each_placed(const World& world, ComponentId component, Visit&& visit) {
    const Column members = world.column(component);
    const Column placements = world.column(world.id_of<Placement>());
    for (std::uint32_t row = 0; row < members.count; ++row) {
        const Entity entity = members.owners[row];
        if (!entity) continue;
        const auto* placement = static_cast<const Placement*>(placements.find(entity, row));
        if (placement != nullptr) visit(entity, *placement);
    }
}

/// Room to find overlaps in. It is on the blackboard, and holds nothing from one system to the
/// next.
class Overlaps {
public:
    struct Group {
        std::vector<Entity> entities;
        std::vector<Box> boxes;

        void add(Entity entity, Box box) {
            entities.push_back(entity);
            boxes.push_back(box);
        }
    };

    /// Has each stage make room for the entities of those two components.
    static void prepare(Rules& rules, ComponentId first, ComponentId second);
    /// The stage's own, with both groups empty.
    [[nodiscard]] static Overlaps& of(Stage& stage);

    /// The pairs between the groups, or with `alone` within the first, in rising order.
    [[nodiscard]] std::span<const BoxPair> pairs(bool alone = false);

    Group firsts;
    Group seconds;

private:
    std::size_t room_ = 0;
    BroadPhase broad_phase_;
    std::vector<BoxPair> pairs_;
};

/// Adds to a group the box of each awake entity that has a component.
using GatherBoxes = void (*)(const Stage&, ComponentId, Overlaps::Group&);

/// As `on_touch`, with any boxes.
void on_overlap(Rules& rules, ComponentId first, ComponentId second, GatherBoxes gather,
                TouchHandler handle, Schedule schedule);

}  // namespace sw
