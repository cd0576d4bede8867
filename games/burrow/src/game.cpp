#include "game.hpp"

#include <memory>

#include "ambience.hpp"
#include "controls.hpp"
#include "demo.hpp"
#include "dynamite.hpp"
#include "hand.hpp"
#include "hazards.hpp"
#include "hud.hpp"
#include "miners.hpp"
#include "scrolling.hpp"
#include "shift.hpp"
#include "signs.hpp"
#include "title.hpp"
#include "treasure.hpp"

namespace burrow {

void set_up(sw::Game& game) {
    const auto& tuning = game.tuning<Tuning>();
    const Actions actions = name_actions(game);
    const Hud hud(game.hud());

    // Within a phase, systems run in this order.
    add_hand(game, tuning, actions, hud);
    add_dynamite(game, tuning);
    add_miners(game, tuning);
    add_hazards(game, tuning);
    add_treasure(game, tuning);
    add_shift(game, tuning);
    add_scrolling(game, tuning, actions);
    add_ambience(game);
    add_signs(game);

    struct Art {
        sw::Font font;
        sw::Picture heat;
        Title title;
    };
    const auto art = std::make_shared<Art>();
    game.load_art([art](sw::Renderer& renderer) {
        const std::filesystem::path folder = GAME_FOLDER;
        *art = {.font = renderer.load_font(folder / "ui/text.fnt"),
                .heat = renderer.pictures().load(folder / "sprites/heat.png"),
                .title = Title(renderer.pictures(), folder)};
    });
    game.draw([art](const sw::Stage& stage, sw::Canvas& canvas) {
        draw_surfaces(stage, canvas, art->heat);
        draw_signs(stage, canvas, art->font);
    });
    game.draw_hud([hud](const sw::Stage& stage, sw::Canvas&) { hud.show(stage); });
    const auto pause_on_press = [hud](sw::Director& director, const sw::InputRecord& input) {
        const bool on_button = hud.part_at(input.pointer.position()) == Hud::Part::pause;
        if (on_button && input.pressed(sw::Action::press)) director.push("pause");
    };
    game.scene("level", {.tick = pause_on_press});
    game.menus({
        .backdrop = [art](sw::Canvas& canvas, double seconds) { art->title.draw(canvas, seconds); },
        .result =
            [&tuning](const sw::Stage& stage) { return report(stage.board<Shift>(), tuning); },
        .won_delay_seconds = 1.2,
        .lost_delay_seconds = 1.5,
        .actions = {"left", "right", "up", "down", "dig", "blast", "hurry", "look_up", "look_down"},
        .title_anchor = sw::Anchor::top,
    });
    game.demo(Demo(actions));
}

}  // namespace burrow
