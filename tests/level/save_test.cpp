#include "level/save.hpp"

#include "scrollwork/core/files.hpp"
#include "scrollwork/core/random.hpp"

#include "level/maps.hpp"
#include "support/difference.hpp"

namespace sw {
namespace {

using testing::Not;

/// Laid out as Tiled would, with things that only other tools and later versions write.
const std::string kept_map = R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd">
<!-- Before. -->
<map version="1.10" tiledversion="1.12.0" orientation="orthogonal" mine="1" renderorder="left-up" width="3" height="2" tilewidth="16" tileheight="16" infinite="0" nextlayerid="9" nextobjectid="20">
 <editorsettings>
  <export target="out/map.lua" format="lua"/>
 </editorsettings>
 <!-- About the properties. -->
 <properties>
  <property name="a &amp; b" value="&lt;&quot;é&quot;&gt;&#9;" mine="2"/>
  <!-- About this one. -->
  <property name="lines">one
two</property>
  <property name="odd" type="vector" value="1;2"/>
  <property name="path" type="file" value="prop.png"/>
  <property name="site" type="file" value="https://example.invalid/a"/>
  <property name="stats" type="class" propertytype="Stats">
   <properties>
    <property name="drops" type="list">
     <item type="float" value="1.50"/>
     <item value="gold"/>
    </property>
   </properties>
  </property>
 </properties>
 <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="8" columns="4">
  <image source="sheet.png" trans="ff00ff" width="64" height="32"/>
  <tile id="5" type="later" probability="0.5"/>
  <tile id="1">
   <objectgroup draworder="index" id="2">
    <object id="1" x="0" y="0" width="16" height="8"/>
   </objectgroup>
   <animation>
    <frame tileid="1" duration="50"/>
    <frame tileid="2" duration="60" mine="3"/>
   </animation>
  </tile>
  <wangsets>
   <wangset name="ground" type="corner" tile="-1">
    <properties>
     <property name="icon" type="file" value="prop.png"/>
    </properties>
    <wangcolor name="12" color="#ff0000" tile="-1" probability="1"/>
    <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   </wangset>
  </wangsets>
 </tileset>
 <!-- About the link. -->
 <tileset firstgid="9" source="props.tsx" mine="4"/>
 <!-- <layer name="old"><data encoding="csv">1,2</data></layer> -->
 <layer id="1" name="ground" width="3" height="2" tintcolor="#ffffff" mode="overlay">
  <data encoding="csv" mine="5">
1,2,3,
0,2147483652,0
</data>
 </layer>
 <hologram depth="2">
  <beam>text</beam>
 </hologram>
 <objectgroup id="2" name="things">
  <object id="1" template="crate.tx" x="1e+06" y="0.1"/>
  <!-- About the second. -->
  <object id="2" template="crate.tx" name="big" x="4" y="5" width="20" height="48" rotation="0"/>
  <object id="3" gid="6" x="0" y="16" opacity="0.5"/>
  <object id="4" x="1" y="2" width="3" height="4">
   <capsule/>
  </object>
  <!-- Last. -->
 </objectgroup>
 <imagelayer id="3" name="sky" repeatx="1">
  <image source="lost.png" width="5" height="6"/>
 </imagelayer>
</map>
<!-- After </map>. -->
)";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    EXPECT_THAT(text, HasSubstr(std::string(from)));
    for (std::size_t at = 0; (at = text.find(from, at)) != text.npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::vector<Object>& things_in(Level& level) {
    return std::get<ObjectLayer>(level.layers.at(1).content).objects;
}

class Saving : public MapFolder {
protected:
    Saving() {
        folder.write("props.tsx", R"(<tileset name="props"><tile id="0"><image source="prop.png"/>
            </tile></tileset>)");
        folder.write("crate.tx", R"(<template><tileset firstgid="1" source="props.tsx"/>
            <object name="crate" type="box" gid="1" rotation="90"><properties>
            <property name="weight" type="int" value="3"/></properties></object></template>)");
        std::filesystem::create_directories(folder / "far/away");
    }

    /// Saves it, and expects to load the same again.
    std::string saved(const Level& level, std::string_view name = "map") {
        save_level(level, folder / name);
        EXPECT_EQ(first_difference(level, load_level(folder / name)), "") << name;
        return read_file(folder / name);
    }
};

}  // namespace

TEST_F(Saving, AnUnchangedMapKeepsEveryByte) {
    EXPECT_EQ(saved(load(kept_map)), kept_map);
    const std::string from_windows = "\xef\xbb\xbf" + replaced(kept_map, "\n", "\r\n");
    EXPECT_EQ(saved(load(from_windows)), from_windows);
}

TEST_F(Saving, AnOldMapGainsNoFieldsUntilItNeedsThem) {
    const std::string old =
        "<map version=\"1.0\" orientation=\"orthogonal\" width=\"1\" height=\"1\" "
        "tilewidth=\"8\" tileheight=\"8\">\n\t<objectgroup/>\n</map>";
    Level level = load(old);
    EXPECT_EQ(saved(level), old);
    level.next_object_id = 7;
    EXPECT_EQ(saved(level), replaced(old, "\"8\">", R"("8" nextobjectid="7">)"));
}

TEST_F(Saving, AnEditChangesOnlyItsOwnLines) {
    Level level = load(kept_map);
    std::get<TileLayer>(level.layers[0].content).cells.set({2, 1}, {7});
    level.layers[0].look.blend = BlendMode::add;
    level.properties.erase(level.properties.begin() + 2);
    things_in(level).erase(things_in(level).begin());
    things_in(level)[2].position.x = 1.0 / 3;
    std::string expected = replaced(kept_map, "2147483652,0", "2147483652,7");
    expected = replaced(expected, "overlay", "add");
    expected = replaced(expected, "  <property name=\"odd\" type=\"vector\" value=\"1;2\"/>\n", "");
    expected = replaced(expected,
                        "  <object id=\"1\" template=\"crate.tx\" x=\"1e+06\" y=\"0.1\"/>\n", "");
    EXPECT_EQ(saved(level),
              replaced(expected, R"(id="4" x="1")", R"(id="4" x="0.3333333333333333")"));
}

TEST_F(Saving, LinksLeadFromTheNewPlace) {
    const std::string text = saved(load(kept_map), "far/away/map.tmx");
    std::string expected = kept_map;
    for (const std::string file :
         {"out/map.lua", "prop.png", "sheet.png", "props.tsx", "crate.tx", "lost.png"}) {
        const std::string near = '"' + file;
        const std::string far = "\"../../" + file;
        expected = replaced(expected, near, far);
    }
    EXPECT_EQ(text, expected);
    EXPECT_EQ(saved(load_level(folder / "far/away/map.tmx"), "back.tmx"), kept_map);
}

TEST_F(Saving, ALinkWhoseTextWasChangedFollowsTheText) {
    Level level = load(kept_map);
    level.properties[3].text = "art/prop.png";
    EXPECT_THAT(level_text(level, folder / "far/map.tmx"), HasSubstr(R"("../art/prop.png")"));
}

TEST_F(Saving, WhatIsNotUsedSurvivesAChangeOfSyntax) {
    const std::string json = saved(load(kept_map), "map.tmj");
    EXPECT_THAT(json, AllOf(HasSubstr(R"("wangid":[0, 1, 0,)"), HasSubstr(R"("name":"12")"),
                            HasSubstr(R"("target":"out\/map.lua")"), HasSubstr(R"(\u00e9)")));
    EXPECT_EQ(saved(load(json)), json) << "a JSON map stays one, whatever its name";
    const std::string xml = saved(load(json), "again.tmx");
    for (const std::string part :
         {R"(wangid="0,1,0,1,0,1,0,1")", "<wangcolor ", R"(name="icon")", "<export ",
          R"(<image source="sheet.png" trans="ff00ff" width="64" height="32"/>)", "<hologram "}) {
        EXPECT_THAT(xml, HasSubstr(part));
    }
}

TEST_F(Saving, AnInstanceStatesOnlyWhatIsItsOwn) {
    Level level = load(kept_map);
    Object& crate = things_in(level)[0];
    crate.rotation = 45;
    crate.cell.bits |= Cell::flip_horizontal;
    crate.properties[0] = {.name = "weight", .type = PropertyType::integer, .text = "4"};
    EXPECT_THAT(saved(level),
                HasSubstr(R"(template="crate.tx" gid="2147483657" x="1e+06" y="0.1" rotation="45">
   <properties>
    <property name="weight" type="int" value="4"/>)"));
    saved(level, "map.tmj");
}

TEST_F(Saving, AnInstanceThatTiledCannotExpressLeavesItsTemplate) {
    Level level = load(kept_map);
    things_in(level)[0].name.clear();
    EXPECT_THAT(saved(level), AllOf(HasSubstr(R"(<object id="1" type="box" gid="9")"),
                                    HasSubstr(R"(name="weight")")));
}

TEST_F(Saving, ATemplatesTilesetIsListedOnceTheMapUsesIt) {
    Level level = load(xml_map(sheet_xml + csv_layer("0,0,0,0,0,0") +
                               object_layer(R"(<object template="crate.tx"/>)")));
    EXPECT_THAT(saved(level), Not(HasSubstr("props.tsx")));
    std::get<TileLayer>(level.layers[0].content).cells.set({0, 0}, things_in(level)[0].cell);
    EXPECT_THAT(saved(level), HasSubstr(R"(<tileset firstgid="9" source="props.tsx"/>)"));
}

TEST_F(Saving, ClassDefaultsAreStatedOnlyOutsideTheirProject) {
    folder.write("far/game.tiled-project", R"({"propertyTypes": [{"type": "class", "name": "bat",
        "members": [{"name": "speed", "type": "int", "value": 5}]}]})");
    const Level level =
        load_level(folder.write("far/map.tmx", xml_map(object_layer(R"(<object type="bat"/>)"))));
    EXPECT_THAT(saved(level, "far/away/map.tmx"), Not(HasSubstr("speed")));
    EXPECT_THAT(saved(level, "outside.tmx"), HasSubstr("speed"));
}

