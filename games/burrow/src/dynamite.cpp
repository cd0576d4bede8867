#include "dynamite.hpp"

#include <array>
#include <span>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "hazards.hpp"
#include "miners.hpp"

namespace burrow {
namespace {

/// The message that a stick gets when its fuse has burnt down.
struct Detonate {
    sw::Vec2 center;

    void fields(sw::Fields& list) { list("center", center); }
};

void detonate(sw::Stage& stage, sw::Vec2 center, double radius) {
    std::array<sw::Vec2, 24> crater;
    double degrees = 0;
    for (sw::Vec2& corner : crater) {
        corner = center + sw::direction(degrees) * (radius + stage.world().random().between(0, 3));
        degrees += 360.0 / crater.size();
    }
    stage.terrain().carve(std::span<const sw::Vec2>(crater),
                          {.power = 2,
                           .rim = {3, sw::Color::rgb(0x140c1c, 170)},
                           .debris = 0.16,
                           .debris_speed = 260});
    stage.world().each<Miner, sw::Placement>(
        [&](sw::Entity miner, const Miner&, const sw::Placement& at) {
            const sw::Vec2 chest = at.position - sw::Vec2{0, Miner::height / 2.0};
            if (sw::distance(chest, center) < radius) lose_miner(stage, miner, Fate::blasted);
        });
    stage.camera().shake(5, 0.45);
    stage.cue(sw::Burst{.kind = "blast", .position = center});
    stage.cue(sw::Sound{.file = "sounds/blast.ogg", .position = center, .priority = 3});
}

}  // namespace

void light_dynamite(sw::Stage& stage, sw::Vec2 point, const Tuning& tuning) {
    auto& shift = stage.board<Shift>();
    if (shift.dynamite <= 0) {
        stage.cue(sw::Particle{.position = point, .text = "No dynamite"});
        return;
    }
    const sw::Entity stick = stage.spawn("dynamite", point + sw::Vec2{0, 6});
    if (!stick) return;
    --shift.dynamite;
    stage.world().send_after({sw::to_ticks(tuning.fuse_seconds)}, stick, Detonate{point});
    stage.cue(sw::Sound{.file = "sounds/fuse.ogg", .position = point});
}

void add_dynamite(sw::Rules& rules, const Tuning& tuning) {
    rules.prefab("dynamite", sw::Look{.image = "sprites/dynamite.json", .clip = "fizz"},
                 sw::Emitter{.particles = "fuse", .nozzle = {2, -14}});
    rules.on<Detonate>([&tuning](sw::Stage& stage, sw::Entity stick, const Detonate& message) {
        stage.world().destroy(stick);
        detonate(stage, message.center, tuning.blast_radius);
    });
}

}  // namespace burrow
