#include "updraft.hpp"

#include "behaviours.hpp"
#include "enemies.hpp"
#include "hud.hpp"
#include "leviathan.hpp"
#include "menus.hpp"
#include "pickups.hpp"
#include "pilot.hpp"
#include "ship.hpp"
#include "voyage.hpp"
#include "weapons.hpp"

namespace updraft {

void add_updraft(sw::Game& game) {
    const auto& tuning = game.tuning<Tuning>();
    add_voyage(game, tuning);
    add_ship(game, tuning);
    add_weapons(game, tuning);
    add_enemies(game, tuning);
    add_behaviours(game);
    add_leviathan(game, tuning);
    add_pickups(game, tuning);

    const auto art = std::make_shared<Art>();
    game.load_art([art](sw::Renderer& renderer) { art->load(renderer.pictures()); });
    add_hud(game, tuning, art);
    add_menus(game, tuning, art);
    game.demo([&tuning](const sw::Stage& stage, sw::InputRecord& input) {
        fly_demo(stage, tuning, input.players[0]);
    });
}

}  // namespace updraft