TEST_F(Saving, LayersOfTheGeometryStayInTheirDrawing) {
    folder.write("shapes.svg", R"(<svg><g id="collision"><rect width="5" height="5"/></g></svg>)");
    const Level level =
        load(xml_map(R"(<properties><property name="geometry" value="shapes.svg"/></properties>)"));
    EXPECT_THAT(saved(level), Not(HasSubstr("collision")));
    save_level(level, folder / "far/map.tmx");
    EXPECT_EQ(load_level(folder / "far/map.tmx").layers.size(), 1U);
}

TEST_F(Saving, ALevelMadeFromNothingIsWrittenAsTiledWould) {
    Level level{.grid = {.size = {2, 1}}};
    level.tilesets.push_back({.name = "sheet",
                              .tile_size = {16, 16},
                              .image = {.file = folder / "sheet.png", .size = {64, 32}}});
    level.layers.push_back({.id = level.next_layer_id++, .name = "ground"});
    std::get<TileLayer>(level.layers[0].content).cells.set({1, 0}, {3});
    EXPECT_EQ(saved(level, "far/new.tmx"), R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="2" height="1" tilewidth="16" tileheight="16" infinite="0" nextlayerid="2" nextobjectid="1">
 <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="8" columns="4">
  <image source="../sheet.png" width="64" height="32"/>
 </tileset>
 <layer id="1" name="ground" width="2" height="1">
  <data encoding="csv">
0,3
</data>
 </layer>
</map>
)");
    EXPECT_THAT(saved(level, "new.tmj"), HasSubstr(R"("data":[0, 3],)"));
    EXPECT_TRUE(saved(level, "new.tmx.gz").starts_with("\x1f\x8b"));
}

