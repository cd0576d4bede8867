#include "level/maps.hpp"

namespace sw {
namespace {

class Templates : public MapFolder {
protected:
    Templates() {
        folder.write("props.tsx", R"(<tileset name="props"><tile id="4" type="crate">
            <properties><property name="hp" value="1"/><property name="wood" value="oak"/></properties>
            <image source="prop.png"/></tile></tileset>)");
        folder.write("kinds/crate.tx", R"(<template><tileset firstgid="1" source="../props.tsx"/>
            <object name="box" gid="2147483653" width="20" height="48" rotation="45">
             <properties><property name="hp" value="2"/><property name="loot" value="gem"/>
              <property name="sound" type="file" value="crack.ogg"/></properties>
            </object></template>)");
    }

    const std::string instance = object_layer(R"(<object template="kinds/crate.tx"/>)");
};

}  // namespace

using Objects = MapFolder;

TEST_F(Objects, EveryShapeReadsTheSameInXmlAndJson) {
    const std::string xml = xml_map(object_layer(R"(
        <object id="1" name="a" type="door" x="1.5" y="-2" width="3" height="4" rotation="30"
                opacity="0.5" visible="0"/>
        <object class="pit"><ellipse/></object><object><capsule/></object><object><point/></object>
        <object><polygon points="0,0 1e1,0  5,-2.5"/></object><object><polyline points=""/></object>
        <object><text pixelsize="9" wrap="1" bold="1" kerning="0" halign="justify" valign="bottom"
                      color="#ff0000">a &lt; b</text></object>)"));
    const std::string json = json_map(R"("layers": [{"type": "objectgroup", "objects": [
        {"id": 1, "name": "a", "type": "door", "x": 1.5, "y": -2, "width": 3, "height": 4,
         "rotation": 30, "opacity": 0.5, "visible": false, "ellipse": false},
        {"class": "pit", "ellipse": true}, {"capsule": true}, {"point": true},
        {"polygon": [{"x": 0, "y": 0}, {"x": 10, "y": 0}, {"x": 5, "y": -2.5}]}, {"polyline": []},
        {"text": {"text": "a < b", "pixelsize": 9, "wrap": true, "bold": true, "kerning": false,
                  "halign": "justify", "valign": "bottom", "color": "#ff0000"}}]}])");
    for (const std::string& text : {xml, json}) {
        const Level level = load(text);
        EXPECT_THAT(messages(level.warnings), IsEmpty());
        const std::vector<Object>& objects = objects_of(level);
        ASSERT_EQ(objects.size(), 7U);
        for (std::size_t i = 0; i < 7; ++i) EXPECT_EQ(objects[i].shape, static_cast<Shape>(i));
        const Object& door = objects[0];
        EXPECT_EQ(fmt::format("{} {} {} {} {} {}", door.id, door.name, door.class_name,
                              door.rotation, door.opacity, door.visible),
                  "1 a door 30 0.5 false");
        EXPECT_EQ(door.position, (Vec2{1.5, -2}));
        EXPECT_EQ(door.size, (Vec2{3, 4}));
        EXPECT_EQ(objects[1].class_name, "pit");
        EXPECT_THAT(objects[4].points, ElementsAre(Vec2{}, Vec2{10, 0}, Vec2{5, -2.5}));
        const ObjectText& words = objects[6].text;
        EXPECT_EQ(words.words, "a < b");
        EXPECT_EQ(words.pixel_size, 9);
        EXPECT_TRUE(words.wrap && words.bold && !words.kerning && !words.italic);
        EXPECT_EQ(words.horizontal, ObjectText::Horizontal::justify);
        EXPECT_EQ(words.vertical, ObjectText::Vertical::bottom);
        EXPECT_EQ(words.color, Color::rgb(0xff0000));
    }
}

TEST_F(Objects, ABadPointIsRefused) {
    EXPECT_THAT(refusal(xml_map(object_layer(R"(<object><polygon points="0,0 5"/></object>)"))),
                HasSubstr(R"(map:2: the polygon has "5" among its points)"));
}

