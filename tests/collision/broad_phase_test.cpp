#include "scrollwork/collision/broad_phase.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "scrollwork/core/error.hpp"

#include "random_shapes.hpp"
#include "support/vector_widths.hpp"

namespace sw {
namespace {

std::vector<BoxPair> in_order(std::span<const BoxPair> found) {
    std::vector<BoxPair> pairs(found.begin(), found.end());
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

/// Crowded or sparse, alike or of all sizes, with some that are points, huge, far off or senseless.
std::vector<Box> random_boxes(Random& random, int count) {
    const double side = 20 << random.below(8);
    const Vec2 corner{random.chance(0.5) ? -side / 2 : 1e7, -side / 2};
    const bool mixed = random.chance(0.7);
    std::vector<Box> boxes;
    for (int i = 0; i < count; ++i) {
        Vec2 at = random_point(random, corner, side);
        Vec2 size{8, 8};
        if (random.chance(0.5)) at = to_vec(floor_to_point(at));
        if (mixed) size = random_point(random, {}, random.chance(0.9) ? 10 : 1 << random.below(14));
        if (mixed && random.chance(0.05)) size = {};
        if (mixed && random.chance(0.01)) at.x -= 1e9;
        if (mixed && random.chance(0.01)) at.y = std::nan("");
        if (mixed && random.chance(0.002)) size.x = std::numeric_limits<double>::infinity();
        boxes.push_back(mixed && random.chance(0.02) ? Box::none() : Box::at(at, size));
    }
    return boxes;
}

TEST(BroadPhase, FindsWhatTryingAllPairsFinds) {
    BroadPhase broad_phase;
    for (int seed = 0; seed < 2 * random_levels; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const std::vector<Box> boxes = random_boxes(random, random.below(seed % 3 == 0 ? 40 : 900));
        std::vector<CollisionFilter> filters;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const auto layer = static_cast<std::uint8_t>(random.below(4));
            filters.push_back({layer, layer < 2 ? 0b1100U : 0U + random.below(16)});
        }
        const auto split = static_cast<std::uint32_t>(random.below(static_cast<int>(boxes.size())));
        std::vector<BoxPair> all;
        std::vector<BoxPair> filtered;
        std::vector<BoxPair> across;
        for (std::uint32_t a = 0; a < boxes.size(); ++a) {
            for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
                if (!overlaps(boxes[a], boxes[b])) continue;
                all.push_back({a, b});
                if (filters[a].accepts(filters[b])) filtered.push_back({a, b});
                if (a < split && b >= split) across.push_back({a, b - split});
            }
        }
        const std::span<const Box> view = boxes;
        ASSERT_TRUE(in_order(broad_phase.pairs(boxes)) == all) << seed;
        ASSERT_TRUE(in_order(broad_phase.pairs(boxes, filters)) == filtered) << seed;
        ASSERT_TRUE(in_order(broad_phase.pairs_between(view.first(split), view.subspan(split))) ==
                    across)
            << seed;
    }
}

TEST(BroadPhase, FindsEachLinkOfAChainThatGoesRoundTheRingManyTimes) {
    std::vector<Box> chain;
    chain.reserve(40'000);
    for (int i = -20'000; i < 20'000; ++i) chain.push_back(Box::at({i * 7.9, i * 0.3}, {8, 8}));
    BroadPhase broad_phase;
    EXPECT_EQ(broad_phase.pairs(chain).size(), chain.size() - 1);
}

TEST(BroadPhase, TheOrderOfPairsDoesNotDependOnEarlierCalls) {
    Random random{7};
    const std::vector<Box> boxes = random_boxes(random, 500);
    BroadPhase used;
    BroadPhase fresh;
    (void)used.pairs(random_boxes(random, 900));
    const std::span<const BoxPair> a = used.pairs(boxes);
    const std::span<const BoxPair> b = fresh.pairs(boxes);
    EXPECT_FALSE(a.empty());
    EXPECT_TRUE(std::equal(a.begin(), a.end(), b.begin(), b.end()));
}

TEST(BroadPhase, TheOrderOfPairsDoesNotDependOnTheMachine) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random{seed};
        const std::vector<Box> boxes = random_boxes(random, 300 + random.below(600));
        BroadPhase usual;
        const std::span<const BoxPair> expected = usual.pairs(boxes);
        at_each_vector_width([&] {
            BroadPhase other;
            const std::span<const BoxPair> found = other.pairs(boxes);
            EXPECT_TRUE(std::equal(found.begin(), found.end(), expected.begin(), expected.end()));
        });
    }
}

TEST(BroadPhase, NeedsAFilterForEachBox) {
    EXPECT_THROW((void)BroadPhase().pairs(std::vector<Box>(2), std::vector<CollisionFilter>(1)),
                 Error);
}

}  // namespace
}  // namespace sw
