#include <fmt/format.h>
#include <gmock/gmock.h>

#include "view/level_maker.hpp"

namespace sw {
namespace {

/// The top left 100 x 100 pixels of a drawing.
Image picture_of_drawing(test::LevelMaker& maker, std::string_view body) {
    maker.level = load_level(maker.scratch.write("level.svg", fmt::format("<svg>{}</svg>", body)));
    LevelView view(maker.level, maker.pictures());
    return maker.look(view, {}, {100, 100});
}

double covered_area(const Image& image) {
    double area = 0;
    for (const Color pixel : image.pixels()) area += pixel.a / 255.0;
    return area;
}

}  // namespace

TEST(Shapes, ArePaintedInOrderWithTheirHoles) {
    test::LevelMaker maker;
    const Image image = picture_of_drawing(maker, R"(
        <rect x="10" y="10" width="30" height="30" fill="red"/>
        <path d="M20 20h60v60h-60z M30 30v40h40v-40z" fill="blue"/>)");
    EXPECT_EQ(test::painted_area(image), (Rect{10, 10, 70, 70}));
    EXPECT_EQ(image.at(25, 25), test::blue);
    EXPECT_EQ(image.at(35, 35), test::red);
    EXPECT_EQ(image.at(50, 50).a, 0);
}

TEST(Shapes, HaveSoftEdgesThatNeverDarkenTheirInside) {
    test::LevelMaker maker;
    const Image image = picture_of_drawing(maker, R"(<path opacity=".5" fill-rule="evenodd"
        d="M50 5L93 50L50 96L4 52z M50 30L72 50L50 70L29 50z"/>)");
    const auto count = [&](int least, int most) {
        return std::count_if(image.pixels().begin(), image.pixels().end(),
                             [&](Color pixel) { return pixel.a >= least && pixel.a <= most; });
    };
    EXPECT_GT(count(10, 117), 200);
    EXPECT_LE(count(130, 255), 4) << "rims overlap only in the corners of the hole";
}

TEST(Shapes, StrokesCoverTheirWidthEvenBelowAPixel) {
    test::LevelMaker maker;
    for (const double width : {0.5, 1.0, 8.0}) {
        const Image image = picture_of_drawing(
            maker,
            fmt::format(
                R"(<circle cx="50" cy="50" r="35" fill="none" stroke="red" stroke-width="{}"/>)",
                width));
        EXPECT_NEAR(covered_area(image), 220 * width, 15 * width);
    }
}

TEST(Shapes, GiveWayToArtThatLoads) {
    test::LevelMaker maker;
    const Image art = test::gradient({600, 300});
    save_png(art, maker.scratch / "art.png");
    const std::string shape = R"(<rect width="100" height="100" fill="red"/>)";
    const Image shown = picture_of_drawing(
        maker, R"x(<image href="art.png" transform="matrix(0 1 1 0 -200 -460)"/>)x" + shape);
    for (const Point at : {Point{0, 0}, {53, 47}, {54, 48}, {99, 99}}) {
        EXPECT_EQ(shown.at(at.x, at.y), art.at(at.y + 460, at.x + 200));
    }
    for (const char* unseen :
         {R"(<image href="lost.png"/>)", R"(<image href="art.png" display="none"/>)"}) {
        EXPECT_EQ(picture_of_drawing(maker, unseen + shape).at(50, 50), test::red);
    }
}

TEST(Shapes, TextStandsOnItsBaseline) {
    test::LevelMaker maker;
    const Rect letter = test::painted_area(picture_of_drawing(
        maker, R"(<text x="50" y="60" font-size="30" text-anchor="middle">H</text>)"));
    EXPECT_NEAR(letter.bottom(), 60, 1);
    EXPECT_NEAR(letter.x + letter.width / 2.0, 50, 1);
}

TEST(Shapes, AMapWithNoArtShowsItsGround) {
    test::LevelMaker maker;
    for (const double x : {0.0, 50.0}) {
        maker.add_layer<ObjectLayer>().objects = {{.position = {x, 5}, .size = {10, 10}}};
    }
    maker.level.layers[0].name = "collision";
    LevelView view(maker.level, maker.pictures());
    EXPECT_EQ(test::painted_area(maker.look(view, {}, {100, 100})), (Rect{0, 5, 10, 10}));
}

}  // namespace sw
