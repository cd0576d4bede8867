#include "scrollwork/kit/fog.hpp"

#include "kit/fog_map.hpp"

namespace sw {
namespace {

void lift_fog(Stage& stage) {
    FogMap* fog = FogMap::find(stage);
    if (fog == nullptr) return;
    fog->close_eyes();
    stage.world().each<Scout, Sight, Placement>(
        [&](Scout&, const Sight& sight, const Placement& at) {
            fog->look(stage.ground(), sight, at.position);
        });
    stage.world().each<HiddenByFog, Look, Placement>(
        [&](HiddenByFog&, Look& look, const Placement& at) {
            look.visible = fog->seen(at.position) >= 0.5;
        });
}

}  // namespace

void add_fog(Rules& rules, const FogSettings& settings) {
    rules.component<Sight>();
    rules.component<Scout>({.room = std::max(settings.max_scouts, 0), .never_sleeps = true});
    rules.component<HiddenByFog>();
    rules.on_load([settings](Stage& stage) {
        const Property* wanted = find_property(stage.level().properties, "fog");
        const Box area = play_area(stage.level());
        if (area.empty() || (wanted != nullptr && wanted->boolean() == false)) return;
        Annexes::of(stage).add<FogMap>(settings, area);
        // Otherwise one that wakes would show for a frame.
        World& world = stage.world();
        world.each<HiddenByFog, Look>([](HiddenByFog&, Look& look) { look.visible = false; });
    });
    rules.on_start(lift_fog);
    rules.system(lift_fog, {Phase::late});
}

double seen_now(const Stage& stage, Vec2 point) {
    const FogMap* fog = FogMap::find(stage);
    return fog != nullptr ? fog->seen(point) : 1;
}

double explored(const Stage& stage, Vec2 point) {
    const FogMap* fog = FogMap::find(stage);
    return fog != nullptr ? fog->explored(point) : 1;
}

void explore(Stage& stage, Vec2 center, double radius) {
    if (FogMap* fog = FogMap::find(stage)) fog->explore(center, radius);
}

}  // namespace sw
