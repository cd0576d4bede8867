#include "gfx/text_layout.hpp"

#include <cmath>
#include <string>

#include <gmock/gmock.h>

#include "scrollwork/core/random.hpp"

namespace sw {

class LaidOutText : public testing::Test {
protected:
    TextLayout laid(std::string_view text, const TextStyle& style = {}) {
        TextLayout layout;
        lay_out(font, text, style, layout);
        return layout;
    }

    double width(std::string_view text, const TextStyle& style = {}) {
        return laid(text, style).bounds.size().x;
    }

    /// How many glyphs each line has, wrapped at `room`.
    std::vector<int> line_lengths(std::string_view text, double room = 0) {
        const TextLayout layout = laid(text, {.box = {room, 0}, .wrap = true});
        const double line_height = font.metrics().line_height * 16;
        std::vector<int> lengths(std::lround(layout.bounds.size().y / line_height));
        for (const PlacedGlyph& placed : layout.glyphs) {
            ++lengths.at(floor_to_int(placed.pen.y / line_height));
        }
        return lengths;
    }

    OutlineFont font = OutlineFont::builtin();
};

TEST_F(LaidOutText, GlyphsFollowTheirAdvancesAlongTheBaseline) {
    const TextLayout layout = laid("é b", {.size = 32});
    ASSERT_EQ(layout.glyphs.size(), 2U);
    EXPECT_EQ(layout.glyphs[0].glyph, font.glyph(U'é').index);
    EXPECT_EQ(layout.glyphs[0].pen, (Vec2{0, 32 * font.metrics().ascent}));
    EXPECT_DOUBLE_EQ(layout.glyphs[1].pen.x,
                     32 * (font.glyph(U'é').advance + font.glyph(' ').advance));
    EXPECT_EQ(layout.bounds.min, Vec2{});
}

TEST_F(LaidOutText, KerningNarrowsAndBoldWidens) {
    EXPECT_LT(width("AV"), width("A") + width("V") - 0.5);
    EXPECT_DOUBLE_EQ(width("AV", {.kerning = false}), width("A") + width("V"));
    EXPECT_NEAR(width("HH", {.bold = true}), width("HH") + 2 * 16 * OutlineFont::bold_growth, 1e-9);
}

TEST_F(LaidOutText, EveryKindOfLineEndIsOneBreak) {
    EXPECT_THAT(line_lengths("a\nbb\r\nccc\rd\n\ne\n"), testing::ElementsAre(1, 2, 3, 1, 0, 1, 0));
    EXPECT_THAT(line_lengths(""), testing::ElementsAre(0));
}

TEST_F(LaidOutText, TabsReachTheNextStop) {
    const double stop = 8 * width(" ");
    EXPECT_DOUBLE_EQ(laid("i\tb").glyphs[1].pen.x, stop);
    EXPECT_DOUBLE_EQ(laid("\t\tb").glyphs[0].pen.x, 2 * stop);
}

TEST_F(LaidOutText, ControlsAreUnseenAndBadBytesAreReplaced) {
    EXPECT_EQ(width("\uFEFFa\x01\u200Dz"), width("az"));
    EXPECT_EQ(laid("\xFF").glyphs.at(0).glyph, font.glyph(0xFFFD).index);
}

TEST_F(LaidOutText, WordsWrapWholeAndSpacesHang) {
    using testing::ElementsAre;
    EXPECT_THAT(line_lengths("one two   three", width("one two")), ElementsAre(6, 5));
    EXPECT_THAT(line_lengths("one two three", width("one two") - 0.01), ElementsAre(3, 3, 5));
    EXPECT_THAT(line_lengths("one  \ntwo  ", width("one")), ElementsAre(3, 3));
    EXPECT_THAT(line_lengths("well-known", width("well-kno")), ElementsAre(5, 5));
    EXPECT_THAT(line_lengths("at -10", width("at -1")), ElementsAre(2, 3));
    EXPECT_THAT(line_lengths("a 10\u00A0m", width("a 10 m") - 1), ElementsAre(1, 4));
}

TEST_F(LaidOutText, AWordThatIsTooLongBreaksInside) {
    using testing::ElementsAre;
    EXPECT_THAT(line_lengths("0 0000000", width("000")), ElementsAre(1, 3, 3, 1));
    EXPECT_THAT(line_lengths("ae\u0301c", 1), ElementsAre(1, 2, 1));
}

TEST_F(LaidOutText, CjkBreaksBetweenCharactersButNotBeforeAFullStop) {
    EXPECT_THAT(line_lengths("a 漢字漢字", width("a 漢字")), testing::ElementsAre(3, 2));
    EXPECT_THAT(line_lengths("漢字漢。", width("漢字漢")), testing::ElementsAre(2, 2));
}

TEST_F(LaidOutText, TextIsAlignedInItsBoxOrAboutItsPosition) {
    for (const Vec2 box : {Vec2{200, 100}, Vec2{}}) {
        const TextLayout middle =
            laid("a\nlong",
                 {.align = Align::center, .vertical_align = VerticalAlign::center, .box = box});
        EXPECT_NEAR(length(middle.bounds.center() - box / 2), 0, 1e-9);
        EXPECT_DOUBLE_EQ(middle.glyphs[0].pen.x, (box.x - width("a")) / 2);
        EXPECT_DOUBLE_EQ(middle.glyphs[0].pen.y, middle.bounds.min.y + 16 * font.metrics().ascent);
        const TextLayout end =
            laid("a\nlong",
                 {.align = Align::right, .vertical_align = VerticalAlign::bottom, .box = box});
        EXPECT_NEAR(length(end.bounds.max - box), 0, 1e-9);
    }
}

TEST_F(LaidOutText, JustifyingWidensOnlyWrappedLines) {
    const double room = width(" a b c") + 10;
    const TextLayout layout =
        laid(" a b c mm i", {.align = Align::justify, .box = {room, 0}, .wrap = true});
    ASSERT_EQ(layout.glyphs.size(), 6U);
    EXPECT_NEAR(layout.glyphs[0].pen.x, width(" "), 1e-9);
    EXPECT_NEAR(layout.glyphs[1].pen.x, width(" a ") + 5, 1e-9);
    EXPECT_NEAR(layout.glyphs[2].pen.x, room - width("c"), 1e-9);
    EXPECT_NEAR(layout.glyphs[5].pen.x, width("mm "), 1e-9);
}

TEST_F(LaidOutText, RulesRunUnderAndThroughEachLineWithText) {
    const TextLayout layout = laid(
        "ab\n\nc", {.vertical_align = VerticalAlign::bottom, .underline = true, .strikeout = true});
    ASSERT_EQ(layout.rules.size(), 4U);
    EXPECT_DOUBLE_EQ(layout.rules[0].size().x, width("ab"));
    EXPECT_GT(layout.rules[2].min.y, layout.glyphs[2].pen.y);
    EXPECT_NEAR(layout.rules[3].center().y, layout.glyphs[2].pen.y - 4, 1);
}

TEST_F(LaidOutText, WrappingRandomTextLosesNothingStaysInsideAndReusesItsMemory) {
    const std::vector<std::string> pieces{"a", "W", "AV", " ", "  ", "-", "\n", "漢", "。", "é"};
    Random random{1};
    TextLayout layout;
    layout.glyphs.reserve(200);
    const PlacedGlyph* memory = layout.glyphs.data();
    for (int round = 0; round < 300; ++round) {
        std::string text = "a";
        for (int i = 0; i < 60; ++i) text += pieces[random.below(10)] + (i % 2 == 0 ? "" : "i");
        const double room = random.between(60, 200);
        const auto align = static_cast<Align>(random.below(4));
        lay_out(font, text, {.align = align, .box = {room, 0}, .wrap = true}, layout);
        ASSERT_EQ(layout.glyphs.size(), laid(text).glyphs.size());
        ASSERT_GE(layout.bounds.min.x, -1e-5);
        ASSERT_LE(layout.bounds.max.x, room + 1e-5);
        ASSERT_EQ(layout.glyphs.data(), memory);
    }
}

}  // namespace sw
