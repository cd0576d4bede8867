#include "scrollwork/kit/touch.hpp"

#include "kit/bodies.hpp"
#include "kit/footwork.hpp"

namespace sw {
namespace {

void gather_bodies(const Stage& stage, ComponentId component, Overlaps::Group& group) {
    const World& world = stage.world();
    const Column bodies = world.column(world.id_of<Body>());
    each_placed(world, component, [&](Entity entity, const Placement& placement) {
        const auto row = static_cast<std::uint32_t>(group.boxes.size());
        const auto* body = static_cast<const Body*>(bodies.find(entity, row));
        group.add(entity, box_on(placement.position, body != nullptr ? body->size : Vec2{}));
    });
}

}  // namespace

void on_touch(Rules& rules, ComponentId first, ComponentId second, TouchHandler handle,
              Schedule schedule) {
    on_overlap(rules, first, second, gather_bodies, std::move(handle), schedule);
}

void on_overlap(Rules& rules, ComponentId first, ComponentId second, GatherBoxes gather,
                TouchHandler handle, Schedule schedule) {
    Overlaps::prepare(rules, first, second);
    const auto find_touches = [first, second, gather, handle = std::move(handle)](Stage& stage) {
        const World& world = stage.world();
        if (world.column(first).count == 0 || world.column(second).count == 0) return;
        Overlaps& found = Overlaps::of(stage);
        const bool alone = first == second;
        gather(stage, first, found.firsts);
        if (!alone) gather(stage, second, found.seconds);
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
