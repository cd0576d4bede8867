#include "scrollwork/core/files.hpp"
#include "scrollwork/level/level.hpp"

#include "level/svg/drawings.hpp"

namespace sw {
namespace {

/// `LAYER:ROLES:OBJECTS` for each layer.
std::vector<std::string> layer_summary(const Level& level) {
    std::vector<std::string> rows;
    for (const FlatLayer& flat : flatten(level)) {
        std::string row = flat.layer->name + ":";
        for (const Role role : all_roles) {
            if (has_role(flat, role)) row += to_string(role).front();
        }
        row += ":";
        for (const Object& object : std::get<ObjectLayer>(flat.layer->content).objects) {
            row += object.name;
        }
        rows.push_back(row);
    }
    return rows;
}

}  // namespace

TEST_F(Drawing, TheOutermostNamedGroupIsTheLayerAndInnerOnesGiveRoles) {
    open(R"(<circle id="a" r="1"/><switch id="no"><foreignObject/><g requiredExtensions="x"/><g>
              <g id="Collision walls"><circle id="b" r="1"/><g id="g7"><circle id="c" r="1"/></g>
                <g id="one_way"><circle id="d" r="1"/></g>
                <g data-name="moss collision=false"><circle id="e" r="1"/></g><circle id="f" r="1"/></g>
              <g id="spare"/></g><circle id="fallback" r="1"/></switch>)",
         R"(id="page")");
    EXPECT_THAT(layer_summary(level),
                ElementsAre("page::a", "Collision walls:c:bc", "Collision walls:co:d",
                            "Collision walls::e", "Collision walls:c:f", "spare::"));
}

TEST_F(Drawing, TheRootAndAGamesOwnWordsGiveRolesToo) {
    const std::string text = drawing(
        R"(<g id="tower"><circle id="a" r="1"/><g id="vines"><circle id="b" r="1"/></g></g>)",
        R"(id="collision")");
    level = load_level(folder.write("a.svg", text), {.role_names = {{Role::ladder, "vines"}}});
    EXPECT_THAT(layer_summary(level), ElementsAre("tower:c:a", "tower:cl:b"));
}

