#include "scrollwork/kit/pixel_touch.hpp"

#include "kit/bodies.hpp"
#include "kit/look_masks.hpp"
#include "kit/painted_ground.hpp"

namespace sw {

void add_pixel_touch(Rules& rules) {
    rules.on_load([](Stage& stage) {
        Annexes& annexes = Annexes::of(stage);
        if (annexes.find<LookMasks>() != nullptr) return;
        annexes.add<LookMasks>(stage);
        annexes.add<PaintedGround>(stage);
    });
}

bool pixels_touch(const Stage& stage, Entity a, Entity b) {
    if (!stage.world().has<Placement>(a) || !stage.world().has<Placement>(b)) return false;
    LookMasks& masks = LookMasks::of(stage);
    return overlaps(masks.silhouette(a), masks.silhouette(b));
}

bool pixels_touch_ground(const Stage& stage, Entity entity, Vec2 offset) {
    return stage.world().has<Placement>(entity) &&
           PaintedGround::of(stage).overlaps(LookMasks::of(stage).silhouette(entity, offset));
}

void on_pixel_touch(Rules& rules, ComponentId first, ComponentId second, TouchHandler handle,
                    Schedule schedule) {
    add_pixel_touch(rules);
    const auto gather = [](const Stage& stage, ComponentId component, Overlaps::Group& group) {
        LookMasks& masks = LookMasks::of(stage);
        each_placed(stage.world(), component, [&](Entity entity, const Placement&) {
            group.add(entity, to_box(masks.silhouette(entity).area()));
        });
    };
    const auto narrow = [handle = std::move(handle)](Stage& stage, Entity a, Entity b) {
        if (pixels_touch(stage, a, b)) handle(stage, a, b);
    };
    on_overlap(rules, first, second, gather, narrow, schedule);
}

void on_ground_touch(Rules& rules, ComponentId component, GroundHandler handle, Schedule schedule) {
    add_pixel_touch(rules);
    const auto test = [component, handle = std::move(handle)](Stage& stage) {
        each_placed(stage.world(), component, [&](Entity entity, const Placement&) {
            if (pixels_touch_ground(stage, entity)) handle(stage, entity);
        });
    };
    rules.system(test, schedule);
}

}  // namespace sw
