#include "support/restarts.hpp"

#include <memory>
#include <vector>

#include <gtest/gtest.h>

#include "updraft.hpp"

namespace updraft {
namespace {

TEST(Restarts, DoNotGrowTheHeap) {
    sw::Game game(GAME_FOLDER);
    add_updraft(game);
    EXPECT_LT(sw::test::growth_over_restarts(game, 1), sw::test::heap_noise_bytes);
}

TEST(Restarts, ThatEachKeepOneByteAreCaught) {
    std::vector<std::unique_ptr<char>> kept;
    kept.reserve(2 * sw::test::restarts);
    sw::Game game(GAME_FOLDER);
    add_updraft(game);
    game.system([&](sw::Stage& stage) {
        if (stage.tick() == 1) kept.push_back(std::make_unique<char>());
    });
    EXPECT_GT(sw::test::growth_over_restarts(game, 1, false), sw::test::heap_noise_bytes);
}

}  // namespace
}  // namespace updraft
