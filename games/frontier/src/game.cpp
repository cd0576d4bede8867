#include "game.hpp"

#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/perspective.hpp"

#include "combat.hpp"
#include "demo.hpp"
#include "figures.hpp"
#include "foes.hpp"
#include "hud.hpp"
#include "menus.hpp"
#include "missiles.hpp"
#include "mission.hpp"
#include "orders.hpp"
#include "party.hpp"
#include "signs.hpp"
#include "sites.hpp"
#include "tuning.hpp"
#include "wanderers.hpp"

namespace frontier {

void set_up(sw::Game& game) {
    const auto& tuning = game.tuning<Tuning>();
    const Hud hud = add_hud(game);

    // Hooks and handlers run in this order, and so do the systems of one phase.
    add_mission(game);
    add_orders(game, hud);
    add_party(game, tuning);
    add_foes(game);
    add_combat(game);
    add_missiles(game);
    add_sites(game);
    add_wanderers(game);
    add_figures(game);
    sw::add_perspective(game);
    sw::add_fog(game, {.cell_pixels = 64,
                       .soft_pixels = 300,
                       .shadows = false,
                       .unexplored = sw::Color::rgb(0x283458, 178),
                       .remembered = sw::Color::rgb(0x1c2444, 64),
                       .clouds = 0.5});

    const auto art = std::make_shared<Art>();
    game.load_art([art](sw::Renderer& renderer) { *art = load_art(renderer); });
    game.draw(
        [art](const sw::Stage& stage, sw::Canvas& canvas) { draw_signs(stage, canvas, *art); });
    game.draw_hud([hud, art](const sw::Stage& stage, sw::Canvas&) { hud.show(stage, *art); });
    game.menus(menu_settings(art, tuning));
    game.demo(play_demo);
}

}  // namespace frontier
