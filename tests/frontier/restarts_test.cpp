#include "support/restarts.hpp"

#include <gtest/gtest.h>

#include "game.hpp"

namespace frontier {
namespace {

TEST(Restarts, DoNotGrowTheHeap) {
    sw::Game game(GAME_FOLDER);
    set_up(game);
    EXPECT_LT(sw::test::growth_over_restarts(game, 1), sw::test::heap_noise_bytes);
}

}  // namespace
}  // namespace frontier
