// Collect every coin in the meadow.
#include <string>

#include "scrollwork/app/game.hpp"
#include "scrollwork/kit/kit.hpp"

struct Coin {  // Objects of class "coin" get one, filled from their properties.
    int value = 1;
    void fields(sw::Fields& list) { list("value", value); }
};

struct Score {
    int points = 0;
    void fields(sw::Fields& list) { list("points", points); }
};

int main(int argc, char** argv) {
    sw::Game game(SAMPLE_FOLDER "/meadow.tmx");
    game.board<Score>();
    sw::on_touch<sw::Player, Coin>(game, [](sw::Stage& stage, sw::Entity, sw::Entity coin) {
        stage.board<Score>().points += stage.world().get<Coin>(coin).value;
        stage.world().destroy(coin);
        if (stage.world().count<Coin>() == 0) stage.win();
    });
    game.draw_hud([](const sw::Stage& stage, sw::Canvas& canvas) {
        const std::string text = "Score " + std::to_string(stage.board<Score>().points);
        canvas.text(text, {10, 6}, {.size = 16, .bold = true});
    });
    return game.run(argc, argv);
}
