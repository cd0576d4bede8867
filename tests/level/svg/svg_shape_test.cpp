#include "scrollwork/core/random.hpp"

#include "level/svg/drawings.hpp"

namespace sw {
namespace {

int winding_around(const std::vector<std::vector<Vec2>>& rings, Vec2 point) {
    int winding = 0;
    for (const std::vector<Vec2>& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % ring.size()];
            const double side = cross(b - a, point - a);
            if (a.y <= point.y && b.y > point.y && side > 0) ++winding;
            if (a.y > point.y && b.y <= point.y && side < 0) --winding;
        }
    }
    return winding;
}

double distance_to_path(const std::vector<Vec2>& path, Vec2 point) {
    double least = 1e9;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec2 along = path[i] - path[i - 1];
        const double share =
            std::clamp(dot(point - path[i - 1], along) / dot(along, along), 0.0, 1.0);
        least = std::min(least, length(point - lerp(path[i - 1], path[i], share)));
    }
    return least;
}

}  // namespace

TEST_F(Drawing, EveryPathCommandReachesItsPlace) {
    const std::vector<std::pair<std::string, std::array<double, 4>>> cases{
        {"M10,20l30.5.5.25 40-30-.75z", {10, 20, 40.75, 60.5}},
        {"m1e1+2E1 h3e+1 v1e-999 V50 H5", {5, 20, 40, 50}},
        {"M0 0h9v9z m20 0h9v9z", {0, 0, 29, 9}},
        {"M5 5h9v9z l-5-5", {5, 5, 14, 14}},
        {"M50 50v-20a20 20 0 1020 20z", {30, 30, 70, 70}},
        {"M0 50a1 1 0 0 1 40 0", {0, 30, 40, 50}},
        {"M0 50a20 20 0 0 0 40 0", {0, 50, 40, 70}},
        {"M0 50A40 20 90 0 1 40 50", {0, 10, 40, 50}},
        {"M0 0a0 5 0 0 1 10 10a1e30 1e30 0 0 1 10 0", {0, 0, 20, 10}},
        {"M0 50c0-40 30-40 30 0s30 40 30 0", {0, 20, 60, 80}},
        {"M0 50q15-40 30 0t30 0", {0, 30, 60, 70}},
        {"M0 50q15-40 30 0s30 0 30 0", {0, 30, 60, 50}},
    };
    for (const auto& [data, box] : cases) {
        open(fmt::format(R"(<path id="p" d="{}"/>)", data));
        EXPECT_THAT(extent("p"), spans(box[0], box[1], box[2], box[3])) << data;
    }
}

TEST_F(Drawing, CurvesAreFollowedToATenthOfAPixelAtAnyScale) {
    Random random(3);
    for (const double scale : {0.5, 1.0, 40.0}) {
        std::array<Vec2, 4> p;
        for (Vec2& point : p) point = {random.between(0.0, 99.0), random.between(0.0, 99.0)};
        open(fmt::format(R"x(<g transform="scale({})"><circle id="round" r="50"/>)x"
                         R"(<path id="curve" d="M{} {}C{} {} {} {} {} {}"/></g>)",
                         scale, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y));
        const std::vector<Vec2> curve = paths("curve").at(0);
        const std::vector<Vec2> round = paths("round").at(0);
        for (int step = 0; step <= 200; ++step) {
            const double t = step / 200.0;
            const double s = 1 - t;
            const Vec2 exact =
                p[0] * s * s * s + p[1] * 3 * s * s * t + p[2] * 3 * s * t * t + p[3] * t * t * t;
            EXPECT_LT(distance_to_path(curve, exact * scale), 0.1);
            EXPECT_LT(distance_to_path(round, Vec2{std::cos(t), std::sin(t)} * 50 * scale), 0.1);
        }
    }
}

TEST_F(Drawing, AnEvenOddFillOfThePathsIsWhatTheNonzeroRuleFilled) {
    Random random(5);
    for (int round = 0; round < 40; ++round) {
        std::vector<std::vector<Vec2>> rings(1 + round % 3);
        std::string data;
        for (std::vector<Vec2>& ring : rings) {
            for (int corner = 0; corner < 3 + round % 5; ++corner) {
                const Vec2 at{std::floor(random.between(0.0, 99.0)),
                              std::floor(random.between(0.0, 99.0))};
                data += fmt::format("{}{} {}", corner == 0 ? 'M' : 'L', at.x, at.y);
                ring.push_back(at);
            }
            data += 'z';
        }
        open(fmt::format(R"(<path id="p" d="{}"/>)", data));
        const std::vector<std::vector<Vec2>> found = paths("p");
        for (int sample = 0; sample < 100; ++sample) {
            const Vec2 at{random.between(0.0, 99.0), random.between(0.0, 99.0)};
            ASSERT_EQ(winding_around(found, at) % 2 != 0, winding_around(rings, at) != 0) << data;
        }
    }
}

