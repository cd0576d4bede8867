// The game whose files lie in the folders beside this, as each release wrote them.
#pragma once

#include "scrollwork/app/session.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/terrain/terrain.hpp"

namespace sw::test {

inline const std::filesystem::path stored_folder = SW_SOURCE_DIR "/tests/stored";

struct Hoard {
    int coins = 0;
    int best = 0;
    Text title;

    void fields(Fields& list) {
        list("coins", coins);
        list("best", best, persistent);
        list("title", title, persistent);
    }
};

struct Spade {
    double radius = 1;

    void fields(Fields& list) { list("radius", radius); }
};

inline Game stored_game() {
    Game game(stored_folder / "game");
    game.menus({.title_screen = false});
    game.board<Hoard>();
    game.on<Collected>([](Stage& stage, const Collected& coin) {
        auto& hoard = stage.board<Hoard>();
        hoard.coins = std::min(hoard.coins, 1000) + (coin.value > 0 ? 1 : 0);
        hoard = {hoard.coins, std::max(hoard.best, hoard.coins), "Höhlenkönig"};
    });
    game.on<TriggerEnter>([](Stage& stage, const TriggerEnter&) { stage.win(); });
    game.system([dig = game.action("dig"), &spade = game.tuning<Spade>()](Stage& stage) {
        const auto* at = stage.world().find<Placement>(stage.player());
        if (at == nullptr || !stage.input().held(dig)) return;
        stage.terrain().carve(Circle{at->position - Vec2{0, 10}, spade.radius});
    });
    return game;
}

}  // namespace sw::test
