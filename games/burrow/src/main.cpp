#include "game.hpp"

int main(int argc, char** argv) {
    sw::Game game(GAME_FOLDER);
    burrow::set_up(game);
    return game.run(argc, argv);
}