TEST_F(Drawing, TheFillRuleDecidesWhatIsAHole) {
    open(R"(<path id="solid" d="M2 2h5v5h-5z M0 0h9v9h-9z"/>)"
         R"(<path id="wound" d="M2 2v5h5v-5z M0 0h9v9h-9z"/>)"
         R"(<g fill-rule="evenodd"><path id="odd" d="M2 2h5v5h-5z M0 0h9v9h-9z"/></g>)");
    EXPECT_EQ(paths("solid").size(), 1U);
    for (const char* name : {"wound", "odd"}) {
        ASSERT_EQ(paths(name).size(), 2U);
        EXPECT_THAT(paths(name)[0], testing::Contains(Vec2{9, 9})) << "the outer ring is first";
    }
}

TEST_F(Drawing, AShapeIsClosedIfItLooksSo) {
    open(
        R"(<polyline id="rail" points="0,0 9,0 9,9"/><polyline id="loop" points="0,0 9,0 9,9 0,0"/>)"
        R"(<path id="blob" fill="red" d="M0 0h9v9"/><path id="dash" d="M0 0h9z"/>)"
        R"(<path id="hook" fill="red" stroke="red" d="M0 0h9v9"/><path id="dot" d="M4 5"/>)"
        R"(<rect id="box" x="1" y="2" width="3" height="4"/><rect id="flat" width="3"/>)");
    for (const char* name : {"rail", "dash", "hook"}) EXPECT_EQ(named(name).shape, Shape::polyline);
    for (const char* name : {"loop", "blob"}) EXPECT_EQ(named(name).points.size(), 3U);
    for (const char* name : {"loop", "blob", "box"}) EXPECT_TRUE(is_closed(named(name)));
    EXPECT_EQ(named("dot").shape, Shape::point);
    EXPECT_EQ(named("box").shape, Shape::rectangle);
    EXPECT_EQ(named("box").size, (Vec2{3, 4}));
    EXPECT_THAT(names(), testing::Not(testing::Contains("flat")));
}

TEST_F(Drawing, TransformsAndUnitsPlaceAShape) {
    const std::vector<std::pair<std::string, std::array<double, 4>>> cases{
        {R"x(transform="translate(5) scale(2,3)")x", {5, 0, 25, 60}},
        {R"x(transform="rotate(90 10,0)")x", {-10, -10, 10, 0}},
        {R"x(transform="skewX(45)")x", {0, 0, 30, 20}},
        {R"x(transform="matrix(-1 0 0 1 50 7)")x", {40, 7, 50, 27}},
        {R"x(style="transform: translateY(50%) rotate(.25turn)")x", {-20, 300, 0, 310}},
        {R"x(transform="scale(-1)" transform-origin="center 0")x", {790, -20, 800, 0}},
        {R"(x="3pt" y="25%")", {4, 150, 14, 170}},
        {R"(x="25.4mm" y="2em" font-size="10")", {96, 20, 106, 40}},
    };
    for (const auto& [attributes, box] : cases) {
        open(fmt::format(R"(<rect id="r" width="10" height="20" {}/>)", attributes));
        EXPECT_THAT(extent("r"), spans(box[0], box[1], box[2], box[3])) << attributes;
    }
}

TEST_F(Drawing, ThePageMapsItsViewBoxToPixels) {
    const std::string square = R"(width="800" height="600" viewBox="0 0 400 400" )";
    const std::vector<std::pair<std::string, std::array<double, 6>>> cases{
        {R"(width="2in" height="1in" viewBox="-10,0,20,10")", {96, 0, 192, 96, 192, 96}},
        {square, {100, 0, 115, 15, 800, 600}},
        {square + R"(preserveAspectRatio="xMinYMax slice")", {0, -200, 20, -180, 800, 600}},
        {square + R"(preserveAspectRatio="none")", {0, 0, 20, 15, 800, 600}},
        {R"(width="100%" viewBox="0 0 50.5 40")", {0, 0, 10, 10, 50.5, 40}},
        {R"(height="80" viewBox="0 0 50 40")", {0, 0, 20, 20, 100, 80}},
        {"", {0, 0, 10, 10, 10, 10}},
    };
    for (const auto& [attributes, at] : cases) {
        open(R"(<rect id="r" width="10" height="10"/>)", attributes);
        EXPECT_THAT(extent("r"), spans(at[0], at[1], at[2], at[3])) << attributes;
        EXPECT_EQ(level_bounds(level).size(), (Vec2{at[4], at[5]})) << attributes;
    }
}

