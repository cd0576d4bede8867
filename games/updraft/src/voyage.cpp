#include "voyage.hpp"

#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "leviathan.hpp"
#include "places.hpp"
#include "ship.hpp"

namespace updraft {
namespace {

struct Wind {};

void set_out(sw::Stage& stage) {
    stage.board<Tally>() = {};
    stage.camera().dead_zone = {0, 60};
    stage.camera().lag_seconds = 0.3;
    stage.world().spawn(Wind{}, sw::Emitter{.particles = "wind"});
}

void blow(sw::Stage& stage) {
    const sw::Vec2 velocity = sw::Vec2{-260, 0} - 2.2 * scroll_velocity(stage);
    stage.world().each<Wind, sw::Emitter>([&](Wind&, sw::Emitter& wind) { wind.carry = velocity; });
}

/// Each column scores a point, and the last few slow the view to a gentle stop.
void pass_column(sw::Stage& stage, const sw::MajorTick&) {
    constexpr double braking_pixels = 320;
    if (stage.outcome() == sw::Outcome::playing) ++stage.board<Tally>().points;
    if (stage.camera().bounds.max.x - stage.camera().visible().max.x < braking_pixels) {
        auto& scroll = stage.board<sw::AutoScroll>();
        scroll.pace.least_seconds = scroll.column_seconds() * 1.18;
    }
}

void arrive(sw::Stage& stage, const Tuning& tuning) {
    if (stage.outcome() != sw::Outcome::playing || stage.board<sw::AutoScroll>().progress < 1 ||
        stage.world().count<Leviathan>() > 0) {
        return;
    }
    const double energy = stage.world().get<Ship>(stage.player()).energy;
    stage.board<Tally>().points += sw::floor_to_int(energy) * tuning.score.energy_bonus;
    stage.cue(sw::Music{});
    stage.cue(sw::Sound{.file = "sounds/win.ogg", .priority = 9});
    stage.win();
}

}  // namespace

void award(sw::Stage& stage, const Tuning& tuning, int points, sw::Vec2 place) {
    if (stage.outcome() != sw::Outcome::playing) return;
    auto& tally = stage.board<Tally>();
    const int worth = points * tally.multiplier(tuning.score);
    tally.points += worth;
    stage.cue(sw::Particle{.position = place,
                           .velocity = scroll_velocity(stage) * 0.3,
                           .number = worth,
                           .scale = worth >= 1000 ? 1.4 : 1});
}

void add_voyage(sw::Rules& rules, const Tuning& tuning) {
    sw::add_auto_scroll(rules, &tuning.scroll);
    rules.board<Tally>();
    rules.component<Wind>();
    rules.on_start(set_out);
    rules.system(blow);
    rules.on<sw::MajorTick>(pass_column);
    rules.system([&tuning](sw::Stage& stage) { arrive(stage, tuning); }, {sw::Phase::react});
}

}  // namespace updraft
