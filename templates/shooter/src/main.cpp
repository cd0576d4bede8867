// Fly through the nebula and bring down the mothership. game.toml says what each foe is made of.
#include <algorithm>

#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/auto_scroll.hpp"
#include "scrollwork/kit/flight_path.hpp"
#include "scrollwork/kit/pixel_touch.hpp"
#include "scrollwork/kit/projectiles.hpp"
#include "scrollwork/stage/flash.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

constexpr int full_health = 5;

struct Ship {
    int health = full_health;
    int safe_ticks = 0;  // After a hit, nothing harms it for a moment.
    void fields(sw::Fields& list) {
        list("health", health);
        list("safe_ticks", safe_ticks);
    }
};

struct Foe {
    int health = 1;
    int points = 100;
    bool is_boss = false;
    void fields(sw::Fields& list) {
        list("health", health);
        list("points", points);
        list("is_boss", is_boss);
    }
};

struct Score {
    int points = 0;
    void fields(sw::Fields& list) { list("points", points); }
};

// Follows [tuning] in game.toml.
struct Tuning {
    double ship_speed = 430;
    void fields(sw::Fields& list) { list("ship_speed", ship_speed); }
};

void explode(sw::Stage& stage, sw::Entity entity, double scale) {
    stage.cue(
        sw::Burst{.kind = "explosion", .position = stage.box_of(entity).center(), .scale = scale});
    stage.cue(sw::Sound{.file = "sounds/blast.ogg", .vary = 0.1});
    stage.world().destroy(entity);
}

void hurt_ship(sw::Stage& stage, sw::Entity entity) {
    Ship& ship = stage.world().get<Ship>(entity);
    if (ship.safe_ticks > 0 || stage.outcome() != sw::Outcome::playing) return;
    ship.safe_ticks = 90;
    sw::flash(stage.world(), entity, sw::Color::rgb(0xff4060), ship.safe_ticks);
    stage.camera().shake(10, 0.3);
    stage.cue(sw::Sound{.file = "sounds/hurt.ogg"});
    if (--ship.health > 0) return;
    explode(stage, entity, 2);
    stage.lose();
}

void hurt_foe(sw::Stage& stage, sw::Entity entity, Foe& foe, const sw::ProjectileHit&) {
    sw::flash(stage.world(), entity);
    if (--foe.health > 0) return;
    stage.board<Score>().points += foe.points;
    if (foe.is_boss) {
        stage.cue(sw::Sound{.file = "sounds/win.ogg"});
        stage.win();
    }
    explode(stage, entity, foe.is_boss ? 4 : 1);
}

void add_rules(sw::Game& game) {
    const Tuning& tuning = game.tuning<Tuning>();
    game.board<Score>();
    sw::add_auto_scroll(game);
    sw::add_flight_paths(game);
    sw::add_projectiles(game, {.kinds = {{.name = "bolt", .image = "sprites/bolt.png", .margin = 0},
                                         {.name = "orb", .image = "sprites/orb.png", .team = 1}},
                               .ride_scroll = true});
    game.on_start([](sw::Stage& stage) { stage.board<Score>() = {}; });

    game.system([&](sw::Stage& stage) {
        const sw::InputRecord& input = stage.input();
        const sw::Box view = stage.camera().visible();
        stage.world().each<Ship, sw::Gun, sw::Placement>(
            [&](Ship& ship, sw::Gun& gun, sw::Placement& at) {
                at.position += input.movement() * (tuning.ship_speed * sw::tick_seconds);
                at.position = {std::clamp(at.position.x, view.min.x + 50, view.max.x - 50),
                               std::clamp(at.position.y, view.min.y + 60, view.max.y - 10)};
                gun.firing = input.held(sw::Action::fire);
                ship.safe_ticks = std::max(ship.safe_ticks - 1, 0);
            });
    });

    game.on<sw::Fired, Ship>([](sw::Stage& stage, sw::Entity, Ship&, const sw::Fired&) {
        stage.cue(sw::Sound{.file = "sounds/shot.ogg", .vary = 0.06});
    });
    game.on<sw::ProjectileHit, Foe>(hurt_foe);
    game.on<sw::ProjectileHit, Ship>(
        [](sw::Stage& stage, sw::Entity ship, Ship&, const auto&) { hurt_ship(stage, ship); });
    sw::on_pixel_touch<Ship, Foe>(
        game, [](sw::Stage& stage, sw::Entity ship, sw::Entity) { hurt_ship(stage, ship); });
}

void add_interface(sw::Game& game) {
    sw::Ui& hud = game.hud();
    const sw::Widget corner = hud.row({.offset = {20, 20}, .framed = true});
    hud.image("sprites/heart.png", {.in = corner, .size = {32, 32}});
    const sw::Widget health = hud.bar({.in = corner, .size = {160, 16}});
    const sw::Widget score = hud.label("{06}", {.in = corner});
    game.draw_hud([=, &hud](const sw::Stage& stage, sw::Canvas&) {
        const Ship* ship = stage.world().find<Ship>(stage.player());
        hud.set_value(health, ship != nullptr ? 1.0 * ship->health / full_health : 0);
        hud.set_numbers(score, stage.board<Score>().points);
    });
    game.menus({
        .result = [](const sw::Stage& stage) { return sw::Result{stage.board<Score>().points}; },
        .won_delay_seconds = 1.5,
        .lost_delay_seconds = 1,
        .title_screen = false,
    });
}

// Plays for --demo: keeps firing, level with the nearest foe ahead.
void play_itself(const sw::Stage& stage, sw::InputRecord& input) {
    if (!stage.player()) return;
    const sw::Vec2 ship = stage.box_of(stage.player()).center();
    sw::Vec2 goal{ship.x + 2000, 352};
    stage.world().each<Foe>([&](sw::Entity entity, const Foe&) {
        const sw::Vec2 foe = stage.box_of(entity).center();
        if (foe.x > ship.x + 200 && foe.x < goal.x) goal = foe;
    });
    input.players[0].set(sw::Action::down, (goal.y - ship.y) / 20);
    input.players[0].set(sw::Action::up, (ship.y - goal.y) / 20);
    input.players[0].set(sw::Action::fire, 1);
}

int main(int argc, char** argv) {
    sw::Game game(GAME_FOLDER);
    add_rules(game);
    add_interface(game);
    game.demo(play_itself);
    return game.run(argc, argv);
}
