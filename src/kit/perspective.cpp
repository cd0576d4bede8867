#include "scrollwork/kit/perspective.hpp"

#include "kit/bodies.hpp"
#include "stage/annex.hpp"

namespace sw {
namespace {

/// What one level's perspective is.
class LevelPerspective final : public Annex {
public:
    LevelPerspective(Memory& /*memory*/, const Stage& stage, Perspective scales)
        : scales_(scales), area_(play_area(stage.level())) {
        read_map_number(stage, "far_scale", scales_.far_scale);
        read_map_number(stage, "near_scale", scales_.near_scale);
        for (int layer = static_cast<int>(stage.layers().size()); layer-- > 0;) {
            if (stage.layers()[layer].flag("sorted")) layer_ = layer;
        }
    }

    [[nodiscard]] double scale_at(Vec2 point) const {
        if (!(area_.size().y > 0)) return scales_.near_scale;
        const double nearness = std::clamp((point.y - area_.min.y) / area_.size().y, 0.0, 1.0);
        return scales_.far_scale + (scales_.near_scale - scales_.far_scale) * nearness;
    }

    void apply(World& world) const {
        world.each<InPerspective, Placement>(
            [&](Entity entity, InPerspective& self, Placement& at) {
                at.scale = Vec2{1, 1} * (self.own_scale * scale_at(at.position));
                if (auto* look = world.find<Look>(entity); look != nullptr && layer_)
                    look->layer = *layer_;
            });
    }

private:
    Perspective scales_;
    Box area_;
    std::optional<int> layer_;
};

void apply_perspective(Stage& stage) {
    Annexes::of(stage).find<LevelPerspective>()->apply(stage.world());
}

}  // namespace

void add_perspective(Rules& rules, Perspective perspective) {
    rules.component<InPerspective>();
    rules.on_load([perspective](Stage& stage) {
        Annexes::of(stage).add<LevelPerspective>(stage, perspective);
        apply_perspective(stage);  // Nothing sleeps yet.
    });
    rules.on_start(apply_perspective);
    rules.system(apply_perspective, {Phase::late});
}

double perspective_scale(const Stage& stage, Vec2 point) {
    const auto* perspective = Annexes::of(stage).find<LevelPerspective>();
    return perspective != nullptr ? perspective->scale_at(point) : 1;
}

}  // namespace sw
