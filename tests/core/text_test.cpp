#include "core/text.hpp"

#include <array>

#include <gtest/gtest.h>

#include "scrollwork/core/color.hpp"

namespace sw {

TEST(Text, NumbersMustFillTheText) {
    EXPECT_EQ(parse_number(" +1.5e2\r\n"), 150);
    EXPECT_EQ(parse_integer("-12"), -12);
    for (const char* wrong : {"", "1,5", "nan", "inf", "1e999", "2px", "+-1"}) {
        EXPECT_EQ(parse_number(wrong), std::nullopt) << wrong;
    }
    EXPECT_EQ(parse_integer("1.0"), std::nullopt);
}

TEST(Text, BrokenUtf8CostsOneByteAtATime) {
    std::string_view text = "é森\xf0\x9f\x98\x80\xe9z\xed\xa0\x80";
    std::u32string codes;
    while (!text.empty()) codes += take_code_point(text);
    EXPECT_EQ(codes, U"é森\U0001f600\ufffdz\ufffd\ufffd\ufffd");
}

TEST(Text, OnlyNearNamesAreSuggested) {
    const std::array<std::string_view, 3> names{"speed", "jump_height", "x"};
    EXPECT_EQ(suggestion("JumpHieght", names), " (did you mean \"jump_height\"?)");
    EXPECT_EQ(suggestion("colour", names), "");
    EXPECT_EQ(suggestion("y", names), "");
}

TEST(Color, AlphaComesFirstInText) {
    EXPECT_EQ(parse_color("#80ff0010"), (Color{255, 0, 16, 128}));
    EXPECT_EQ(parse_color("f80"), Color::rgb(0xff8800));
    EXPECT_EQ(parse_color("#12345g"), std::nullopt);
    EXPECT_EQ(to_string(Color{255, 0, 16, 128}), "#80ff0010");
}

}  // namespace sw
