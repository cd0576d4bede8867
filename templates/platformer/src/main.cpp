// Run to the flag. Collect coins on the way, and land on slimes rather than walk into them.
#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/kit/patroller.hpp"
#include "scrollwork/kit/platformer.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

// A level's objects of class "coin" get a Coin, filled from their properties.
struct Coin {
    int value = 10;
    void fields(sw::Fields& list) { list("value", value); }
};

struct Slime {};
struct Flag {};

struct Score {
    int points = 0;
    void fields(sw::Fields& list) { list("points", points); }
};

// Follows [tuning] in game.toml.
struct Tuning {
    double bounce_speed = 760;
    void fields(sw::Fields& list) { list("bounce_speed", bounce_speed); }
};

void lose(sw::Stage& stage) {
    if (stage.outcome() != sw::Outcome::playing) return;
    stage.cue(sw::Sound{.file = "sounds/hurt.ogg"});
    stage.camera().shake(10, 0.3);
    stage.lose();
}

void add_rules(sw::Game& game) {
    const Tuning& tuning = game.tuning<Tuning>();
    game.board<Score>();
    game.prefab("slime", Slime{}, sw::Patroller{});

    game.on_start([](sw::Stage& stage) {
        stage.board<Score>() = {};
        stage.camera().dead_zone = {120, 260};
        stage.camera().lag_seconds = 0.12;
    });

    sw::on_touch<sw::Player, Coin>(game, [](sw::Stage& stage, sw::Entity, sw::Entity coin) {
        stage.board<Score>().points += stage.world().get<Coin>(coin).value;
        stage.cue(sw::Sound{.file = "sounds/collect.ogg", .vary = 0.04});
        stage.cue(sw::Burst{.kind = "sparkle", .position = stage.box_of(coin).center()});
        stage.world().destroy(coin);
    });

    sw::on_touch<sw::Player, Slime>(game, [&](sw::Stage& stage, sw::Entity hero, sw::Entity slime) {
        sw::Vec2& velocity = stage.world().get<sw::Platformer>(hero).velocity;
        if (velocity.y <= 0) return lose(stage);
        velocity.y = -tuning.bounce_speed;
        stage.board<Score>().points += 50;
        stage.cue(sw::Sound{.file = "sounds/bounce.ogg"});
        stage.cue(sw::Burst{.kind = "puff", .position = stage.box_of(slime).center()});
        stage.world().destroy(slime);
    });

    sw::on_touch<sw::Player, Flag>(game, [](sw::Stage& stage, sw::Entity, sw::Entity) {
        if (stage.outcome() == sw::Outcome::playing) stage.cue(sw::Sound{.file = "sounds/win.ogg"});
        stage.win();
    });

    game.system([](sw::Stage& stage) {
        if (stage.box_of(stage.player()).min.y > stage.camera().bounds.max.y) lose(stage);
    });
}

void add_interface(sw::Game& game) {
    sw::Ui& hud = game.hud();
    const sw::Widget corner = hud.row({.offset = {20, 20}, .framed = true});
    hud.image("levels/things/coin.png", {.in = corner, .size = {32, 32}});
    const sw::Widget score = hud.label("{04}", {.in = corner});
    game.draw_hud([&hud, score](const sw::Stage& stage, sw::Canvas&) {
        hud.set_numbers(score, stage.board<Score>().points);
    });
    game.menus({
        .result = [](const sw::Stage& stage) { return sw::Result{stage.board<Score>().points}; },
        .won_delay_seconds = 0.6,
        .title_screen = false,
    });
}

// Plays for --demo: runs right, and jumps at whatever is in the way.
void play_itself(const sw::Stage& stage, sw::InputRecord& input) {
    const sw::Box ahead = stage.box_of(stage.player()) + sw::Vec2{50, -2};
    bool blocked = stage.ground().overlaps(ahead) || !stage.ground().sweep(ahead, {0, 200});
    stage.world().each<Slime, sw::Placement>([&](const Slime&, const sw::Placement& slime) {
        blocked = blocked || sw::distance(slime.position, ahead.max) < 70;
    });
    const auto& hero = stage.world().get<sw::Platformer>(stage.player());
    input.players[0].set(sw::Action::right, 1);
    input.players[0].set(sw::Action::jump, hero.velocity.y < 0 || (hero.grounded && blocked));
}

int main(int argc, char** argv) {
    sw::Game game(GAME_FOLDER);
    add_rules(game);
    add_interface(game);
    game.demo(play_itself);
    return game.run(argc, argv);
}
