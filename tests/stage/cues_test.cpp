#include "scrollwork/stage/cues.hpp"

#include <gmock/gmock.h>

#include "scrollwork/stage/stage.hpp"

namespace sw::test {
namespace {

struct Chime {
    std::int64_t tick = 0;
};

std::vector<std::int64_t> chimes_of(const Stage& stage) {
    std::vector<std::int64_t> ticks;
    stage.cues().each<Chime>([&](const Chime& chime) { ticks.push_back(chime.tick); });
    return ticks;
}

TEST(Cues, LastOneTickAndAreSilentInARewind) {
    Rules rules;
    rules.system([](Stage& stage) {
        stage.cue('x');
        stage.cue(Chime{stage.tick()});
    });
    Stage stage(std::make_shared<Level>(), rules, {.rewind = {.enabled = true}});
    for (int i = 0; i < 9; ++i) stage.step();
    EXPECT_THAT(chimes_of(stage), testing::ElementsAre(9));
    const std::uint64_t hash = stage.hash();
    stage.cues().clear();
    EXPECT_EQ(stage.hash(), hash);

    stage.rewind(2);
    EXPECT_TRUE(chimes_of(stage).empty());
    std::vector<bool> jumps;
    const auto note = [&](TimeJump jump) { jumps.push_back(jump.rewound); };
    stage.cues().each<TimeJump>(note);
    stage.step();
    stage.restart();
    stage.cues().each<TimeJump>(note);
    EXPECT_THAT(jumps, testing::ElementsAre(true, false));
    EXPECT_TRUE(chimes_of(stage).empty());
}

TEST(Cues, ThoseWithNoRoomAreReported) {
    Rules rules;
    rules.limits.cue_bytes = 40;
    Stage stage(std::make_shared<Level>(), rules);
    for (int i = 0; i < 3; ++i) stage.cue(Chime{i});
    EXPECT_THAT(chimes_of(stage), testing::ElementsAre(0, 1));
    EXPECT_THAT(stage.refusals().at(0).cause, testing::HasSubstr("Rules::limits.cue_bytes"));
}

}  // namespace
}  // namespace sw::test
