#include "scrollwork/core/files.hpp"

#include "level/maps.hpp"

namespace sw {
namespace {

const std::string lost_tileset = R"(<tileset firstgid="9" source="lost.tsx"/>)";
const std::string lost_sheet =
    R"(<tileset firstgid="9" tilewidth="8" tileheight="8"><image source="lost.png"/></tileset>)";
const std::string lost_tile =
    R"(<tileset firstgid="9"><tile id="0"><image source="lost.png"/></tile>
                                 <tile id="1"><image source="prop.png"/></tile></tileset>)";
const std::string lost_frame = R"(<tileset firstgid="9" tilewidth="16" tileheight="16">
    <image source="sheet.png"/><tile id="0"><animation><frame tileid="70"/></animation></tile></tileset>)";

}  // namespace

using Leftovers = MapFolder;

TEST_F(Leftovers, WhatIsMissingIsAnErrorOnlyWhereItShows) {
    const std::vector<std::pair<std::string, std::string>> losses{{lost_tileset, "lost.tsx"},
                                                                  {lost_sheet, "lost.png"},
                                                                  {lost_tile, "lost.png"},
                                                                  {lost_frame, "70"},
                                                                  {"", "has tile 9"}};
    for (const auto& [tileset, word] : losses) {
        const std::string start = sheet_xml + tileset;
        for (const std::string& shown :
             {csv_layer("1,0,0,0,9,0"), object_layer(R"(<object gid="9"/>)")}) {
            EXPECT_THAT(refusal(xml_map(start + shown)), AllOf(HasSubstr("map:"), HasSubstr(word)));
        }
        for (const std::string& unseen :
             {csv_layer("1,0,0,0,9,0", R"(visible="0")"),
              csv_layer("1,0,0,0,9,0", R"(opacity="0")"),
              csv_layer("1,0,0,9", R"(width="4" height="1")"),
              R"(<group visible="0">)" + object_layer(R"(<object gid="9"/>)") + "</group>",
              object_layer(R"(<object gid="9" visible="0"/>)")}) {
            EXPECT_THAT(warnings(xml_map(start + unseen)), testing::Contains(HasSubstr(word)));
        }
    }
}

TEST_F(Leftovers, TheSoundTilesBesideALossStillServe) {
    EXPECT_THAT(warnings(xml_map(sheet_xml + lost_tile + csv_layer("1,8,10,0,0,0"))),
                ElementsAre(HasSubstr(R"(map:2: image "lost.png": cannot read the file)")));
}

TEST_F(Leftovers, ATileBeyondTheSheetServesIfItsFirstFrameDoes) {
    EXPECT_THAT(warnings(xml_map(R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
        <image source="sheet.png"/><tile id="50"><animation><frame tileid="1"/><frame tileid="60"/>
        </animation></tile></tileset>)" +
                                 csv_layer("51,0,0,0,0,0"))),
                ElementsAre(HasSubstr("the animation of tile 50 shows tile 60")));
}

