#include "scrollwork/core/angle.hpp"

#include "stage/state.hpp"

namespace sw {
namespace {

bool is_carried(const World& world, Entity entity) {
    return world.has<Attached>(entity) && world.has<Placement>(entity) &&
           world.has<Placement>(world.parent(entity));
}

void carry(World& world, Entity child) {
    const Placement& parent = std::as_const(world).get<Placement>(world.parent(child));
    const Vec2 offset = std::as_const(world).get<Attached>(child).offset;
    const Vec2 arm = rotated(offset * parent.scale, parent.rotation);
    // Its last position too comes from the parent, so that it teleports along.
    world.get<Placement>(child) = {parent.position + arm, parent.rotation, parent.scale,
                                   parent.previous + arm};
}

}  // namespace

void carry_children(World& world) {
    world.each<Attached>([&](Entity top, Attached&) {
        if (!is_carried(world, top) || is_carried(world, world.parent(top))) return;
        // Down from the highest one that is carried, so that a parent moves before its children.
        for (Entity at = top; at;) {
            const bool carried = is_carried(world, at);
            if (carried) carry(world, at);
            if (carried && world.first_child(at)) {
                at = world.first_child(at);
                continue;
            }
            while (at != top && !world.next_sibling(at)) at = world.parent(at);
            at = at == top ? Entity{} : world.next_sibling(at);
        }
    });
}

void open_doors(Stage& stage) {
    World& world = stage.world();
    world.each<Door, Placement>([&](Entity entity, Door& door, const Placement&) {
        const Box frame = stage.box_of(entity);
        bool occupied = false;
        world.each<Player, Placement>([&](Entity player, Player&, const Placement&) {
            const Box body = stage.box_of(player);
            occupied = occupied || overlaps(body, frame) || frame.contains(body.center());
        });
        const bool leads_somewhere = !door.level.empty() || !door.spot.empty();
        if (occupied && door.armed && leads_somewhere) stage.leave({door.level, door.spot});
        door.armed = !occupied;
    });
}

}  // namespace sw
