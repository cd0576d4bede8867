#include "miners.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "scrollwork/kit/crowd_walker.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "shift.hpp"

namespace burrow {
namespace {

constexpr std::array outfits{"miner1", "miner2", "miner3", "miner4"};
constexpr int cheer_ticks = 44;

double pace(const sw::Stage& stage, const Tuning& tuning) {
    return stage.board<Shift>().hurried ? tuning.hurry_factor : 1;
}

void open_hatches(sw::Stage& stage, const Tuning& tuning) {
    stage.world().each<Hatch, sw::Placement>([&](Hatch& hatch, const sw::Placement& at) {
        if (hatch.waiting <= 0) return;
        hatch.delay -= sw::tick_seconds * pace(stage, tuning);
        if (hatch.delay > 0 || !spawn_miner(stage, at.position, hatch.waiting)) return;
        --hatch.waiting;
        hatch.delay = tuning.hatch_seconds * stage.world().random().between(0.8, 1.2);
        stage.cue(sw::Sound{
            .file = "sounds/hatch.ogg", .volume = 0.5, .vary = 0.1, .position = at.position});
    });
}

void set_speeds(sw::Stage& stage, const Tuning& tuning) {
    const double speed = tuning.walk_speed * pace(stage, tuning);
    stage.world().each<Miner, sw::CrowdWalker>([&](const Miner& miner, sw::CrowdWalker& walker) {
        const double share = miner.task != Miner::Task::walking ? 0 : miner.wading ? 0.6 : 1;
        walker.speed = static_cast<float>(speed * share);
    });
}

void welcome(sw::Stage& stage, Miner& miner, sw::Vec2 lift, const Tuning& tuning) {
    auto& shift = stage.board<Shift>();
    --shift.crew;
    ++shift.saved;
    shift.ore += miner.ore;
    stage.cue(sw::Particle{.position = lift - sw::Vec2{0, 62},
                           .text = "+",
                           .number = tuning.miner_points + miner.ore * tuning.ore_points,
                           .tint = sw::Color::rgb(miner.ore > 0 ? 0xffd040 : 0x94f0a0)});
    stage.cue(sw::Sound{
        .file = "sounds/miner_saved.ogg", .pitch = 1 + shift.saved * 0.015, .position = lift});
    miner = {.task = Miner::Task::cheering, .task_ticks = cheer_ticks};
}

void board_lifts(sw::Stage& stage, const Tuning& tuning) {
    sw::World& world = stage.world();
    world.each<Miner, sw::Placement>([&](sw::Entity self, Miner& miner, const sw::Placement& at) {
        if (miner.task == Miner::Task::cheering) {
            if (--miner.task_ticks > 0) return;
            stage.cue(sw::Burst{.kind = "treasure", .position = at.position - sw::Vec2{0, 10}});
            return world.destroy(self);
        }
        world.each<Lift, sw::Placement>([&](const Lift&, const sw::Placement& lift) {
            const bool inside = sw::Box::around(lift.position, {12, 24}).contains(at.position);
            if (inside && miner.task != Miner::Task::cheering) {
                welcome(stage, miner, lift.position, tuning);
            }
        });
    });
}

sw::Text clip_of(const Miner& miner, const sw::CrowdWalker& walker) {
    if (miner.task == Miner::Task::cheering) return "cheer";
    if (miner.task == Miner::Task::hacking) return "hack";
    if (walker.fallen > Miner::height || miner.submerged_ticks > 0) return "flail";
    return miner.ore > 0 ? "carry" : "walk";
}

void dress_miners(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Miner, sw::CrowdWalker, sw::Look>(
        [&](sw::Entity self, const Miner& miner, const sw::CrowdWalker& walker, sw::Look& look) {
            look.play(clip_of(miner, walker), stage.tick());
            look.mirrored = walker.leftwards;
            if (auto* beam = world.find<sw::Look>(world.first_child(self))) {
                beam->mirrored = walker.leftwards;
            }
        });
}

}  // namespace

sw::Entity spawn_miner(sw::Stage& stage, sw::Vec2 feet, int number) {
    sw::World& world = stage.world();
    const sw::Entity miner =
        stage.spawn(outfits.at(static_cast<std::size_t>(number) % outfits.size()), feet);
    if (!miner) return miner;
    // Both lie behind the ground, which hides the lamp's beam where it meets a wall.
    world.get<sw::Look>(miner).layer = stage.find_layer("crew").value_or(sw::Look::front);
    if (const sw::Entity beam = stage.spawn("beam", feet)) {
        world.get<sw::Look>(beam).layer = stage.find_layer("things").value_or(sw::Look::front);
        world.set_parent(beam, miner);
    }
    return miner;
}

double lead_depth(const sw::Stage& stage) {
    double depth = 0;
    stage.world().each<Miner, sw::Placement>(
        [&](const Miner&, const sw::Placement& at) { depth = std::max(depth, at.position.y); });
    return depth;
}

void add_miners(sw::Rules& rules, const Tuning& tuning) {
    rules.component<Hatch>();
    rules.component<Lift>();
    for (const std::string outfit : outfits) {
        rules.prefab(outfit, Miner{}, sw::CrowdWalker{.step_height = 4, .height = Miner::height},
                     sw::Look{.image = "sprites/" + outfit + ".json", .clip = "walk"});
    }
    rules.prefab("beam", sw::Attached{}, sw::Look{.image = "sprites/beam.json", .clip = "shine"});
    rules.system([&tuning](sw::Stage& stage) { open_hatches(stage, tuning); });
    rules.system([&tuning](sw::Stage& stage) { set_speeds(stage, tuning); });
    rules.system([&tuning](sw::Stage& stage) { board_lifts(stage, tuning); }, {sw::Phase::react});
    rules.system(dress_miners, {sw::Phase::late});
}

}  // namespace burrow
