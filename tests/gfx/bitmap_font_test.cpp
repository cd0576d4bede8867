#include <gtest/gtest.h>

#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw {
namespace {

// "A" is red and 3 x 4, on the first page. "V" is white and 2 x 2, on the second.
constexpr std::string_view font_as_text = R"(info face="Small Caps" size=-8 padding=0,0,0,0
common lineHeight=10 base=7 pages=2 packed=0
page id=0 file="page one.png"
page id=1 file="two.png"
chars count=3
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=2 page=0 letter=" "
char id=65 letter=""" x=1 y=2 width=3 height=4 xoffset=1 yoffset=3 xadvance=5 page=0 chnl=15
char id=86   x=0 y=0 width=2 height=2 xoffset=0 yoffset=1 xadvance=3 page=1 chnl=15
kerning first=65 second=86 amount=-1
)";

constexpr std::string_view font_as_xml = R"(<?xml version="1.0"?>
<font><info size="8"/><common lineHeight="10" base="7"/>
<pages><page id="0" file="page one.png"/><page id="1" file="two.png"/></pages><chars>
<char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="2"/>
<char id="65" x="1" y="2" width="3" height="4" xoffset="1" yoffset="3" xadvance="5.0" page="0"/>
<char id="86" x="0" y="0" width="2" height="2" xoffset="0" yoffset="1" xadvance="3" page="1"/>
</chars><kernings><kerning first="65" second="86" amount="-1"/></kernings></font>)";

std::string font_as_binary() {
    const auto shorts = [](std::initializer_list<int> values) {
        std::string bytes;
        for (const int n : values) bytes += {static_cast<char>(n), static_cast<char>(n >> 8)};
        return bytes;
    };
    const auto block = [&](char type, const std::string& bytes) {
        return type + shorts({static_cast<int>(bytes.size()), 0}) + bytes;
    };
    return "BMF\3" + block(1, shorts({-8, 0, 100, 0, 0, 0, 0, 0})) +
           block(2, shorts({10, 7, 8, 8, 2, 0, 0, 0})) +
           block(3, std::string("page one.png\0two.png\0", 21)) +
           block(4, shorts({32, 0, 0, 0, 0, 0, 0, 0, 2, 0x0f00}) +
                        shorts({65, 0, 1, 2, 3, 4, 1, 3, 5, 0x0f00}) +
                        shorts({86, 0, 0, 0, 2, 2, 0, 1, 3, 0x0f01})) +
           block(5, shorts({65, 0, 86, 0, -1}));
}

struct BitmapFonts : testing::Test {
    BitmapFonts() {
        save_png(Image({8, 8}, test::red), scratch / "page one.png");
        save_png(Image({2, 2}, Color{}), scratch / "two.png");
    }
    Font load(std::string_view bytes) {
        return screen.renderer.load_font(scratch.write("font.fnt", bytes));
    }
    Font load_with(std::string_view from, std::string_view to) {
        std::string text(font_as_text);
        return load(text.replace(text.find(from), from.size(), to));
    }
    Image written(std::string_view words, const TextStyle& style) {
        return screen.frame({60, 40}, [&](Canvas& canvas) { canvas.text(words, {10, 10}, style); });
    }

    test::Scratch scratch;
    test::Screen screen;
};

}  // namespace

TEST_F(BitmapFonts, EveryFormDrawsTheSameKernedGlyphsInTheirOwnColours) {
    Image expected({60, 40});
    for (const Rect glyph : {Rect{11, 13, 3, 4}, Rect{14, 11, 2, 2}, Rect{10, 21, 2, 2}}) {
        for (int y = glyph.y; y < glyph.bottom(); ++y) {
            for (int x = glyph.x; x < glyph.right(); ++x) {
                expected.at(x, y) = glyph.width == 3 ? test::red : Color{};
            }
        }
    }
    for (const std::string& form : {std::string(font_as_text), std::string(font_as_xml),
                                    font_as_binary(), "\xEF\xBB\xBF" + std::string(font_as_text)}) {
        EXPECT_TRUE(written("AV\nV", {.font = load(form), .size = 8}) == expected) << form;
        EXPECT_EQ(screen.counts.draw_calls, 1);
    }
}

TEST_F(BitmapFonts, TextIsScaledAndTintedByItsStyle) {
    const Image frame = written(" V", {load(font_as_text), 24, test::green});
    EXPECT_EQ(test::painted_area(frame), (Rect{16, 13, 6, 6}));
    EXPECT_EQ(frame.at(21, 18), test::green);
}

TEST_F(BitmapFonts, AMissingGlyphIsTheOtherCaseOrTheFontsSignOrBorrowed) {
    const Font font = load(font_as_text);
    EXPECT_TRUE(written("av", {font, 8}) == written("AV", {font, 8}));
    EXPECT_EQ(test::painted_area(written("7", {font, 24})).size(),
              test::painted_area(written("7", {.size = 24})).size());
    const Image sign = written("V", {font, 8});
    EXPECT_EQ(load_with("id=86", "id=-1"), font);
    EXPECT_TRUE(written("7", {font, 8}) == sign);
}

TEST_F(BitmapFonts, GreyAndPackedPagesGiveCoverage) {
    save_png(Image({2, 2}, Color::rgb(0x404040)), scratch / "two.png");
    EXPECT_EQ(written("V", {load(font_as_text), 8}).at(10, 11), (Color{.a = 0x40}));
    save_png(Image({2, 2}, Color{10, 200, 30, 0}), scratch / "two.png");
    std::string packed(font_as_text);
    packed.replace(packed.find("packed=0"), 8, "packed=1");
    packed.replace(packed.rfind("chnl=15"), 7, "chnl=2");
    EXPECT_EQ(written("V", {load(packed), 8}).at(10, 11), (Color{.a = 200}));
}

TEST_F(BitmapFonts, AMistakeIsNamedWithItsLineAndTheOldFontStays) {
    const Font font = load(font_as_text);
    const Image before = written("AV", {font, 8});
    for (const auto& [from, to, said] : std::vector<std::array<std::string_view, 3>>{
             {"width=3", "width=wide", R"(font.fnt:7: width is "wide")"},
             {"xadvance=5", "", R"(font.fnt:7: "char" has no "xadvance")"},
             {"x=1 y=2", "x=100 y=2", "font.fnt:7: character 65 is 3 x 4 at 100, 2"},
             {"page=1", "page=2", "font.fnt:8: character 86 is on page 2"},
             {"two.png", "lost.png", "font.fnt:4: a page cannot be read"},
             {"common", "", R"(there is no "common")"}}) {
        std::string text(font_as_text);
        text.replace(text.find(from), from.size(), to);
        const std::string error = test::error_of([&] { return load(text); });
        EXPECT_NE(error.find(said), std::string::npos) << error;
    }
    const std::string error = test::error_of([&] { return load(font_as_xml.substr(0, 200)); });
    EXPECT_NE(error.find("font.fnt:4: this is not valid XML"), std::string::npos) << error;
    const std::string cut = font_as_binary().substr(0, 90);
    EXPECT_NE(test::error_of([&] { return load(cut); }).find("cut short"), std::string::npos);
    EXPECT_TRUE(written("AV", {font, 8}) == before);
}

}  // namespace sw
