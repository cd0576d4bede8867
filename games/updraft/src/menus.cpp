#include "menus.hpp"

#include <string>

#include "places.hpp"
#include "ship.hpp"
#include "voyage.hpp"

namespace updraft {
namespace {

void draw_strip(sw::Canvas& canvas, const Art::Strip& strip, double top, double moved) {
    const double left = -std::fmod(moved, strip.width);
    for (const double x : {left, left + strip.width}) {
        canvas.draw({.picture = strip.picture, .position = {x, top}, .anchor = {}});
    }
}

sw::Picture frame_at(const sw::SpriteSheet& sheet, double number) {
    return sheet.frame(sw::floor_to_int(number) % sheet.frame_count());
}

sw::Vec2 hero_place(double seconds) {
    return {270 + 22 * swing(seconds, 7), 452 + 16 * swing(seconds, 3.1)};
}

void draw_title_scenery(sw::Canvas& canvas, const Art& art, double seconds) {
    draw_strip(canvas, art.sky, -8, 190);
    draw_strip(canvas, art.far, 270, 9 * seconds);
    draw_strip(canvas, art.middle, 290, 26 * seconds + 500);
    for (int bird = 0; bird < 5; ++bird) {
        const double x = 1500 + 46 * bird - std::fmod(70 * seconds + 520, 1900);
        canvas.draw({.picture = frame_at(art.swift, 14 * seconds + 3 * bird),
                     .position = {x, 84 + 26 * swing(x, 520)},
                     .scale = {0.55, 0.55}});
    }
    const sw::Vec2 island{850, 290 + 7 * swing(seconds, 6)};
    canvas.draw({.picture = art.island, .position = island, .anchor = {}});
    canvas.draw(
        {.picture = art.sails, .position = island + sw::Vec2{272, 80}, .rotation = -40 * seconds});
    draw_strip(canvas, art.mist, 540, 110 * seconds);

    for (int puff = 0; puff < 16; ++puff) {
        const double age = std::fmod(1.6 * seconds + puff / 16.0, 1);
        const double size = 1.1 * swing(std::sqrt(age), 2) * (0.8 + 0.2 * (puff % 3));
        canvas.draw(
            {.picture = art.puff,
             .position = hero_place(seconds - age) + sw::Vec2{-110 - 240 * age, 12 + 30 * age},
             .scale = {size, size}});
    }
    canvas.draw({.picture = frame_at(art.ship, 22 * seconds),
                 .position = hero_place(seconds),
                 .rotation = -7 + 3 * swing(seconds + 0.8, 3.1)});
}

sw::Result result_of(const sw::Stage& stage, const Tuning& tuning) {
    const auto& tally = stage.board<Tally>();
    const bool won = stage.outcome() == sw::Outcome::won;
    const int energy = sw::floor_to_int(stage.world().get<Ship>(stage.player()).energy);
    const int percent = sw::floor_to_int(100 * stage.board<sw::AutoScroll>().progress);
    return {.score = tally.points,
            .heading = won ? "Clear skies!" : "Shot down",
            .lines = {"Enemies downed: " + std::to_string(tally.kills),
                      "Sunmotes caught: " + std::to_string(tally.sunmotes),
                      won ? "Energy bonus: " + std::to_string(energy * tuning.score.energy_bonus)
                          : "Distance flown: " + std::to_string(percent) + "%"}};
}

}  // namespace

void add_menus(sw::Game& game, const Tuning& tuning, const std::shared_ptr<const Art>& art) {
    game.menus({
        .backdrop = [art](sw::Canvas& canvas,
                          double seconds) { draw_title_scenery(canvas, *art, seconds); },
        .result = [&tuning](const sw::Stage& stage) { return result_of(stage, tuning); },
        .won_delay_seconds = 2.2,
        .lost_delay_seconds = 1.6,
        .actions = {"left", "right", "up", "down", "fire", "pause"},
    });
}

}  // namespace updraft
