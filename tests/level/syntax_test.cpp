#include "level/maps.hpp"

namespace sw {
namespace {

/// Extras on one line: a partial one has a `~`, and children are in brackets.
std::string sketch(const Extras& extras) {
    std::vector<std::string> parts;
    for (const Extra& extra : extras) {
        std::string& part = parts.emplace_back((extra.partial ? "~" : "") + extra.name);
        if (!extra.text.empty()) part += "=" + extra.text;
        if (!extra.children.empty()) part += "(" + sketch(extra.children) + ")";
    }
    return fmt::to_string(fmt::join(parts, " "));
}

}  // namespace

using Syntax = MapFolder;

TEST_F(Syntax, ReadsTheMapsOwnSettings) {
    const Level level = load(R"(<map orientation="hexagonal" width="4" height="5" tilewidth="14"
        tileheight="12" hexsidelength="6" staggeraxis="x" staggerindex="even" renderorder="left-up"
        backgroundcolor="#80102030" parallaxoriginx="2.5" class="cave" nextlayerid="9">
        <objectgroup id="3"><object id="41"/></objectgroup></map>)");
    EXPECT_EQ(level.grid.orientation, Orientation::hexagonal);
    EXPECT_EQ(level.grid.size, (Point{4, 5}));
    EXPECT_EQ(level.grid.tile_size, (Point{14, 12}));
    EXPECT_EQ(level.grid.hex_side, 6);
    EXPECT_TRUE(level.grid.stagger_x && level.grid.stagger_even);
    EXPECT_EQ(level.grid.render_order, RenderOrder::left_up);
    EXPECT_EQ(level.background, Color::rgb(0x102030, 0x80));
    EXPECT_EQ(level.parallax_origin, (Vec2{2.5, 0}));
    EXPECT_EQ(level.class_name, "cave");
    EXPECT_EQ(level.next_layer_id, 9);
    EXPECT_EQ(level.next_object_id, 42);
    EXPECT_EQ(level.format, LevelFormat::tiled_xml);
    EXPECT_EQ(load(json_map(R"("layers": [])")).format, LevelFormat::tiled_json);
}

TEST_F(Syntax, TextComesInAnyUsualEncoding) {
    const std::string latin1 = xml_map("<group name=\"for\xeat\"/>");
    std::string utf16 = "\xff\xfe";
    for (const char letter : latin1) (utf16 += letter) += '\0';
    for (const std::string& text :
         {"\xef\xbb\xbf<?xml version=\"1.0\"?>\r\n<!DOCTYPE map SYSTEM \"map.dtd\">\r\n" +
              xml_map(R"(<group name="forêt"/>)"),
          R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + latin1, utf16,
          "\xef\xbb\xbf" + json_map(R"("layers": [{"type": "group", "name": "for\u00eat"}])")}) {
        EXPECT_EQ(load(text).layers.at(0).name, "forêt");
    }
}

TEST_F(Syntax, JsonEscapesAreUndone) {
    EXPECT_EQ(load(json_map(R"("class": "a\/b\\\"\n\u68ee\ud83d\ude00\ud83d!")")).class_name,
              "a/b\\\"\n森😀\xef\xbf\xbd!");
}

TEST_F(Syntax, ThingsKnowTheirLines) {
    const Level xml = load(xml_map(sheet_xml + csv_layer("\n1,2,3,\n4,5,6\n") + "\n" +
                                   csv_layer("\n1,2,3,4,5,6") + object_layer("\n<object/>")));
    EXPECT_EQ(xml.layers[1].line, 6);
    EXPECT_EQ(objects_of(xml, 2)[0].line, 8);
    const Level json = load(json_map(R"("layers": [{"type": "tilelayer", "data": [0, 0, 0,
        0, 0, 0]}, {"type": "objectgroup", "objects": [
        {"id": 1}]}])"));
    EXPECT_EQ(objects_of(json, 1)[0].line, 4);
}

