#include "scrollwork/level/tile_plane.hpp"

#include <random>
#include <vector>

#include <gmock/gmock.h>

namespace sw {

TEST(TilePlane, EmptyCellsMakeNoChunk) {
    TilePlane plane;
    plane.set({5, 5}, Cell{});
    EXPECT_TRUE(plane.chunks().empty());
    plane.set({-1, -33}, Cell{7});
    EXPECT_THAT(plane.chunks(), testing::ElementsAre(Point{-1, -2}));
    EXPECT_EQ(plane.at({-1, -33}).bits, 7U);
    EXPECT_TRUE(plane.at({-2, -33}).empty());
    EXPECT_EQ(plane.highest_gid(), 7U);
}

TEST(TilePlane, ChunksStayWhereTheyAreAsItGrows) {
    TilePlane plane;
    plane.set({0, 0}, Cell{1});
    const TilePlane::Chunk* first = plane.find_chunk({0, 0});
    for (int i = 1; i < 600; ++i) plane.set({i * TilePlane::chunk_side, 0}, Cell{2});
    EXPECT_EQ(plane.find_chunk({0, 0}), first);
    EXPECT_EQ(plane.at({599 * TilePlane::chunk_side, 0}).bits, 2U);
}

TEST(TilePlane, ReservedChunksLieInOneBlock) {
    TilePlane plane;
    plane.reserve(5);
    for (int i = 0; i < 5; ++i) plane.set({0, i * TilePlane::chunk_side}, Cell{1});
    EXPECT_EQ(plane.find_chunk({0, 4}), plane.find_chunk({0, 0}) + 4);
}

TEST(TilePlane, ACopyIsIndependent) {
    TilePlane plane;
    plane.set({1, 2}, Cell{3});
    TilePlane copy;
    copy = plane;
    plane.set({1, 2}, Cell{4});
    EXPECT_EQ(copy.at({1, 2}).bits, 3U);
    EXPECT_EQ(copy.highest_gid(), 3U);
}

TEST(TilePlane, FillingInBulkEqualsSettingEachCell) {
    std::mt19937 random(1);
    for (const Point size : {Point{1, 1}, {32, 32}, {33, 65}, {100, 7}, {5, 130}, {96, 96}}) {
        for (const unsigned rarity : {1U, 2000U}) {
            std::vector<Cell> cells(static_cast<std::size_t>(size.x) * size.y);
            TilePlane slow;
            for (int i = 0; i < size.x * size.y; ++i) {
                if (random() % rarity == 0) cells[i].bits = static_cast<std::uint32_t>(random());
                slow.set({i % size.x, i / size.x}, cells[i]);
            }
            const TilePlane whole(size, [&](std::span<Cell> out) {
                std::copy(cells.begin(), cells.end(), out.begin());
            });
            TilePlane shifted;
            shifted.set({-40, -3, size.x, size.y}, cells);

            ASSERT_EQ(whole.chunks().size(), slow.chunks().size());
            EXPECT_EQ(whole.highest_gid(), slow.highest_gid());
            for (const Point chunk : slow.chunks()) {
                ASSERT_TRUE(*whole.find_chunk(chunk) == *slow.find_chunk(chunk));
            }
            for (int i = 0; i < size.x * size.y; ++i) {
                ASSERT_EQ(shifted.at({i % size.x - 40, i / size.x - 3}).bits, cells[i].bits);
            }
        }
    }
}

}  // namespace sw
