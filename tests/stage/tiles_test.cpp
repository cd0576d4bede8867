#include "scrollwork/stage/tile_watcher.hpp"

#include "busy_game.hpp"

namespace sw::test {
namespace {

TEST(Tiles, ChangeOnTheStageAndNotInTheLevel) {
    Stage stage(level_with(), Rules());
    const std::uint64_t before = stage.hash();
    EXPECT_TRUE(stage.set_tile(0, {2, 1}, {3}));
    EXPECT_TRUE(stage.set_tile(0, {-1, -1}, {4}));
    EXPECT_EQ(stage.tile(0, {1, 1}), Cell{7});
    EXPECT_EQ(stage.chunk(0, {-1, -1})->back(), Cell{4});
    EXPECT_EQ(std::get<TileLayer>(stage.level().layers[0].content).cells.at({2, 1}), Cell{});
    EXPECT_NE(stage.hash(), before);
    stage.set_tile(0, {2, 1}, {});
    stage.set_tile(0, {-1, -1}, {});
    EXPECT_EQ(stage.hash(), before);
    for (const int layer : {-1, 1, 2}) {
        EXPECT_FALSE(stage.set_tile(layer, {}, {1}));
        EXPECT_EQ(stage.chunk(layer, {}), nullptr);
    }
}

TEST(Tiles, AFullPoolIsReported) {
    Rules rules;
    rules.limits.tile_chunks = 1;
    Stage stage(level_with(), rules);
    EXPECT_TRUE(stage.set_tile(0, {0, 0}, {1}));
    EXPECT_FALSE(stage.set_tile(0, {40, 0}, {1}));
    ASSERT_EQ(stage.refusals().size(), 1);
    EXPECT_EQ(stage.refusals()[0].cause, R"(the pool "tile_chunks" was full at 1, and refused 1 )"
                                         "more; raise Rules::limits.tile_chunks");
}

TEST(Tiles, WatchersKeepTheirCopiesRightThroughRestores) {
    struct Observer {
        TileWatcher watcher;
        std::array<Cell, 6> copy{};  // The first cell of each of six chunks.
    };
    Stage stage(level_with(), Rules());
    std::array observers{Observer{TileWatcher(stage)}, Observer{TileWatcher(stage)}};
    std::vector<Snapshot> snapshots{stage.snapshot()};
    Random random{6};
    for (int round = 0; round < 3000; ++round) {
        stage.set_tile(0, {32 * random.below(6), 0}, {random.chance(0.5) ? 0U : 2U});
        if (random.chance(0.05)) snapshots.push_back(stage.snapshot());
        if (random.chance(0.1)) stage.restore(snapshots[random.bits() % snapshots.size()]);
        if (random.chance(0.05)) stage.restart();

        auto& [watcher, copy] = observers[random.chance(0.8) ? 0 : 1];
        for (const auto [layer, chunk] : watcher.changes()) {
            copy.at(chunk.x) = stage.tile(layer, chunk * 32);
        }
        ASSERT_TRUE(watcher.changes().empty());
        for (int x = 0; x < 6; ++x) ASSERT_EQ(copy[x], stage.tile(0, {32 * x, 0}));
    }
}

}  // namespace
}  // namespace sw::test
