// The meadow with a HUD, a mini-map and all the ready menus. Five coins win.
#include <string>

#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/kit.hpp"

struct Coin {
    int value = 1;
    void fields(sw::Fields& list) { list("value", value); }
};

struct Purse {
    int coins = 0;
    void fields(sw::Fields& list) { list("coins", coins); }
};

constexpr int coins_to_win = 5;

int main(int argc, char** argv) {
    sw::Game game(SAMPLE_FOLDER);
    game.board<Purse>();
    game.on_start([](sw::Stage& stage) { stage.board<Purse>() = {}; });
    sw::on_touch<sw::Player, Coin>(game, [](sw::Stage& stage, sw::Entity, sw::Entity coin) {
        stage.world().destroy(coin);
        if (++stage.board<Purse>().coins == coins_to_win) stage.win();
    });

    sw::Ui& hud = game.hud();
    const sw::Widget corner = hud.column({.offset = {6, 6}, .framed = true});
    const sw::Widget coins = hud.label("Coins {} of {}", {.in = corner});
    const sw::Widget progress = hud.bar({.in = corner});
    const sw::Widget clock = hud.label("{time}", {.anchor = sw::Anchor::top, .offset = {0, 6}});
    const sw::Widget map = hud.map(
        {.anchor = sw::Anchor::top_right, .offset = {6, 6}, .size = {170, 56}, .framed = true},
        2000);
    game.draw_hud([=, &hud](const sw::Stage& stage, sw::Canvas&) {
        const double count = stage.board<Purse>().coins;
        hud.set_numbers(coins, count, coins_to_win);
        hud.set_value(progress, count / coins_to_win);
        hud.set_numbers(clock, stage.seconds());
        stage.world().each<Coin, sw::Placement>([&](const Coin&, const sw::Placement& at) {
            hud.mark(map, {.position = at.position, .color = sw::Color::rgb(0xffd040), .size = 1});
        });
        hud.mark(map, {.position = stage.world().get<sw::Placement>(stage.player()).position});
    });

    game.menus({.subtitle = "Five coins win",
                .result =
                    [](const sw::Stage& stage) {
                        const int count = stage.board<Purse>().coins;
                        return sw::Result{
                            .score = 100 * count,
                            .lines = {"You found " + std::to_string(count) + " coins"}};
                    },
                .won_delay_seconds = 0.5});
    return game.run(argc, argv);
}