TEST_F(Syntax, BrokenFilesGetAPlaceAndACause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {" \n", "map:1: the file is empty"},
        {"hello", "map:1: this is not a file of Tiled's"},
        {"<html/>", R"(holds a "html", not a Tiled map)"},
        {R"({"type": "tileset"})", R"(holds a "tileset", not a Tiled map)"},
        {"[]", "not a Tiled map"},
        {xml_map(csv_layer("\n0,0,0,\n0,0,0") + "\n<group></layer>"),
         "map:5: the XML is malformed"},
        {"<map>\n<layer>", "map:2: the XML is cut off"},
        {"{\n\"a\": 1,\n}", "map:3: the JSON is malformed: expected a name in quotes"},
        {"{\"a\": tru}", R"(expected a value, but found "tru}")"},
        {"{\"a\": \"\\u12\"}", "four hexadecimal digits"},
        {"{} x", "expected the end of the file"},
        {"{\"data\": [1,\n2", "map:2: the JSON is cut off"},
        {xml_map("", R"(orientation="round")"), R"(unknown orientation "round")"},
        {xml_map("", R"(width="2000000000")"), R"(width="2000000000" is out of range)"},
        {xml_map("", R"(tilewidth="wide")"), "needs a whole number as its tilewidth"},
        {xml_map("", R"(orientation="oblique" skewx="16" skewy="16")"), "flatten the map"},
        {xml_map("<tileset/>"), "map:2: the tileset has no firstgid"},
        {"{\"a\":" + std::string(300, '['), "nested deeper than the limit of 256"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(refusal(text), HasSubstr(message));
}

TEST_F(Syntax, EveryCutOffFileIsRefused) {
    for (
        const std::string& whole :
        {xml_map(csv_layer("0,0,0,0,0,0")),
         json_map(
             R"("a": ["\u00e9\n", {}], "layers": [{"type": "tilelayer", "data": [0,0,0,0,0,0]}])")}) {
        for (std::size_t size = 0; size < whole.size(); ++size) {
            ASSERT_THAT(refusal(whole.substr(0, size)), HasSubstr("map:")) << size;
        }
    }
}

TEST_F(Syntax, GroupsNestUpToTheLimit) {
    const auto nested = [](int depth) {
        std::string text;
        for (int i = 0; i < depth; ++i) text = fmt::format("<group>{}</group>", text);
        return xml_map(text);
    };
    EXPECT_EQ(refusal(nested(255)), "no error");
    EXPECT_THAT(refusal(nested(256)), HasSubstr("nested deeper"));
}

TEST_F(Syntax, WhatIsNotUsedIsKeptWhereItStood) {
    const Level level = load(xml_map(
        R"(<editorsettings><export format="lua"/></editorsettings>
           <tileset firstgid="1" columns="4" tilewidth="16" tileheight="16">
            <image source="sheet.png" width="64"/><tile id="1" terrain="0,0,,"/>
            <wangsets><wangset name="w">text</wangset></wangsets></tileset>
           <layer mine="1" mode="overlay"><data encoding="csv" odd="2">0,0,0,0,0,0</data></layer>)",
        R"(tiledversion="1.12")"));
    EXPECT_EQ(sketch(level.extras), "tiledversion=1.12 editorsettings(export(format=lua))");
    EXPECT_EQ(sketch(level.tilesets[0].extras), "columns=4 wangsets(wangset=text(name=w))");
    EXPECT_EQ(level.tilesets[0].extras[1].position, 6);
    EXPECT_EQ(sketch(level.tilesets[0].image.extras), "width=64");
    EXPECT_EQ(sketch(level.tilesets[0].find(1)->extras), "terrain=0,0,,");
    EXPECT_EQ(sketch(level.layers[0].extras), "mine=1 mode=overlay ~data(odd=2)");

    EXPECT_EQ(
        sketch(load(json_map(R"("mine": {"a": [1, true]}, "layers": [{"type": "new"}])")).extras),
        "mine(a(=1 =true)) ~layers((type=new))");
}

}  // namespace sw
