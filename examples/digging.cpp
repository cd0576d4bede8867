// Hold the mouse button to dig for gold, and mind the pond.
#include <string>

#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/terrain/terrain.hpp"

struct Digger {
    sw::PointerTrail trail;
    std::int64_t gold = 0;

    void dig(sw::Stage& stage) {
        for (const sw::Stroke& stroke : trail.follow(stage.input(), stage.camera(), 14)) {
            gold += stage.terrain().carve(stroke, {.rim = {3}, .debris = 0.02}).value;
        }
        if (gold >= 1000) stage.win();
    }
    void fields(sw::Fields& list) {
        list("trail", trail);
        list("gold", gold);
    }
};

int main(int argc, char** argv) {
    sw::Game game(SAMPLE_FOLDER "/dig.tmx");
    game.system(&Digger::dig);
    game.draw_hud([](const sw::Stage& stage, sw::Canvas& canvas) {
        const std::string text = "Gold " + std::to_string(stage.board<Digger>().gold);
        canvas.text(text, {10, 6}, {.size = 16, .bold = true});
    });
    return game.run(argc, argv);
}