TEST_F(Saving, RandomCellsComeBackInEveryEncoding) {
    Random random;
    for (int round = 0; round < 24; ++round) {
        Level level = load(xml_map(sheet_xml));
        level.infinite = round % 2 == 1;
        level.grid.size = {40, 35};
        // As after a resize that left the layer's own size behind.
        TileLayer tiles{.area = {0, 0, 3, 2},
                        .encoding = static_cast<CellEncoding>(round / 4),
                        .stored_chunk_size = {4 + random.below(40), 4 + random.below(40)}};
        for (int i = 0; i < 30; ++i) {
            const Point cell{random.below(40), random.below(35)};
            const auto flips = static_cast<std::uint32_t>(random.below(8)) << 29;
            const auto gid = static_cast<std::uint32_t>(1 + random.below(8));
            tiles.cells.set(level.infinite ? cell * 3 - Point{70, 50} : cell, {flips | gid});
        }
        const CellEncoding encoding = tiles.encoding;
        level.layers.push_back({.content = std::move(tiles)});
        const bool json = round % 4 >= 2;
        saved(level, json ? "cells.tmj" : "cells.tmx");
        const Level again = load_level(folder / (json ? "cells.tmj" : "cells.tmx"));
        EXPECT_EQ(std::get<TileLayer>(again.layers[0].content).encoding,
                  json && encoding == CellEncoding::elements ? CellEncoding::csv : encoding);
    }
}

TEST_F(Saving, AnyTextComesBack) {
    Level level = load(kept_map);
    for (const std::string text :
         {" a ", " \n", "\r\n\t", "]]><!-- &amp; \\ / \" '", "日本 😀\x7f"}) {
        level.properties[0].text = level.layers[0].name = text;
        things_in(level)[3].shape = Shape::text;
        things_in(level)[3].text.words = text;
        saved(level, "text.tmx");
        saved(level, "text.tmj");
    }
}

TEST_F(Saving, AnEmbeddedImageStaysInXmlAndIsRefusedByJson) {
    const Level level = load(xml_map(fmt::format(
        R"(<imagelayer><image format="png"><data encoding="base64">{}</data></image></imagelayer>)",
        base64_of(read_file(folder / "prop.png")))));
    saved(level);
    EXPECT_THAT(test::error_of([&] { save_level(level, folder / "map.tmj"); }),
                HasSubstr("save the level as .tmx"));
}

TEST_F(Saving, AMapNeverReplacesWhatItLinksTo) {
    const Level level = load(kept_map);
    EXPECT_THAT(test::error_of([&] { save_level(level, folder / "props.tsx"); }),
                HasSubstr("props.tsx: the level links to this file"));
    EXPECT_THAT(test::error_of([&] { save_level(level, folder / "map.svg"); }),
                HasSubstr("cannot be saved as SVG"));
}

TEST_F(Saving, ADifferenceIsNamed) {
    const Level level = load(kept_map);
    Level other = level;
    things_in(other)[1].properties[0].text = "4";
    EXPECT_EQ(first_difference(level, other), "layers[1].objects[1].properties[0].text");
    std::get<TileLayer>(other.layers[0].content).cells.set({-40, 3}, {1});
    EXPECT_EQ(first_difference(level, other), "layers[0].cells[-40, 3]");
    other.tilesets[0].tiles[1].animation.pop_back();
    EXPECT_EQ(first_difference(level, other), "tilesets[0].tiles[1].animation");
}

}  // namespace sw
