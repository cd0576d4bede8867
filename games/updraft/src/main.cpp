#include "updraft.hpp"

int main(int argc, char** argv) {
    sw::Game game(GAME_FOLDER);
    updraft::add_updraft(game);
    return game.run(argc, argv);
}
