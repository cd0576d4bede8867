#include "image/tile_cache.hpp"

#include <map>

#include <gmock/gmock.h>

#include "scrollwork/core/random.hpp"

#include "support/optimised.hpp"
#include "support/paintings.hpp"
#include "support/scratch.hpp"

namespace sw::test {
namespace {

/// A picture of 32 x 1 tiles, and a cache that notes the first pixel of what each slot is given.
struct Streaming : testing::Test {
    static constexpr Point size{32 * 256, 2};
    static Color striped(int x, int y) { return Color::rgb(x * 2 + y); }

    Streaming() { bake_painting(size, striped, file); }
    ~Streaming() override { disk.stalled = false; }

    void start(int capacity, int workers, bool wraps = false) {
        source.emplace(TileStore(disk.open(file), {file}), wraps, wraps);
        cache.emplace(capacity, workers, TexelOrder{}, [this](int slot, const TilePixels& pixels) {
            first_pixels[slot] = pixels.row(1)[1];
        });
        disk.reads = 0;
    }
    TileKey tile(int column, int level = 0) { return {&*source, {level, {column, 0}}}; }
    /// Returns whether all of those tiles are now in the cache.
    bool round(int first, int count, int budget = 8) {
        cache->begin_round();
        for (int column = first; column < first + count; ++column) cache->want(tile(column));
        cache->serve(budget);
        bool all = true;
        for (int column = first; column < first + count; ++column) {
            const int slot = tile(column).slot();
            all = all && slot >= 0;
            if (slot < 0) continue;
            EXPECT_EQ(first_pixels[slot], striped(256 * column, 0));
        }
        return all;
    }

    Scratch scratch;
    std::filesystem::path file = scratch / "strip.swb";
    Disk disk;
    std::map<int, Color> first_pixels;
    std::optional<TileSource> source;
    std::optional<TileCache> cache;
};

TEST_F(Streaming, WithNoWorkerDecodesItsBudgetMostUrgentFirst) {
    start(8, 0);
    EXPECT_FALSE(round(3, 5, 2));
    EXPECT_EQ(disk.reads, 2);
    EXPECT_TRUE(tile(3).is_settled() && tile(4).is_settled());
    EXPECT_FALSE(round(3, 5, 2));
    EXPECT_TRUE(round(3, 5, 2));
    EXPECT_EQ(disk.reads, 5);
}

TEST_F(Streaming, EvictsWhatWasLeftBehindLongestAgoAndNeverWhatIsPinned) {
    start(6, 0);
    cache->pin(tile(0, 5));
    for (int first = 0; first <= 10; ++first) EXPECT_TRUE(round(first, 3));
    EXPECT_EQ(cache->uploaded(), 1 + 13);
    EXPECT_EQ(cache->held(), 6);
    EXPECT_TRUE(tile(0, 5).is_settled() && tile(8).is_settled());
    EXPECT_FALSE(tile(7).is_settled());
}

TEST_F(Streaming, DoesNotThrashWhenMoreIsWantedThanFits) {
    start(4, 0);
    for (int i = 0; i < 5; ++i) EXPECT_FALSE(round(0, 9));
    EXPECT_EQ(disk.reads, 4);
    EXPECT_FALSE(cache->want(tile(20)));
}

TEST_F(Streaming, GoesOnWhileTheDiskStallsAndDropsWhatIsNoLongerWanted) {
    start(16, 1);
    disk.stalled = true;
    EXPECT_FALSE(round(0, 6));
    ASSERT_TRUE(eventually([&] { return disk.reads == 1; }));
    EXPECT_FALSE(round(20, 2));
    EXPECT_EQ(cache->dropped(), 5);
    disk.stalled = false;
    EXPECT_TRUE(eventually([&] { return round(20, 2); }));
    EXPECT_EQ(disk.reads, 1 + 2);
}

TEST_F(Streaming, DoesNotReadWhatTheStoreHasYetToFetch) {
    start(8, 0);
    disk.ready = false;
    EXPECT_FALSE(round(0, 2));
    EXPECT_EQ(disk.reads, 0);
    disk.ready = true;
    EXPECT_TRUE(round(0, 2));
}

TEST_F(Streaming, PutsTheRightPixelsInEverySlotHoweverTheWorkersRace) {
    start(7, 3);
    for (std::uint64_t i = 0; i < (optimised ? 3000U : 600U); ++i) {
        const int first = static_cast<int>(mix_bits(i / 3) % 27);
        if (i % 50 == 0) {
            ASSERT_TRUE(eventually([&] { return round(first, 5); }));
        }
        if (i % 70 == 0) cache->require(tile(first));
        round(first, 5, 2);
    }
    EXPECT_EQ(cache->held(), 7);
}

TEST_F(Streaming, ReadsADamagedTileOnceAndTakesItsParent) {
    flip_byte(file, entry_of(file, {0, {5, 0}}).offset + 3);
    start(8, 0);
    for (int i = 0; i < 4; ++i) round(5, 1);
    EXPECT_EQ(tile(5).slot(), TileSource::damaged);
    EXPECT_TRUE(tile(2, 1).is_settled());
    EXPECT_EQ(disk.reads, 2);
    EXPECT_TRUE(source->first_damage == tile(5).tile);
}

TEST_F(Streaming, BordersAPictureThatRepeatsWithItsFarSide) {
    start(1, 0, true);
    TileWorkspace workspace;
    const auto pixels = std::make_unique<TilePixels>();
    for (const int column : {0, 31}) {
        ASSERT_TRUE(source->read({0, {column, 0}}, workspace, *pixels, {}));
        const auto stored = [&](int x, int y) { return pixels->row(y)[x]; };
        const auto wrapped = [](int x, int y) {
            return striped(floor_mod(x, size.x), floor_mod(y, size.y));
        };
        EXPECT_EQ(greatest_difference(painting({0, 0, 258, 4}, stored),
                                      painting({256 * column - 1, -1, 258, 4}, wrapped)),
                  0);
    }
}

}  // namespace
}  // namespace sw::test