TEST_F(Drawing, NestedPagesAndSymbolsHaveViewportsOfTheirOwn) {
    open(
        R"(<svg x="10" y="20" width="25%" height="100" viewBox="0 0 20 10">)"
        R"(<rect id="half" width="50%" height="100%"/></svg>)"
        R"(<use id="box" href="#crate" x="5" width="40" height="40"/>)"
        R"(<symbol id="crate" viewBox="1 1 2 2"><rect x="1" y="1" width="1" height="2"/></symbol>)");
    EXPECT_THAT(extent("half"), spans(10, 20, 110, 120));
    EXPECT_THAT(extent("box"), spans(5, 0, 25, 40));
}

TEST_F(Drawing, LooseLinesBecomeOnePolygonWithTheirLabel) {
    open(R"(<g id="mesh"><g id="pond depth=2"><line x2="9"/><line x1="0" y1="9" x2="9.01" y2="9"/>)"
         R"(<text>water speed=0.5</text><line y1="9"/><line x1="9" x2="9" y2="9"/></g>)"
         R"(<g id="fence"><line x2="90"/><line y2="90"/><line x1="90" x2="2" y2="90"/></g></g>)");
    EXPECT_THAT(names(), ElementsAre("pond depth=2", "", "", ""));
    const Object& pond = named("pond depth=2");
    EXPECT_EQ(pond.points.size(), 4U);
    EXPECT_EQ(pond.text.words, "water speed=0.5");
    EXPECT_EQ(property_of(pond.properties, "speed").number(), 0.5);
    EXPECT_EQ(property_of(pond.properties, "depth").number(), 2);
    EXPECT_EQ(level.layers.size(), 1U);
    EXPECT_THAT(messages(level.warnings),
                ElementsAre(HasSubstr(R"("fence" has lines that nearly)")));
}

TEST_F(Drawing, TextKeepsItsWordsItsAnchorAndItsStyle) {
    open(
        R"x(<text id="sign" transform="translate(10 20) scale(2)" text-anchor="middle">)x"
        R"(<tspan x="1" y="2" style="font: bold 9px/2 'Fira Sans', serif" fill="red">Ex</tspan>)"
        "<tspan x=\"9\" y=\"2\">it \n &amp;</tspan> <tspan>caf&#233;</tspan>"
        R"(<tspan dy="1.2em">below</tspan><tspan display="none">no</tspan><title>no</title></text>)"
        R"(<flowRoot id="flow" font-size="10"><flowRegion><rect x="5" y="6" width="9" height="9"/>)"
        R"(</flowRegion><flowPara>one</flowPara><flowPara>two</flowPara></flowRoot><text> </text>)");
    EXPECT_THAT(names(), ElementsAre("sign", "flow"));
    const ObjectText& text = named("sign").text;
    EXPECT_EQ(text.words, "Exit & café\nbelow");
    EXPECT_EQ(text.pixel_size, 18);
    EXPECT_EQ(text.font_family, "Fira Sans");
    EXPECT_EQ(text.color, Color::rgb(0xff0000));
    EXPECT_EQ(text.horizontal, ObjectText::Horizontal::center);
    EXPECT_TRUE(text.bold);
    EXPECT_THAT(extent("sign"), spans(12, 24, 12, 24));
    EXPECT_EQ(named("flow").text.words, "one\ntwo");
    EXPECT_THAT(extent("flow"), spans(5, 16, 5, 16));
}

TEST_F(Drawing, FlippingCountsYFromTheBottomOfThePage) {
    const std::string text =
        drawing(R"(<rect id="r" y="10" width="5" height="20"/>)"
                R"(<polyline id="p" points="0,0 5,100"/><text id="t" y="50">a</text>)");
    level = load_level(folder.write("up.svg", text), {.flip_y = true});
    EXPECT_THAT(extent("r"), spans(0, 570, 5, 590));
    EXPECT_THAT(paths("p")[0], ElementsAre(Vec2{0, 600}, Vec2{5, 500}));
    EXPECT_EQ(named("t").position.y, 550);
    EXPECT_THAT(test::error_of(
                    [&] { return load_level(folder.write("map", xml_map("")), {.flip_y = true}); }),
                HasSubstr("flip_y is for SVG"));
}

}  // namespace sw
