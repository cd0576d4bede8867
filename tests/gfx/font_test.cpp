#include "gfx/font.hpp"

#include <numeric>

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace sw {

namespace embedded {
std::span<const unsigned char> default_font();
}

namespace {

double ink_of(const GlyphImage& image) {
    return std::accumulate(image.coverage.begin(), image.coverage.end(), 0.0) / 255;
}

int first_inked_column(const GlyphImage& image, int y) {
    int x = 0;
    while (x < image.size.x && image.coverage[y * image.size.x + x] < 128) ++x;
    return x;
}

}  // namespace

TEST(OutlineFont, MetricsAreInEms) {
    const OutlineFont font = OutlineFont::builtin();
    EXPECT_DOUBLE_EQ(font.metrics().ascent, 1901.0 / 2048);
    EXPECT_DOUBLE_EQ(font.metrics().descent, 483.0 / 2048);
    EXPECT_DOUBLE_EQ(font.metrics().line_height, 2384.0 / 2048);
    EXPECT_GT(font.metrics().underline_y, 0);
    EXPECT_LT(font.metrics().strikeout_y, 0);
}

TEST(OutlineFont, ACharacterThatItLacksIsGlyphZero) {
    OutlineFont font = OutlineFont::builtin();
    EXPECT_NE(font.glyph(U'Ж').index, 0U);
    EXPECT_EQ(font.glyph(U'漢').index, 0U);
    EXPECT_GT(font.glyph(U'漢').advance, 0);
}

TEST(OutlineFont, AnswersDoNotDependOnWhatWasAskedBefore) {
    OutlineFont forwards = OutlineFont::builtin();
    OutlineFont backwards = OutlineFont::builtin();
    std::vector<Glyph> glyphs(10000);
    for (char32_t code = 0; code < glyphs.size(); ++code) glyphs[code] = forwards.glyph(code);
    for (char32_t code = 9999; code > 0; --code) {
        ASSERT_EQ(backwards.glyph(code).index, glyphs[code].index);
        ASSERT_EQ(backwards.glyph(code).advance, glyphs[code].advance);
    }
}

TEST(OutlineFont, AGlyphStandsOnTheBaselineAndScalesWithItsSize) {
    OutlineFont font = OutlineFont::builtin();
    const std::uint32_t glyph = font.glyph('H').index;
    const double small_ink = ink_of(font.rasterize(glyph, 25, false, false));
    const GlyphImage image = font.rasterize(glyph, 100, false, false);
    EXPECT_EQ(image.size.y, 73);
    EXPECT_EQ(image.offset, (Point{9, -73}));
    EXPECT_EQ(std::ssize(image.coverage), image.size.x * image.size.y);
    EXPECT_NEAR(ink_of(image) / small_ink, 16, 0.2);
}

TEST(OutlineFont, BoldAddsInkAndItalicLeansRight) {
    OutlineFont font = OutlineFont::builtin();
    const std::uint32_t glyph = font.glyph('I').index;
    const double plain_ink = ink_of(font.rasterize(glyph, 100, false, false));
    EXPECT_GT(ink_of(font.rasterize(glyph, 100, true, false)), plain_ink * 1.3);
    const GlyphImage italic = font.rasterize(glyph, 100, false, true);
    EXPECT_NEAR(ink_of(italic), plain_ink, plain_ink * 0.01);
    EXPECT_NEAR(first_inked_column(italic, 10) - first_inked_column(italic, 60), 10.6, 1);
}

TEST(OutlineFont, WhatCannotBeDrawnIsEmpty) {
    OutlineFont font = OutlineFont::builtin();
    EXPECT_EQ(font.rasterize(font.glyph(' ').index, 16, true, true).size, Point{});
    EXPECT_EQ(font.rasterize(1'000'000, 16, false, false).size, Point{});
    EXPECT_EQ(font.rasterize(font.glyph('a').index, 0, false, false).size, Point{});
    EXPECT_EQ(font.rasterize(font.glyph('a').index, 1 << 20, false, false).size, Point{});
}

TEST(OutlineFont, AFontFromAFileOutlivesTheFileAndAMove) {
    OutlineFont font = OutlineFont::builtin();
    const double ink = ink_of(font.rasterize(font.glyph('g').index, 20, false, false));
    {
        test::Scratch scratch;
        const auto bytes = embedded::default_font();
        font = OutlineFont(scratch.write("é.ttf", std::string(bytes.begin(), bytes.end())));
    }
    EXPECT_EQ(ink_of(font.rasterize(font.glyph('g').index, 20, false, false)), ink);
}

TEST(OutlineFont, ABadFileIsNamed) {
    test::Scratch scratch;
    EXPECT_THAT(test::error_of([&] { return OutlineFont(scratch.write("a.ttf", "words")); }),
                testing::HasSubstr("a.ttf: this is not a font"));
    EXPECT_THAT(test::error_of([&] { return OutlineFont(scratch / "b.ttf"); }),
                testing::HasSubstr("b.ttf: cannot read the file"));
}

}  // namespace sw