TEST_F(Templates, ATileObjectTakesItsTilesSizeClassAndProperties) {
    const Level level = load(xml_map(R"(<tileset firstgid="10" source="props.tsx"/>)" +
                                     object_layer(R"(<object gid="14"/>)")));
    const Object& object = objects_of(level)[0];
    EXPECT_EQ(object.shape, Shape::tile);
    EXPECT_EQ(object.size, (Vec2{10, 24}));
    EXPECT_EQ(object.class_name, "crate");
    EXPECT_FALSE(object.own.class_name || object.own.size);
    EXPECT_TRUE(property_of(object.properties, "hp").inherited);
}

TEST_F(Templates, AnInstanceOverridesItsTemplateWhichOverridesItsTile) {
    const Level level = load(xml_map(R"(<tileset firstgid="10" source="props.tsx"/>)" +
                                     object_layer(R"(<object template="kinds/crate.tx" rotation="0">
        <properties><property name="loot" value="key"/></properties></object>)")));
    const Object& object = objects_of(level)[0];
    EXPECT_EQ(level.tilesets.size(), 1U);
    EXPECT_EQ(object.cell.bits, Cell::flip_horizontal | 14);
    EXPECT_EQ(object.name, "box");
    EXPECT_EQ(object.size, (Vec2{20, 48}));
    EXPECT_EQ(object.rotation, 0);
    EXPECT_TRUE(object.own.rotation && !object.own.name && !object.own.cell);
    EXPECT_EQ(property_of(object.properties, "loot").text, "key");
    EXPECT_FALSE(property_of(object.properties, "loot").inherited);
    EXPECT_EQ(property_of(object.properties, "hp").text, "2");
    EXPECT_EQ(property_of(object.properties, "wood").text, "oak");
    EXPECT_EQ(property_of(object.properties, "sound").file, folder / "kinds/crack.ogg");
    EXPECT_EQ(level.templates.at(object.template_index.value_or(9)).source, "kinds/crate.tx");
}

TEST_F(Templates, ATemplateBringsItsTilesetOnce) {
    folder.write("other.tj",
                 R"({"object": {"gid": 7}, "tileset": {"firstgid": 3, "source": "props.tsx"}})");
    const Level level =
        load(xml_map(sheet_xml + instance + object_layer(R"(<object template="other.tj"/>)")));
    ASSERT_EQ(level.tilesets.size(), 2U);
    EXPECT_TRUE(level.tilesets[1].from_template);
    EXPECT_EQ(objects_of(level, 0)[0].cell.gid(), 13U);
    EXPECT_EQ(objects_of(level, 1)[0].cell.gid(), 13U);
}

TEST_F(Templates, TheMapsOwnGidsDoNotReachATemplatesTileset) {
    EXPECT_THAT(refusal(xml_map(sheet_xml + instance + csv_layer("13,0,0,0,0,0"))),
                HasSubstr(R"(has tile 13, but tileset "sheet" has no picture for id 12)"));
}

TEST_F(Templates, ATileThatTheMapsNumbersNoLongerReachIsStillFound) {
    const Level level = load(
        xml_map(R"(<tileset firstgid="1" source="props.tsx"/><tileset firstgid="3" name="next"/>)" +
                instance));
    const TileId tile = find_tile(level, objects_of(level)[0].cell.gid());
    EXPECT_EQ(tile.tileset->name, "props");
    EXPECT_EQ(tile.id, 4U);
}

TEST_F(Templates, ABrokenOneIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<template><object template="crate.tx"/></template>)", "cannot itself be made from one"},
        {"<template/>", "has no object"},
        {R"(<template><object gid="3"/></template>)", "links to no tileset with tile 3"},
        {"<tileset/>", "not a Tiled template"},
    };
    for (const auto& [text, message] : cases) {
        folder.write("kinds/crate.tx", text);
        EXPECT_THAT(
            refusal(xml_map(instance)),
            AllOf(HasSubstr("map:2: template"), HasSubstr("crate.tx:1:"), HasSubstr(message)));
    }
}

}  // namespace sw
