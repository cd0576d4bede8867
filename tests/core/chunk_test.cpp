#include <map>
#include <set>

#include <gtest/gtest.h>

#include "scrollwork/core/random.hpp"

#include "core/chunk_grid.hpp"
#include "core/chunk_window.hpp"

namespace sw {

TEST(ChunkGrid, BehavesLikeAnOrderedMap) {
    Random random{2};
    ChunkGrid<int> grid;
    std::map<std::pair<int, int>, int> plain;
    for (int step = 0; step < 20'000; ++step) {
        const Point chunk{random.below(24) - 12, random.below(24) - 12};
        const auto known = plain.find({chunk.x, chunk.y});
        const int* found = grid.find(chunk);
        ASSERT_EQ(found != nullptr ? *found : -1, known != plain.end() ? known->second : -1);
        if (random.chance(0.45)) {
            grid.erase(chunk);
            plain.erase({chunk.x, chunk.y});
        } else {
            grid.obtain(chunk) = plain[{chunk.x, chunk.y}] = step;
        }
    }
    ASSERT_EQ(grid.size(), plain.size());
    for (std::size_t i = 0; i < grid.size(); ++i) {
        EXPECT_EQ(grid.values()[i], plain.at({grid.positions()[i].x, grid.positions()[i].y}));
    }
}

TEST(ChunkWindow, ReportsEachChunkOnceAsItEntersAndLeaves) {
    Random random{3};
    ChunkWindow window;
    std::set<std::pair<int, int>> inside;
    for (int step = 0; step < 1000; ++step) {
        const Rect area{random.below(9) - 4, random.below(9) - 4, random.below(6), random.below(6)};
        window.move_to(
            area, [&](Point p) { EXPECT_TRUE(inside.emplace(p.x, p.y).second); },
            [&](Point p) {
                EXPECT_FALSE(area.contains(p));
                EXPECT_EQ(inside.erase({p.x, p.y}), 1U);
            });
        ASSERT_EQ(std::ssize(inside), area.area());
        for (const auto& [x, y] : inside) ASSERT_TRUE(area.contains({x, y}));
    }
}

}  // namespace sw
