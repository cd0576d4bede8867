#include "shift.hpp"

#include <algorithm>
#include <string>

#include "scrollwork/stage/sound.hpp"

#include "miners.hpp"
#include "treasure.hpp"

namespace burrow {
namespace {

/// By `Fate`.
constexpr std::array advice{
    "Long falls hurt: dig a gentler way down.", "Drain the water before they reach it.",
    "Cover lava with water or sand first.", "Blast before the crew comes near."};
constexpr int spade_pixels_a_point = 50;

void start_shift(sw::Stage& stage) {
    Shift shift;
    stage.world().each<Orders>([&](const Orders& orders) { shift.orders = orders; });
    stage.world().each<Hatch>([&](const Hatch& hatch) { shift.crew += hatch.waiting; });
    shift.gems_in_level = stage.world().count<Gem>();
    shift.spade = shift.orders.spade;
    shift.dynamite = shift.orders.dynamite;
    shift.ticks = sw::to_ticks(shift.orders.seconds);
    stage.board<Shift>() = shift;
}

void judge_shift(sw::Stage& stage, const Tuning& tuning) {
    if (stage.outcome() != sw::Outcome::playing) return;
    auto& shift = stage.board<Shift>();
    const bool met = shift.saved >= shift.orders.quota;
    // Stragglers get a last call, so that one who is trapped does not keep the player waiting.
    if (met) shift.ticks = std::min(shift.ticks, sw::to_ticks(tuning.last_call_seconds));
    shift.ticks = std::max(shift.ticks - 1, 0);
    const bool hopeless = shift.saved + shift.crew < shift.orders.quota;
    if (shift.crew > 0 && shift.ticks > 0 && !hopeless) return;
    stage.set_outcome(met ? sw::Outcome::won : sw::Outcome::lost);
    stage.cue(sw::Music{});
    stage.cue(sw::Sound{.file = met ? "sounds/win.ogg" : "sounds/lose.ogg", .priority = 9});
}

std::string out_of(int count, int total) {
    return std::to_string(count) + " of " + std::to_string(total);
}

}  // namespace

void add_shift(sw::Rules& rules, const Tuning& tuning) {
    rules.component<Orders>();
    rules.board<Shift>();
    rules.on_start(start_shift);
    rules.system([&tuning](sw::Stage& stage) { judge_shift(stage, tuning); }, {sw::Phase::late});
}

sw::Result report(const Shift& shift, const Tuning& tuning) {
    const int quota = shift.orders.quota;
    if (shift.saved >= quota) {
        int miners = shift.saved + shift.crew;
        for (const int lost : shift.lost) miners += lost;
        return {.score = shift.saved * tuning.miner_points + shift.ore * tuning.ore_points +
                         shift.gems * tuning.gem_points + shift.spade / spade_pixels_a_point,
                .heading = shift.saved == miners ? "Everyone is home!" : "Shift complete!",
                .lines = {"Miners saved: " + out_of(shift.saved, miners),
                          "Ore brought up: " + std::to_string(shift.ore),
                          "Gems found: " + out_of(shift.gems, shift.gems_in_level)}};
    }
    if (shift.ticks == 0) {
        return {.heading = "Out of time",
                .lines = {"Miners at the lift: " + out_of(shift.saved, quota)}};
    }
    const auto worst = std::max_element(shift.lost.begin(), shift.lost.end()) - shift.lost.begin();
    return {.heading = "Too many lost",
            .lines = {"The lift needs " + std::to_string(quota) + " miners.",
                      advice.at(static_cast<std::size_t>(worst))}};
}

}  // namespace burrow
