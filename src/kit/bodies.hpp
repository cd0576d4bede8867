// What the kit's systems share.
#pragma once

#include <cstddef>
#include <vector>

#include "scrollwork/collision/broad_phase.hpp"
#include "scrollwork/stage/stage.hpp"

namespace sw {

/// Of an entity that has a `Placement`. With no `Body` it is a point.
[[nodiscard]] Box box_of_entity(const World& world, Entity entity);

/// Where the feet of a body are once the moving ground has had its way with it.
[[nodiscard]] Vec2 after_ride(const Stage& stage, Vec2 feet, Vec2 size, bool standing);

/// Whether the level has a layer with that role.
[[nodiscard]] bool has_layer(const Stage& stage, Role role);

/// How many entities can have that component.
[[nodiscard]] std::size_t room_for(const World& world, ComponentId component);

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

}  // namespace sw