TEST_F(Drawing, EachExportersNamesAreUnderstood) {
    const std::vector<std::array<std::string, 3>> cases{
        {R"(id="a" data-name="b" s:id="c" i:label="door 1")", "door 1", "door"},
        {R"(id="a" data-name="b" s:id="{c}")", "{c}", "{c}"},
        {R"(id="a" data-name="b")", "b", "b"},
        {R"(id="_x31_st_x5F_floor_x20AC_")", "1st_floor€", "1st_floor€"},
        {R"(id="one_way")", "one_way", "one_way"},
        {R"(id="coin_12_")", "coin_12_", "coin"},
        {R"(id="player_jump_x5F_height_x3D_3")", "player_jump_height=3", "player"},
        {R"(id="caf&#195;&#169;")", "café", "café"},
        {R"(id="café")", "café", "café"},
    };
    for (const auto& [attributes, name, class_name] : cases) {
        open(
            "<circle r=\"1\" " + attributes + "/>",
            R"(xmlns:i="http://www.inkscape.org/namespaces/inkscape" xmlns:s="http://www.serif.com/")");
        ASSERT_THAT(names(), ElementsAre(name));
        EXPECT_EQ(named(name).class_name, class_name);
    }
}

TEST_F(Drawing, WordsOfANameAreTypedProperties) {
    open(R"(<circle r="1" data-name='door to=cave n=2 x=.5 open=TRUE say="a b" =3 n=4'/>)");
    const Properties& properties = objects_of(level).at(0).properties;
    EXPECT_EQ(properties.size(), 5U);
    EXPECT_EQ(property_of(properties, "to").type, PropertyType::string);
    EXPECT_EQ(property_of(properties, "n").type, PropertyType::integer);
    EXPECT_EQ(property_of(properties, "n").number(), 4);
    EXPECT_EQ(property_of(properties, "x").type, PropertyType::number);
    EXPECT_EQ(property_of(properties, "open").boolean(), true);
    EXPECT_EQ(property_of(properties, "say").text, "a b");
}

TEST_F(Drawing, ACopyOfSeveralShapesIsSpawnedOnce) {
    open(R"x(<use id="coin" xlink:href="#stamp" x="5" transform="scale(2)" fill="red"/>)x"
         R"(<defs><g id="stamp"><circle id="rim" r="4"/><circle r="2"/></g></defs>)"
         R"(<use href="#rim"/><use href="other.svg#rim"/>)");
    EXPECT_THAT(names(), ElementsAre("coin", "coin", "rim"));
    EXPECT_THAT(names({.class_name = "coin"}), ElementsAre("coin"));
    EXPECT_THAT(extent("coin"), spans(2, -8, 18, 8));
    EXPECT_EQ(named("coin").paint->fill, Color::rgb(0xff0000));
    EXPECT_THAT(messages(level.warnings), ElementsAre(HasSubstr("other.svg#rim")));
}

TEST_F(Drawing, DefinitionsAndForeignElementsAreNotGeometry) {
    std::string body = R"(<circle xmlns="urn:other" r="1"/><o:circle xmlns:o="urn:other" r="1"/>)"
                       R"(<v:circle xmlns:v="http://www.w3.org/2000/svg" id="kept" r="1"/>)";
    for (const char* tag :
         {"defs", "clipPath", "mask", "marker", "pattern", "symbol", "metadata"}) {
        body += fmt::format(R"(<{0}><circle r="1"/></{0}>)", tag);
    }
    open(body);
    EXPECT_THAT(names(), ElementsAre("kept"));
}

TEST_F(Drawing, EntitiesAreExpandedAndLinesStillCount) {
    folder.write("secret.txt", "<circle id='secret' r='1'/>");
    level = load(
        "<!DOCTYPE svg PUBLIC \"a>\" \"b\" [<!-- ' -->\n"
        "<!ENTITY r '7'><!ENTITY far SYSTEM 'secret.txt'><!ENTITY q 'say \"hi\"'>"
        "<!ENTITY dot \"<circle\nid='dot' r='&r;'/>\">]>\n" +
        drawing("&dot;&far;<!-- &dot; -->\n<circle id=\"&q;&amp;\" r=\"&r;&r;\"/>"));
    EXPECT_THAT(names(), ElementsAre("dot", "say \"hi\"&"));
    EXPECT_THAT(extent("dot"), spans(-7, -7, 7, 7));
    EXPECT_EQ(objects_of(level).back().line, 6);
    EXPECT_THAT(messages(level.warnings), ElementsAre(HasSubstr(":5: the entity \"far\"")));
}

TEST_F(Drawing, ImagesAreLinkedOrEmbeddedAndFitted) {
    folder.write("my art.png", read_file(folder / "sheet.png"));
    open(
        R"(<image id="linked" href="my%20art.png" x="1" y="2"/>)"
        R"(<image id="fitted" xlink:href="sheet.png" width="128" height="128"/>)"
        R"(<image id="sliced" href="sheet.png" width="16" height="16" preserveAspectRatio="xMaxYMid slice"/>)"
        R"(<image id="held" height="48" href="data:image/png;base64,)" +
        base64_of(read_file(folder / "prop.png")) + "\"/>" +
        R"x(<rect id="framed" x="5" width="20" height="20" fill="url(#p)"/>)x"
        R"(<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">)"
        R"x(<use href="#i" transform="scale(.03125)"/></pattern><defs><image id="i" href="sheet.png"/></defs>)x");
    EXPECT_THAT(level.warnings, IsEmpty());
    EXPECT_THAT(extent("linked"), spans(1, 2, 65, 34));
    EXPECT_THAT(extent("fitted"), spans(0, 32, 128, 96));
    EXPECT_EQ(named("sliced").image->area, (Rect{32, 0, 32, 32}));
    EXPECT_THAT(extent("held"), spans(0, 0, 20, 48));
    EXPECT_EQ(load_image(*named("held").image->link).at(0, 0), Color::rgb(0x336699));
    EXPECT_THAT(extent("framed"), spans(5, 0, 25, 20));
    EXPECT_EQ(named("framed").image->area, (Rect{0, 0, 32, 32}));
    EXPECT_THAT(level_files(level), testing::Contains(folder / "my art.png"));
}

TEST_F(Drawing, ArtThatCannotBeReadIsAWarning) {
    open(
        R"(<image id="lost" href="lost.png" width="5" height="6"/>)"
        R"(<image href="https://example.invalid/a.png"/><image href="data:image/png;base64,AAAA"/>)");
    EXPECT_THAT(extent("lost"), spans(0, 0, 5, 6));
    EXPECT_THAT(
        messages(level.warnings),
        ElementsAre(HasSubstr("lost.png"), HasSubstr("nothing is fetched"), HasSubstr("embedded")));
}

TEST_F(Drawing, ShapesArePickedByLayerClassOrXPath) {
    open(R"(<g id="things"><circle id="coin 1" r="1"/><rect id="door" width="1" height="1"/>)"
         R"(<use id="copy" href="#door"/><text id="sign"><tspan>svg:hi</tspan></text></g>)"
         R"(<g id="mesh"><g id="tri"><line x2="9"/><line y2="9"/><line x1="9" y2="9"/></g></g>)");
    EXPECT_THAT(names({.layer = "MESH"}), ElementsAre("tri"));
    EXPECT_THAT(names({.layer = "things", .class_name = "coin"}), ElementsAre("coin 1"));
    EXPECT_THAT(names({.xpath = "//svg:rect"}), ElementsAre("door"));
    EXPECT_THAT(names({.xpath = "//g[@id='mesh'] | //use"}), ElementsAre("copy", "tri"));
    EXPECT_THAT(names({.xpath = "//line[1] | //tspan[.='svg:hi']"}), ElementsAre("sign", "tri"));
    EXPECT_THAT(names({.xpath = "//@r"}), ElementsAre("coin 1"));
    for (const char* wrong : {"//g[", "1 + 1"}) {
        EXPECT_THAT(test::error_of([&] { return names({.xpath = wrong}); }), HasSubstr(wrong));
    }
}

TEST_F(Drawing, AMapBorrowsTheLayersOfItsGeometry) {
    const auto file = folder.write(
        "art/walls.svg",
        drawing(R"(<g id="collision"><rect id="wall" x="3" width="4" height="5"/></g>)"));
    const std::string body =
        R"(<properties><property name="geometry" value="art/walls.svg"/></properties>)" +
        object_layer(R"(<object id="1" name="own"/>)");
    for (const std::string_view orientation : {"orthogonal", "isometric"}) {
        std::string map = xml_map(body);
        level = load(map.replace(map.find("orthogonal"), 10, orientation));
        EXPECT_THAT(layer_summary(level), ElementsAre("things::own", "collision:c:wall"));
        EXPECT_THAT(extent("wall"), spans(3, 0, 7, 5)) << orientation;
    }
    EXPECT_FALSE(level.layers[0].borrowed);
    EXPECT_TRUE(level.layers[1].borrowed);
    EXPECT_EQ(level.next_object_id, 2);
    EXPECT_THAT(names({.xpath = "/"}), ElementsAre("wall"));
    EXPECT_THAT(level_files(level), testing::Contains(file));
    std::filesystem::remove(file);
    EXPECT_THAT(refusal(xml_map(body)), HasSubstr(R"(map:2: geometry "art/walls.svg")"));
}

TEST_F(Drawing, AMapLeavesOutTheReferenceLayerOfItsGeometry) {
    folder.write("walls.svg",
                 drawing(R"(<g id="Reference"><rect width="9" height="9"/></g>)"
                         R"(<g id="collision"><rect id="wall" width="4" height="5"/></g>)"));
    level =
        load(xml_map(R"(<properties><property name="geometry" value="walls.svg"/></properties>)"));
    EXPECT_THAT(layer_summary(level), ElementsAre("collision:c:wall"));
}

TEST_F(Drawing, BadGeometryIsRefusedByName) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<path id="x" d="M0 0L9 X"/>)", R"(<path> "x" is not valid: d has "X")"},
        {R"(<path id="x" d="L1 1"/>)", "a move"},
        {R"(<path id="x" d="M0 0z 1 1"/>)", "a command"},
        {R"(<path id="x" d="M0 0a1 1 0 2 0 1 1"/>)", "flag"},
        {R"(<g id="x"><polygon points="0,0 1,1 2"/></g>)",
         R"(<polygon> in "x" is not valid: points ends)"},
        {R"(<polygon id="x" points="0,0 NaN,1 2,2"/>)", "finite number"},
        {R"(<rect id="x" width="1e999" height="1"/>)", R"(width is "1e999")"},
        {R"(<rect id="x" width="-1" height="1"/>)", "negative"},
        {R"(<rect id="x" x="1e300" width="1" height="1"/>)", "from the origin"},
        {R"x(<circle id="x" r="1" transform="skewX(90)"/>)x", "from the origin"},
        {R"x(<g id="x" transform="rotate(1 2)"/>)x", R"(transform has "rotate")"},
        {R"(<svg id="x" viewBox="0 0 1"/>)", "viewBox"},
        {R"(<text id="x" x="far">a</text>)", R"(x is "far")"},
        {R"(<g id="x"><use href="#x"/></g>)", "leads back"},
    };
    for (const auto& [body, cause] : cases) {
        EXPECT_THAT(refusal(drawing(body)),
                    AllOf(HasSubstr("map:2: "), HasSubstr("\"x\""), HasSubstr(cause)));
    }
    const auto both = folder.write("both.svg", drawing(cases[0].first + cases[6].first));
    EXPECT_EQ(check_level(both).errors.size(), 2U);
}

TEST_F(Drawing, ExpansionAndNestingAreBounded) {
    std::string uses = R"(<circle id="n0" r="1"/>)";
    std::string entities = "<!ENTITY n0 'lol'>";
    std::string chain = uses;
    for (int i = 1; i < 300; ++i) {
        const std::string use = fmt::format(R"(<use id="c{}" href="#n{}"/>)", i, i - 1);
        if (i < 30) uses += fmt::format(R"(<g id="n{}">{}</g>)", i, many(use, 10));
        if (i < 30)
            entities += fmt::format("<!ENTITY n{} '{}'>", i, many(fmt::format("&n{};", i - 1), 10));
        chain += fmt::format(R"(<use id="n{}" href="#n{}"/>)", i, i - 1);
    }
    EXPECT_THAT(refusal(drawing(uses)), HasSubstr("copies over the limit"));
    EXPECT_THAT(refusal(drawing(chain)), HasSubstr("nests copies"));
    EXPECT_THAT(refusal("<!DOCTYPE svg [" + entities + "]>" + drawing("&n29;")),
                HasSubstr(R"(entity "n29" makes entities expand)"));
    EXPECT_THAT(refusal("<!DOCTYPE svg [<!ENTITY a '&a;'>]>" + drawing("&a;")),
                HasSubstr("holds itself"));
    EXPECT_THAT(refusal(drawing(many("<g>", 300) + many("</g>", 300))), HasSubstr("nested deeper"));
    EXPECT_THAT(refusal(drawing(R"(<path id="x" d="M0 0a1e15 1e15 0 1 0 1e7 0"/>)")),
                HasSubstr("points"));
}

}  // namespace sw
