#include "scrollwork/kit/touch.hpp"

#include "kit/bodies.hpp"
#include "kit/footwork.hpp"

namespace sw {
namespace {

void gather_bodies(const World& world, ComponentId component, Overlaps::Group& group) {
    const Column members = world.column(component);
    const Column placements = world.column(world.id_of<Placement>());
    const Column bodies = world.column(world.id_of<Body>());
    for (std::uint32_t row = 0; row < members.count; ++row) {
        const Entity entity = members.owners[row];
        if (!entity) continue;
        const auto* placement = static_cast<const Placement*>(placements.find(entity, row));
        const auto* body = static_cast<const Body*>(bodies.find(entity, row));
        if (placement == nullptr) continue;
        group.add(entity, box_on(placement->position, body != nullptr ? body->size : Vec2{}));
    }
}

}  // namespace

void on_touch(Rules& rules, ComponentId first, ComponentId second, TouchHandler handle,
              Schedule schedule) {
    Overlaps::prepare(rules, first, second);
    const auto find_touches = [first, second, handle = std::move(handle)](Stage& stage) {
        const World& world = stage.world();
        if (world.column(first).count == 0 || world.column(second).count == 0) return;
        Overlaps& found = Overlaps::of(stage);
        const bool alone = first == second;
        gather_bodies(world, first, found.firsts);
        if (!alone) gather_bodies(world, second, found.seconds);
        for (const BoxPair pair : found.pairs(alone)) {
            const Entity a = found.firsts.entities[pair.first];
            const Entity b = (alone ? found.firsts : found.seconds).entities[pair.second];
            if (a != b && world.find(a, first) != nullptr && world.find(b, second) != nullptr) {
                handle(stage, a, b);
            }
        }
    };
    rules.system(find_touches, schedule);
}

TouchHandler send_touches(Rules& rules) {
    rules.message(message_layout<Touch>());
    return [](Stage& stage, Entity first, Entity second) {
        stage.world().send(first, Touch{second});
        stage.world().send(second, Touch{first});
    };
}

}  // namespace sw
