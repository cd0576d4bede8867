#include "treasure.hpp"

#include "scrollwork/kit/crowd_walker.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "miners.hpp"
#include "shift.hpp"

namespace burrow {
namespace {

constexpr int hack_ticks = 42;  // Until the pick of the clip "hack" comes down a second time.
constexpr double reach_radius = 4;
constexpr double bite_radius = 8.5;  // Leaves headroom, so that the next miner gets further in.

void work_ore(sw::Stage& stage, const Tuning& tuning) {
    sw::Terrain& terrain = stage.terrain();
    stage.world().each<Miner, sw::CrowdWalker, sw::Placement>(
        [&](Miner& miner, sw::CrowdWalker& walker, const sw::Placement& at) {
            const sw::Vec2 face = at.position + sw::Vec2{walker.leftwards ? -4.0 : 4.0, -8};
            if (miner.task == Miner::Task::walking) {
                if (!walker.grounded || miner.ore >= tuning.sack_size) return;
                if (terrain.count(sw::Circle{face, reach_radius}).value == 0) return;
                miner.task = Miner::Task::hacking;
                miner.task_ticks = hack_ticks;
            }
            if (miner.task != Miner::Task::hacking || --miner.task_ticks > 0) return;
            terrain.carve(sw::Circle{face, bite_radius},
                          {.power = 2, .only = sw::MaterialId::valuable, .debris = 0.4});
            miner.task = Miner::Task::walking;
            ++miner.ore;
            walker.leftwards = !walker.leftwards;
            stage.cue(sw::Burst{.kind = "nugget", .position = face});
            stage.cue(sw::Sound{.file = "sounds/ore.ogg", .vary = 0.1, .position = face});
        });
}

void find_gems(sw::Stage& stage, const Tuning& tuning) {
    sw::World& world = stage.world();
    world.each<Gem, sw::Placement>([&](sw::Entity gem, const Gem&, const sw::Placement& place) {
        const sw::Vec2 middle = place.position - sw::Vec2{0, 18};  // Its picture has a halo.
        bool found = false;
        world.each<Miner, sw::Placement>([&](const Miner&, const sw::Placement& at) {
            found |= sw::length(at.position - sw::Vec2{0, 8} - middle) < 12;
        });
        if (!found) return;
        world.destroy(gem);
        ++stage.board<Shift>().gems;
        stage.cue(sw::Burst{.kind = "treasure", .position = middle});
        stage.cue(sw::Particle{.position = middle,
                               .text = "+",
                               .number = tuning.gem_points,
                               .tint = sw::Color::rgb(0x8cf0e8)});
        stage.cue(sw::Sound{.file = "sounds/ore.ogg", .pitch = 1.5, .priority = 2});
    });
}

}  // namespace

void add_treasure(sw::Rules& rules, const Tuning& tuning) {
    rules.prefab("gem", Gem{}, sw::Look{.image = "sprites/gem.json", .clip = "float"});
    rules.system([&tuning](sw::Stage& stage) { work_ore(stage, tuning); }, {sw::Phase::react});
    rules.system([&tuning](sw::Stage& stage) { find_gems(stage, tuning); }, {sw::Phase::react});
}

}  // namespace burrow