TEST_F(Leftovers, AMissingTemplateIsAnErrorOnlyIfTheObjectHasNothingToShow) {
    EXPECT_THAT(refusal(xml_map(object_layer(R"(<object id="3" template="lost.tx"/>)"))),
                AllOf(HasSubstr(R"(template "lost.tx")"), HasSubstr("object 3 (map:2) needs it")));
    EXPECT_THAT(warnings(xml_map(sheet_xml + object_layer(R"(<object template="lost.tx" gid="1"/>
                                                   <object template="lost.tx" visible="0"/>)"))),
                ElementsAre(HasSubstr("lost.tx")));
}

TEST_F(Leftovers, EachOddityGivesOneWarningThatNamesIt) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<imagelayer><image source="lost.png"/></imagelayer>)", R"(image "lost.png")"},
        {R"(<tileset firstgid="1" source=":/automap-tiles.tsx"/>)" + csv_layer("1,0,0,0,0,0"),
         "built into Tiled"},
        {R"(<tileset firstgid="1"><tile id="-1"/></tileset>)", "a tile is ignored"},
        {R"(<tileset firstgid="1" margin="-1"/>)", "negative margin"},
        {R"(<group opacity="0,5" offsetx=""/>)", R"(opacity="0,5" is ignored)"},
        {R"(<group visible="no"/>)", R"(visible="no" is ignored)"},
        {R"(<group tintcolor="reddish"/>)", R"(tintcolor="reddish" is ignored)"},
        {R"(<group mode="overlay"/>)", R"(mode="overlay" is ignored)"},
        {"<hologram/>", R"(unknown element "hologram" is not drawn)"},
        {object_layer("<object><star/></object>"), R"("star" is not drawn)"},
        {object_layer(R"(<object x="nan"/>)"), R"(x="nan" is ignored)"},
        {object_layer(R"(<object><polygon points="0,0 nan,nan"/></object>)"), "is left out"},
        {object_layer(R"(<object id="2"/><object id="2"/><object id="2"/>)"), "has the id 2"},
        {object_layer(R"(<object><text fontfamily="Serif"/></object>
                         <object><text fontfamily="Serif"/></object>)"),
         R"(the font "Serif" is not used)"},
        {R"(<properties><property name="n" type="int" value="many"/></properties>)",
         R"(its value "many" does not fit)"},
        {R"(<properties><property name="n" type="vector"/></properties>)",
         R"(unknown type "vector")"},
    };
    for (const auto& [body, message] : cases) {
        EXPECT_THAT(warnings(xml_map(body)),
                    ElementsAre(AllOf(HasSubstr("map:2:"), HasSubstr(message))));
    }
}

TEST_F(Leftovers, TheListOfWarningsEnds) {
    std::string groups;
    for (int i = 0; i < 300; ++i) groups += fmt::format(R"(<group mode="m{}"/>)", i);
    const std::vector<std::string> listed = warnings(xml_map(groups));
    EXPECT_EQ(listed.size(), 101U);
    EXPECT_THAT(listed.back(), HasSubstr("there are more"));
}

TEST_F(Leftovers, CheckingGoesOnAfterAnErrorAndDecodesImages) {
    const std::string png = read_file(folder / "sheet.png");
    folder.write("sheet.png", png.substr(0, png.size() - 24));
    const LevelReport report = check_level(
        folder.write("map", xml_map(sheet_xml + R"(<tileset firstgid="20" source="lost.tsx"/>
            <layer><data encoding="hex"/></layer><group mode="odd"/>)" +
                                    csv_layer("1") + csv_layer("9,0,0,0,0,0"))));
    EXPECT_THAT(messages(report.errors),
                ElementsAre(HasSubstr("hex"), HasSubstr("has 1 tiles"), HasSubstr("has tile 9"),
                            HasSubstr("lost.tsx"), HasSubstr(R"(map:2: image "sheet.png")")));
    EXPECT_THAT(messages(report.warnings), ElementsAre(HasSubstr("odd")));
}

TEST_F(Leftovers, AShuffleThatNamesNoTilesIsAWarning) {
    const auto shuffled = [&](const std::string& value) {
        return warnings(xml_map(sheet_xml + "<group>\n" +
                                R"(<properties><property name="shuffle" value=")" + value +
                                R"("/></properties>)" + csv_layer("1,0,0,0,0,0") + "</group>"));
    };
    EXPECT_THAT(shuffled("1-4; 5,8"), IsEmpty());
    for (const std::string wrong : {"grass", "4-2", "0", "7-9"}) {
        EXPECT_THAT(shuffled("1,2; " + wrong),
                    ElementsAre(HasSubstr(":3: layer \"ground\" is not shuffled: \"" + wrong)));
    }
    std::string many;
    for (int i = 0; i < 513; ++i) many += "1-8;";
    EXPECT_THAT(shuffled(many), ElementsAre(HasSubstr("at most 4096")));
}

}  // namespace sw
