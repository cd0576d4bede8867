// Gather every gem on the isles. Slimes chase you when you come near, but you are faster.
#include <algorithm>
#include <optional>

#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/kit/path_follower.hpp"
#include "scrollwork/kit/perspective.hpp"
#include "scrollwork/nav/path_finder.hpp"
#include "scrollwork/stage/flash.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

constexpr int full_health = 4;

struct Gem {};
struct Slime {};

struct Quest {
    int gems = 0;
    int gems_in_level = 0;
    int health = full_health;
    void fields(sw::Fields& list) {
        list("gems", gems);
        list("gems_in_level", gems_in_level);
        list("health", health);
    }
};

// Follows [tuning] in game.toml.
struct Tuning {
    double notice_range = 280;
    void fields(sw::Fields& list) { list("notice_range", notice_range); }
};

void add_rules(sw::Game& game) {
    const Tuning& tuning = game.tuning<Tuning>();
    game.board<Quest>();
    // What is `InPerspective` passes behind the trees. A `far_scale` below 1 would add depth.
    sw::add_perspective(game, {.far_scale = 1});
    game.prefab("player", sw::InPerspective{});
    game.prefab("gem", Gem{}, sw::InPerspective{}, sw::Sleepless{});
    game.prefab("slime", Slime{}, sw::InPerspective{}, sw::PathFollower{});

    game.on_start([](sw::Stage& stage) {
        stage.board<Quest>() = {.gems_in_level = static_cast<int>(stage.world().count<Gem>())};
        stage.camera().lag_seconds = 0.15;
    });

    // A follower finds its own way round water and trees.
    const auto chase = [&](sw::Stage& stage) {
        const sw::Vec2 hero = stage.position_of(stage.player());
        stage.world().each<Slime, sw::PathFollower, sw::Placement>(
            [&](const Slime&, sw::PathFollower& follower, const sw::Placement& at) {
                if (sw::distance(hero, at.position) < tuning.notice_range) follower.go_to(hero);
            });
    };
    game.system(chase, {.every = 10});

    sw::on_touch<sw::Player, Gem>(game, [](sw::Stage& stage, sw::Entity, sw::Entity gem) {
        stage.cue(
            sw::Burst{.kind = "sparkle", .position = stage.position_of(gem) - sw::Vec2{0, 30}});
        stage.world().destroy(gem);
        Quest& quest = stage.board<Quest>();
        const bool is_last = ++quest.gems == quest.gems_in_level;
        stage.cue(sw::Sound{.file = is_last ? "sounds/win.ogg" : "sounds/collect.ogg"});
        if (is_last) stage.win();
    });

    sw::on_touch<sw::Player, Slime>(game, [](sw::Stage& stage, sw::Entity hero, sw::Entity slime) {
        if (stage.outcome() != sw::Outcome::playing) return;
        stage.cue(sw::Burst{.kind = "puff", .position = stage.position_of(slime)});
        stage.cue(sw::Sound{.file = "sounds/hurt.ogg"});
        stage.world().destroy(slime);
        stage.camera().shake(10, 0.3);
        sw::flash(stage.world(), hero, sw::Color::rgb(0xff4060), 30);
        if (--stage.board<Quest>().health == 0) stage.lose();
    });
}

void add_interface(sw::Game& game) {
    sw::Ui& hud = game.hud();
    const sw::Widget corner = hud.row({.offset = {20, 20}, .framed = true});
    hud.image("sprites/heart.png", {.in = corner, .size = {32, 32}});
    const sw::Widget health = hud.bar({.in = corner, .size = {120, 16}});
    hud.image("levels/things/gem.png", {.in = corner, .size = {32, 32}});
    const sw::Widget gems = hud.label("{} / {}", {.in = corner, .size = {70, 32}});
    const sw::Widget map = hud.map(
        {.anchor = sw::Anchor::top_right, .offset = {20, 20}, .size = {224, 148}, .framed = true});
    game.draw_hud([=, &hud](const sw::Stage& stage, sw::Canvas&) {
        const Quest& quest = stage.board<Quest>();
        hud.set_value(health, 1.0 * quest.health / full_health);
        hud.set_numbers(gems, quest.gems, quest.gems_in_level);
        stage.world().each<Gem, sw::Placement>([&](const Gem&, const sw::Placement& gem) {
            hud.mark(map, {.position = gem.position, .size = 6});
        });
        hud.mark(map, {.position = stage.position_of(stage.player()),
                       .color = sw::Color::rgb(0xff6b3d),
                       .size = 8});
    });
    game.menus({.won_delay_seconds = 0.8, .title_screen = false});
}

// Plays for --demo: takes the shortest way to the gem that is nearest on foot.
void play_itself(const sw::Stage& stage, sw::InputRecord& input, sw::PathFinder& finder) {
    const sw::Vec2 feet = stage.position_of(stage.player());
    const sw::Vec2 start = stage.mesh().nearest(feet).value_or(feet);
    sw::Vec2 way;
    std::optional<double> shortest;
    stage.world().each<Gem, sw::Placement>([&](const Gem&, const sw::Placement& gem) {
        const auto path = finder.find(start, gem.position);
        if (!path || (shortest && *shortest <= path->length)) return;
        shortest = path->length;
        const auto is_ahead = [&](sw::Vec2 turn) { return sw::distance(turn, feet) > 8; };
        way = *std::find_if(path->points.begin() + 1, path->points.end() - 1, is_ahead) - feet;
    });
    way = sw::normalized(way);
    input.players[0].set(sw::Action::right, way.x);
    input.players[0].set(sw::Action::left, -way.x);
    input.players[0].set(sw::Action::down, way.y);
    input.players[0].set(sw::Action::up, -way.y);
}

int main(int argc, char** argv) {
    sw::Game game(GAME_FOLDER);
    add_rules(game);
    add_interface(game);
    sw::PathFinder finder;
    game.on_start([&](sw::Stage& stage) { finder = sw::PathFinder(stage.mesh()); });
    game.demo(
        [&](const sw::Stage& stage, sw::InputRecord& input) { play_itself(stage, input, finder); });
    return game.run(argc, argv);
}
