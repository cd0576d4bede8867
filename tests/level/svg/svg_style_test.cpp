#include "level/svg/drawings.hpp"

namespace sw {

TEST_F(Drawing, SelectorsMatchAsInABrowser) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"rect", "ac"},
        {"*:not(svg):not(g)", "abcd"},
        {".x.y", "a"},
        {"#b, #d", "bd"},
        {"#outer .x", "ac"},
        {"#outer > .x", "a"},
        {"rect + circle", "bd"},
        {"#a ~ circle", "b"},
        {"[data-kind]", "d"},
        {"[data-kind^='wa']", "d"},
        {"[data-kind=wa]", ""},
        {"g > :first-child", "ac"},
        {"circle:last-child", "d"},
        {"circle:nth-child(2n)", "bd"},
        {"rect:hover", ""},
        {"@font-face { font-family: 'a}' } /* #a, */ #b", "b"},
        {"@import url('far.css'); @media print { #a { display: none } } #b", "b"},
        {"@media screen { #a { display: none } } #b", "ab"},
    };
    for (const auto& [selector, expected] : cases) {
        open(
            "<style>" + selector + "{ display : none }</style>" +
            R"(<g id="outer"><rect id="a" class="x  y" width="1" height="1"/><circle id="b" r="1"/>)"
            R"(<g><rect id="c" class="x" width="1" height="1"/><circle id="d" data-kind="wall" r="1"/></g></g>)");
        std::string hidden;
        for (const std::string& name : names()) hidden += named(name).visible ? "" : name;
        EXPECT_EQ(hidden, expected) << selector;
    }
}

TEST_F(Drawing, TheMoreSpecificValueWins) {
    open(R"(<style><![CDATA[ #by_id { fill: #001 } .a { fill: #002 } .b { fill: #003 }
                circle { fill: #004 } .strong { fill: #005 !important } ]]></style>
            <circle id="by_id" class="a" r="1"/><circle id="later" class="b a" r="1"/>
            <circle id="over_attribute" fill="red" r="1"/>
            <circle id="inline" class="a" style="/* ; */ FILL:#006" r="1"/>
            <circle id="important" class="strong" style="fill:red" r="1"/>
            <g fill="#007"><rect id="inherited" fill="nonsense" width="1" height="1"/></g>)");
    std::vector<int> blues;
    for (const std::string& name : names()) blues.push_back(named(name).paint->fill.b / 17);
    EXPECT_THAT(blues, ElementsAre(1, 3, 4, 6, 5, 7));
}

TEST_F(Drawing, AnyPaintBecomesOneColour) {
    const std::vector<std::pair<std::string, Color>> cases{
        {"CornflowerBlue", Color::rgb(0x6495ed)},
        {"#1238", Color::rgb(0x112233, 0x88)},
        {"#102030 icc-color(p, 1)", Color::rgb(0x102030)},
        {"rgb(100%, 0%, 20%)", Color::rgb(0xff0033)},
        {"rgb(1 2 300 / 20%)", Color::rgb(0x0102ff, 51)},
        {"hsl(120, 100%, 25%)", Color::rgb(0x008000)},
        {"currentColor", Color::rgb(0x008080)},
        {"none", Color::transparent()},
        {"url(#turned)", Color::rgb(0xbf0040)},
        {"url('#lost') lime", Color::rgb(0x00ff00)},
        {"url(#loop)", Color::transparent()},
    };
    for (const auto& [fill, color] : cases) {
        open(
            R"(<linearGradient id="stops"><stop stop-color="red" offset="50%"/>)"
            R"(<stop offset="1" style="stop-color:blue"/></linearGradient>)"
            R"(<radialGradient id="turned" xlink:href="#stops"/><linearGradient id="loop" href="#loop"/>)"
            R"(<circle id="c" r="1" color="teal" fill=")" +
            fill + "\"/>");
        EXPECT_EQ(to_string(named("c").paint->fill), to_string(color)) << fill;
    }
}

TEST_F(Drawing, StrokesAndOpacityPassThroughGroups) {
    open(R"x(<g opacity=".5" stroke="red" stroke-width="3" transform="scale(2)">)x"
         R"(<circle id="a" r="1" opacity="50%" stroke-opacity=".2"/>)"
         R"(<circle id="b" r="1" vector-effect="non-scaling-stroke"/></g>)");
    EXPECT_EQ(named("a").opacity, 0.25);
    EXPECT_EQ(named("a").paint->stroke, Color::rgb(0xff0000, 51));
    EXPECT_EQ(named("a").paint->stroke_width, 6);
    EXPECT_EQ(named("b").paint->stroke_width, 3);
}

TEST_F(Drawing, OnlyVisibilityCanBeUndoneFurtherIn) {
    open(
        R"(<g display="none"><circle id="gone" r="1" display="inline"/></g>)"
        R"(<g visibility="hidden"><circle id="unseen" r="1"/><circle id="back" r="1" visibility="visible"/></g>)"
        R"(<g id="drafts" style="display:none"><circle id="ready" r="1"/></g>)");
    EXPECT_FALSE(named("gone").visible);
    EXPECT_FALSE(named("unseen").visible);
    EXPECT_TRUE(named("back").visible);
    EXPECT_TRUE(named("ready").visible);
    EXPECT_FALSE(level.layers.back().look.visible);
}

}  // namespace sw
