#include "hazards.hpp"

#include "scrollwork/kit/crowd_walker.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "miners.hpp"

namespace burrow {
namespace {

/// The message that ends a ghost.
struct Vanish {};

constexpr int ghost_ticks = 100;
constexpr int ticks_a_bubble = 20;
constexpr int harmless_lava_pixels = 6;  // A stray drop, or a film on the floor.

/// Water slows a miner, and breaks its fall.
void wade(sw::Stage& stage, Miner& miner, sw::CrowdWalker& walker, sw::Vec2 feet) {
    const sw::Vec2 waist = feet - sw::Vec2{0, 6};
    const bool wading = stage.terrain().material_at(waist) == sw::MaterialId::water;
    if (wading && !miner.wading && walker.fallen > 0) {
        stage.cue(sw::Burst{.kind = "splash", .position = waist});
        stage.cue(sw::Sound{.file = "sounds/splash.ogg", .vary = 0.1, .position = feet});
    }
    if (wading) walker.fallen = 0;
    miner.wading = wading;
}

void breathe(sw::Stage& stage, Miner& miner, sw::Vec2 feet) {
    const sw::Vec2 mouth = feet - sw::Vec2{0, Miner::height - 2};
    const bool under = stage.terrain().material_at(mouth) == sw::MaterialId::water;
    miner.submerged_ticks = under ? miner.submerged_ticks + 1 : 0;
    if (miner.submerged_ticks % ticks_a_bubble == 1) {
        stage.cue(sw::Burst{.kind = "bubble", .position = mouth});
    }
}

void endanger(sw::Stage& stage, const Tuning& tuning) {
    stage.world().each<Miner, sw::CrowdWalker, sw::Placement>(
        [&](sw::Entity self, Miner& miner, sw::CrowdWalker& walker, const sw::Placement& at) {
            wade(stage, miner, walker, at.position);
            breathe(stage, miner, at.position);
            const sw::Box legs = sw::Body{{3, 6}}.box(at.position);
            if (stage.terrain().count(legs)[sw::MaterialId::lava] > harmless_lava_pixels) {
                lose_miner(stage, self, Fate::burnt);
            } else if (walker.grounded && walker.fallen > tuning.safe_fall) {
                lose_miner(stage, self, Fate::fell);
            } else if (miner.submerged_ticks > sw::to_ticks(tuning.breath_seconds)) {
                lose_miner(stage, self, Fate::drowned);
            }
        });
}

}  // namespace

void lose_miner(sw::Stage& stage, sw::Entity miner, Fate fate) {
    sw::World& world = stage.world();
    if (world.get<Miner>(miner).task == Miner::Task::cheering) return;
    const sw::Vec2 feet = world.get<sw::Placement>(miner).position;
    world.destroy(miner);
    auto& shift = stage.board<Shift>();
    --shift.crew;
    ++shift.lost.at(static_cast<std::size_t>(fate));

    const sw::Entity ghost = stage.spawn("ghost", feet);
    world.tween(ghost, &sw::Placement::position, feet - sw::Vec2{0, 48}, ghost_ticks);
    world.tween(ghost, &sw::Look::tint, sw::Color{}.faded(0), ghost_ticks, sw::Ease::in);
    world.send_after({ghost_ticks}, ghost, Vanish{});
    const bool burnt = fate == Fate::burnt;
    stage.cue(
        sw::Burst{.kind = burnt ? "flames" : "dust", .position = feet, .count = burnt ? 22 : 6});
    stage.cue(sw::Sound{.file = "sounds/miner_lost.ogg", .vary = 0.08, .priority = 2});
    if (burnt) stage.cue(sw::Sound{.file = "sounds/sizzle.ogg", .position = feet});
}

void add_hazards(sw::Rules& rules, const Tuning& tuning) {
    rules.prefab("ghost", sw::Look{.image = "sprites/ghost.json", .clip = "rise"});
    rules.on<Vanish>(
        [](sw::Stage& stage, sw::Entity ghost, const Vanish&) { stage.world().destroy(ghost); });
    rules.system([&tuning](sw::Stage& stage) { endanger(stage, tuning); }, {sw::Phase::collide});
}

}  // namespace burrow
