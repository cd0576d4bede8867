#include <gmock/gmock.h>

#include "scrollwork/input/action_names.hpp"
#include "scrollwork/input/bindings.hpp"

#include "support/scratch.hpp"

namespace sw {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> bound_texts(const Bindings& bindings, int player, Action action) {
    std::vector<std::string> texts;
    for (const Control& control : bindings.controls(player, action)) {
        texts.push_back(to_string(control));
    }
    return texts;
}

}  // namespace

TEST(Control, TextReadsBackTheSame) {
    for (const char* text :
         {"key:space", "key:1", "key:#300", "mouse:forward", "pad:a", "pad:touchpad", "pad:left_x-",
          "pad:right_y+ dead_zone=0.1", "pad:right_trigger", "touch:all", "touch:0.5,0,1,0.25",
          "touch_stick:y- area=0,0,0.5,1 dead_zone=0", "tilt:x+"}) {
        EXPECT_EQ(to_string(parse_control(text)), text);
    }
    EXPECT_EQ(to_string(parse_control(" Key: Left_Shift ")), "key:left_shift");
    EXPECT_EQ(to_string(parse_control("touch: 0, 0, 0.5, 1")), "touch:0,0,0.5,1");
}

TEST(Control, EveryKeyHasOneText) {
    for (int code = 1; code < key_limit; ++code) {
        EXPECT_EQ(parse_control(to_string(Control{.code = code})).code, code);
    }
    EXPECT_EQ(key_name(Key::digit_0), "0");
    EXPECT_EQ(key_name(Key::del), "delete");
    EXPECT_EQ(key_name(Key::f24), "f24");
    EXPECT_EQ(key_name(Key::right_meta), "right_meta");
    EXPECT_EQ(key_name(Key::none), "");
}

TEST(Control, MistakesAreExplained) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"key:spcae", "did you mean \"space\""},
             {"kye:a", "did you mean \"key\""},
             {"pad:left_x", "did you mean \"left_x-\""},
             {"space", "write DEVICE:NAME"},
             {"key:", "keys have names such as"},
             {"key:#512", "key has no"},
             {"key:a dead_zone=0.1", "no option \"dead_zone\""},
             {"tilt:x- dead_zone=1", "from 0 to below 1"},
             {"touch:0,0,320,200", "fractions of the screen"},
             {"touch:1,0,0.5,1", "LEFT,TOP,RIGHT,BOTTOM"},
             {"touch:0,0,1,1,1", "LEFT,TOP,RIGHT,BOTTOM"}}) {
        EXPECT_THAT(test::error_of([&wrong = text] { return parse_control(wrong); }),
                    HasSubstr(cause));
    }
}

TEST(ActionNames, AGamesOwnFollowTheStandardOnes) {
    ActionNames names;
    EXPECT_EQ(names.at("pause"), Action::pause);
    EXPECT_EQ(names.add("jump"), Action::jump);
    const Action dash = names.add("dash");
    EXPECT_EQ(static_cast<int>(dash), standard_action_count);
    EXPECT_EQ(names.name(dash), "dash");
    EXPECT_THAT(test::error_of([&] { return names.at("dahs"); }), HasSubstr("mean \"dash\""));
    EXPECT_THAT(test::error_of([&] { return names.add("2:x"); }), HasSubstr("use a letter"));
    EXPECT_THAT(test::error_of([&] { return names.add("pointer"); }), HasSubstr("scripts"));
    while (names.all().size() < max_actions) names.add("a" + std::to_string(names.all().size()));
    EXPECT_THAT(test::error_of([&] { return names.add("more"); }), HasSubstr("can have 24"));
}

TEST(Bindings, RebindingKeepsOtherDevicesAndTakesTheKeyFromOtherActions) {
    Bindings bindings = Bindings::standard();
    bindings.rebind(0, Action::jump, parse_control("key:x"));
    EXPECT_THAT(bound_texts(bindings, 0, Action::jump),
                ElementsAre("touch:0.75,0.25,1,1", "pad:a", "key:x"));
    EXPECT_THAT(bound_texts(bindings, 0, Action::fire), testing::Not(testing::Contains("key:x")));
    bindings.rebind(0, Action::fire, parse_control("mouse:left"));
    EXPECT_THAT(bound_texts(bindings, 0, Action::press), testing::Contains("mouse:left"));
}

TEST(Bindings, AnActionThatLosesItsOnlyButtonGetsTheOldOne) {
    Bindings bindings = Bindings::standard();
    bindings.rebind(1, Action::jump, parse_control("pad:start"));
    EXPECT_THAT(bound_texts(bindings, 1, Action::jump), ElementsAre("pad:start"));
    EXPECT_THAT(bound_texts(bindings, 1, Action::pause), ElementsAre("pad:a"));
    EXPECT_THAT(bound_texts(bindings, 2, Action::pause), ElementsAre("pad:start"));
    EXPECT_THROW(bindings.rebind(max_players, Action::jump, {}), Error);
}

}  // namespace sw
