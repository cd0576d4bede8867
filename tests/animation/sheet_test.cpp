#include "scrollwork/animation/sheet.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "scrollwork/core/random.hpp"
#include "scrollwork/core/tick.hpp"
#include "scrollwork/image/image.hpp"

#include "support/scratch.hpp"

namespace sw {

TEST(Clip, ItLoopsOrStaysOnItsLastFrame) {
    Clip clip{"walk", {{4, 100}, {9, 0}, {7, 250}}};
    EXPECT_DOUBLE_EQ(clip.duration_seconds(), 0.35);
    EXPECT_EQ(clip.frame_at(0.0999), 4);
    EXPECT_EQ(clip.frame_at(0.1), 7);
    EXPECT_EQ(clip.frame_at(0.35), 4);
    clip.loops = false;
    EXPECT_EQ(clip.frame_at(0.35), 7);
    EXPECT_EQ(clip.frame_at(1e300), 7);
}

TEST(Clip, OddTimesAndOddClipsGiveAFrame) {
    const Clip clip{"walk", {{4, 100}, {7, 100}}};
    EXPECT_EQ(clip.frame_at(-0.05), 4);
    EXPECT_EQ(clip.frame_at(std::nan("")), 4);
    EXPECT_THAT(clip.frame_at(HUGE_VAL), testing::AnyOf(4, 7));
    EXPECT_EQ(Clip{}.frame_at(1), 0);
    EXPECT_EQ((Clip{"still", {{3, 0}}}.frame_at(1)), 3);
}

TEST(Clip, TicksLandOnTheSameFramesAsInWholeNumbers) {
    Random random{3};
    for (int round = 0; round < 10; ++round) {
        Clip clip;
        std::vector<int> frame_by_ms;
        for (int frame = 0; frame < 5; ++frame) {
            clip.steps.push_back({frame, 10 * (1 + random.below(20))});
            frame_by_ms.insert(frame_by_ms.end(), clip.steps.back().duration_ms, frame);
        }
        const std::int64_t first = std::int64_t{round} * 100'000'000;
        double summed = static_cast<double>(first) / ticks_per_second;
        for (std::int64_t tick = first; tick < first + 300; ++tick) {
            const int expected = frame_by_ms[tick * 1000 / ticks_per_second % frame_by_ms.size()];
            ASSERT_EQ(clip.frame_at(static_cast<double>(tick) * tick_seconds), expected);
            ASSERT_EQ(clip.frame_at(summed), expected);
            summed += tick_seconds;
        }
    }
}

TEST(Sheet, AWrongClipNameGetsTheNearestOrAllNames) {
    const Sheet sheet{"hero.png", {}, {{"idle"}, {"walk"}}};
    EXPECT_EQ(&sheet.clip("walk"), &sheet.clips[1]);
    EXPECT_EQ(test::error_of([&] { return sheet.clip("wlak"); }),
              R"(hero.png: the sheet has no clip "wlak" (did you mean "walk"?))");
    EXPECT_EQ(test::error_of([&] { return sheet.clip("somersault"); }),
              R"(hero.png: the sheet has no clip "somersault"; it has "idle", "walk")");
}

TEST(Sheet, AGridIsCutInReadingOrder) {
    const test::Scratch scratch;
    save_png(Image({35, 16}), scratch / "a.png");
    const Sheet sheet = grid_sheet(scratch / "a.png", {10, 8});
    ASSERT_EQ(sheet.frames.size(), 6U);
    EXPECT_EQ(sheet.frames[4].area, (Rect{10, 8, 10, 8}));
    EXPECT_EQ(sheet.frames[4].full_size, (Point{10, 8}));
    for (const Point size : {Point{0, 8}, Point{8, 17}}) {
        EXPECT_THAT(test::error_of([&] { return grid_sheet(scratch / "a.png", size); }),
                    testing::EndsWith("from an image of 35 x 16"));
    }
}

}  // namespace sw
