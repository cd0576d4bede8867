// Dig down to every gem. Gold is worth points, rock will not give, and lava burns.
#include <algorithm>
#include <cstdint>

#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"
#include "scrollwork/terrain/terrain.hpp"

// A level's objects of class "gem" get one.
struct Gem {};

struct Haul {
    int gems = 0;
    int gems_in_level = 0;
    std::int64_t gold = 0;
    void fields(sw::Fields& list) {
        list("gems", gems);
        list("gems_in_level", gems_in_level);
        list("gold", gold);
    }
};

// Follows [tuning] in game.toml.
struct Tuning {
    double spade_radius = 44;
    int spade_ticks = 7;      // Between two bites.
    double arm_length = 170;  // How far away the pointer can dig.
    void fields(sw::Fields& list) {
        list("spade_radius", spade_radius);
        list("spade_ticks", spade_ticks);
        list("arm_length", arm_length);
    }
};

// Digs at the pointer while it is pressed, or the way that the player steers while they fire.
void dig(sw::Stage& stage, const Tuning& tuning) {
    const sw::InputRecord& input = stage.input();
    const bool points = input.held(sw::Action::press);
    if (!points && !input.held(sw::Action::fire)) return;
    if (stage.tick() % std::max(tuning.spade_ticks, 1) != 0) return;

    const sw::Vec2 hero = stage.box_of(stage.player()).center();
    sw::Vec2 reach = input.movement() == sw::Vec2{} ? sw::Vec2{0, 26} : input.movement() * 26;
    if (points) reach = stage.camera().to_world(input.pointer.position()) - hero;
    if (sw::length(reach) > tuning.arm_length) reach = sw::normalized(reach) * tuning.arm_length;
    const sw::Amounts dug =
        stage.terrain().carve(sw::Circle{hero + reach, tuning.spade_radius},
                              {.rim = {4}, .debris = 0.04, .debris_speed = 260});
    stage.board<Haul>().gold += dug.value;
    if (dug.total > 0) stage.cue(sw::Sound{.file = "sounds/dig.ogg", .vary = 0.15});
}

void add_rules(sw::Game& game) {
    const Tuning& tuning = game.tuning<Tuning>();
    game.board<Haul>();
    game.component<Gem>({.never_sleeps = true});

    game.on_start([](sw::Stage& stage) {
        stage.board<Haul>() = {.gems_in_level = static_cast<int>(stage.world().count<Gem>())};
        stage.camera().lag_seconds = 0.2;
    });

    game.system([&](sw::Stage& stage) { dig(stage, tuning); });

    sw::on_touch<sw::Player, Gem>(game, [](sw::Stage& stage, sw::Entity, sw::Entity gem) {
        stage.cue(sw::Burst{.kind = "sparkle", .position = stage.box_of(gem).center()});
        stage.world().destroy(gem);
        Haul& haul = stage.board<Haul>();
        const bool is_last = ++haul.gems == haul.gems_in_level;
        stage.cue(sw::Sound{.file = is_last ? "sounds/win.ogg" : "sounds/collect.ogg"});
        if (is_last) stage.win();
    });

    game.system([](sw::Stage& stage) {
        const sw::Box hero = stage.box_of(stage.player());
        if (stage.outcome() != sw::Outcome::playing || !stage.terrain().count(hero).deadly) return;
        stage.cue(sw::Burst{.kind = "puff", .position = hero.center()});
        stage.cue(sw::Sound{.file = "sounds/hurt.ogg"});
        stage.lose();
    });
}

std::int64_t score_of(const sw::Stage& stage) {
    return stage.board<Haul>().gold / 10;
}

void add_interface(sw::Game& game) {
    sw::Ui& hud = game.hud();
    const sw::Widget corner = hud.row({.offset = {20, 20}, .framed = true});
    hud.image("levels/things/gem.png", {.in = corner, .size = {32, 32}});
    const sw::Widget gems = hud.label("{} / {}", {.in = corner, .size = {80, 32}});
    const sw::Widget gold = hud.label("Gold {04}", {.in = corner});
    const sw::Widget hint = hud.label("Dig with X and the arrows, or with the mouse",
                                      {.anchor = sw::Anchor::bottom, .offset = {0, 20}});
    game.draw_hud([=, &hud](const sw::Stage& stage, sw::Canvas&) {
        const Haul& haul = stage.board<Haul>();
        hud.set_numbers(gems, haul.gems, haul.gems_in_level);
        hud.set_numbers(gold, static_cast<double>(score_of(stage)));
        hud.set_visible(hint, haul.gems == 0);
    });
    game.menus({
        .result = [](const sw::Stage& stage) { return sw::Result{score_of(stage)}; },
        .won_delay_seconds = 0.8,
        .lost_delay_seconds = 0.3,
        .title_screen = false,
    });
}

// Plays for --demo: digs towards the highest gem.
void play_itself(const sw::Stage& stage, sw::InputRecord& input) {
    const sw::Vec2 feet = stage.world().get<sw::Placement>(stage.player()).position;
    sw::Vec2 goal{feet.x, stage.camera().bounds.max.y};
    stage.world().each<Gem, sw::Placement>([&](const Gem&, const sw::Placement& gem) {
        if (gem.position.y < goal.y) goal = gem.position;
    });
    const sw::Vec2 way = goal - feet;
    input.players[0].set(sw::Action::right, way.x > 10);
    input.players[0].set(sw::Action::left, way.x < -10);
    input.players[0].set(sw::Action::down, way.y > 30);
    input.players[0].set(sw::Action::up, way.y < -10);
    input.players[0].set(sw::Action::fire, 1);
}

int main(int argc, char** argv) {
    sw::Game game(GAME_FOLDER);
    add_rules(game);
    add_interface(game);
    game.demo(play_itself);
    return game.run(argc, argv);
}
