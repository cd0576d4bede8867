#include "input/script.hpp"

#include <gmock/gmock.h>

#include "support/allocations.hpp"
#include "support/scratch.hpp"

namespace sw {
namespace {

std::vector<InputRecord> play_script(std::string_view text, int ticks) {
    InputScript script(text, {});
    std::vector<InputRecord> records(ticks);
    for (InputRecord& record : records) record = script.next_record();
    return records;
}

}  // namespace

TEST(InputScript, AValueHoldsUntilItIsChanged) {
    const auto ticks = play_script("1 right 1\n3 right 0.2\n4 right 0\n0 2:jump 1", 6);
    EXPECT_FALSE(ticks[0].held(Action::right));
    EXPECT_TRUE(ticks[1].pressed(Action::right));
    EXPECT_TRUE(ticks[2].held(Action::right) && !ticks[2].pressed(Action::right));
    EXPECT_EQ(ticks[3].movement(), (Vec2{0.2, 0}));
    EXPECT_TRUE(ticks[4].released(Action::right));
    EXPECT_FALSE(ticks[5].released(Action::right));
    EXPECT_TRUE(ticks[5].players[1].held(Action::jump));
    EXPECT_FALSE(ticks[5].held(Action::jump));
}

TEST(InputScript, LayoutAndOrderDoNotMatter) {
    const auto plain = play_script("1 right 1\n2 jump 1\n", 4);
    for (const char* text : {"\xef\xbb\xbf# a comment\r\n\r\n2\tjump\t1.0\r\n  1  right 1 # go\r\n",
                             "1 right 1\r2 1:jump +1"}) {
        EXPECT_TRUE(play_script(text, 4) == plain) << text;
    }
}

TEST(InputScript, PressIsThePointersButton) {
    const auto ticks =
        play_script("0 pointer 10 20\n0 press 1\n0 pointer 30.5 20\n1 press 0\n1 wheel -2", 2);
    EXPECT_THAT(ticks[0].points(),
                testing::ElementsAre(PointerPoint::at({10, 20}), PointerPoint::at({10, 20}, 1),
                                     PointerPoint::at({30.5, 20}, 1)));
    EXPECT_TRUE(ticks[0].pressed(Action::press));
    EXPECT_TRUE(ticks[1].pointer_before.down());
    EXPECT_EQ(ticks[1].pointer, PointerPoint::at({30.5, 20}));
    EXPECT_EQ(ticks[1].wheel(), -2);
}

TEST(InputScript, ErrorsNameTheLineAndTheCause) {
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"5 rihgt 1", "there is no action \"rihgt\" (did you mean \"right\"?)"},
             {"5 right", "expected FRAME ACTION VALUE"},
             {"5,right,1", "expected FRAME ACTION VALUE"},
             {"5 pointer 3", "expected FRAME pointer X Y"},
             {"-1 right 1", "the frame must be a whole number from 0, not \"-1\""},
             {"1.5 right 1", "the frame must be"},
             {"5 right 2", "the value of right must be a number from 0 to 1, not \"2\""},
             {"5 right nan", "the value of right"},
             {"5 pointer 1 1e9", "the pointer's y must be"},
             {"5 5:jump 1", "the player in \"5:jump\" must be from 1 to 4"}}) {
        const std::string text = "# fine\r\n1 left 1\r\n" + line;
        EXPECT_THAT(test::error_of([&] { return InputScript(text, {}, "a.input"); }),
                    testing::StartsWith("a.input:3: " + cause));
    }
    const std::string wide{"\xff\xfe\x31\0 \0", 6};
    EXPECT_THAT(test::error_of([&] { return InputScript(wide, {}); }),
                testing::HasSubstr("UTF-16"));
}

TEST(InputScript, PlayingAllocatesNothing) {
    InputScript script("0 press 1\n0 pointer 1 2\n0 right 1", {});
    EXPECT_EQ(test::allocations_in([&] { return script.next_record(); }), 0U);
    EXPECT_TRUE(script.finished());
}

}  // namespace sw
