#include "level/maps.hpp"

namespace sw {
namespace {

class Project : public MapFolder {
protected:
    Project() {
        folder.write("game.tiled-project", R"({"propertyTypes": [
            {"type": "enum", "name": "Mood", "storageType": "string", "values": ["calm", "cross"]},
            {"type": "class", "name": "Loot", "members": [
             {"name": "coins", "type": "int", "value": 5}, {"name": "gems", "type": "float", "value": 0},
             {"name": "glow", "type": "color", "value": ""}]},
            {"type": "class", "name": "Loop", "members": [
             {"name": "again", "type": "class", "propertyType": "Loop", "value": {}}]},
            {"type": "class", "name": "orc", "useAs": ["object", "tile"], "members": [
             {"name": "hp", "type": "int", "value": 3},
             {"name": "mood", "type": "string", "propertyType": "Mood"},
             {"name": "loot", "type": "class", "propertyType": "Loot", "value": {"coins": 7}}]}]})");
    }
};

}  // namespace

using PropertyValues = MapFolder;

TEST_F(PropertyValues, TypesReadTheSameInXmlAndJson) {
    const std::string xml = xml_map(R"(<properties>
        <property name="s" value="old"/><property name="s">two
lines</property>
        <property name="i" type="int" value="-3"/><property name="f" type="float" value="0.5"/>
        <property name="b" type="bool" value="true"/><property name="c" type="color" value="#80ff0000"/>
        <property name="p" type="file" value="a/b.txt"/><property name="o" type="object" value="4"/>
        <property name="m" type="class" propertytype="Pair">
         <properties><property name="x" type="int" value="1"/></properties></property>
        <property name="l" type="list"><item type="list"><item type="int" value="8"/></item></property>
        </properties>)");
    const std::string json = json_map(R"("properties": [{"name": "s", "value": "two\nlines"},
        {"name": "i", "type": "int", "value": -3}, {"name": "f", "type": "float", "value": 0.5},
        {"name": "b", "type": "bool", "value": true}, {"name": "c", "type": "color", "value": "#80ff0000"},
        {"name": "p", "type": "file", "value": "a\/b.txt"}, {"name": "o", "type": "object", "value": 4},
        {"name": "m", "type": "class", "propertytype": "Pair", "value": {"x": 1}},
        {"name": "l", "type": "list", "value": [{"type": "list", "value": [{"type": "int", "value": 8}]}]}])");
    for (const std::string& text : {xml, json}) {
        const Properties all = load(text).properties;
        ASSERT_EQ(all.size(), 9U);
        for (std::size_t i = 0; i < 9; ++i) EXPECT_EQ(all[i].type, static_cast<PropertyType>(i));
        EXPECT_EQ(all[0].text, "two\nlines");
        EXPECT_EQ(all[1].number(), -3);
        EXPECT_EQ(all[2].number(), 0.5);
        EXPECT_EQ(all[3].boolean(), true);
        EXPECT_EQ(all[4].color(), Color::rgb(0xff0000, 0x80));
        EXPECT_EQ(all[5].file, folder / "a/b.txt");
        EXPECT_EQ(all[7].custom_type, "Pair");
        EXPECT_EQ(property_of(all[7].members, "x").type, PropertyType::integer);
        EXPECT_EQ(all[8].members.at(0).members.at(0).number(), 8);
    }
}

TEST_F(PropertyValues, OldJsonListsThemByName) {
    const Properties all = load(json_map(R"("properties": {"speed": "2.5", "tint": "#ff00ff00"},
                                            "propertytypes": {"tint": "color"})"))
                               .properties;
    EXPECT_EQ(property_of(all, "speed").number(), 2.5);
    EXPECT_EQ(property_of(all, "tint").type, PropertyType::color);
}

TEST(PropertyValue, IsEmptyIfItCannotBeReadThatWay) {
    const Property word{.text = "maybe"};
    EXPECT_FALSE(word.number() || word.boolean() || word.color());
    EXPECT_EQ((Property{.text = "False"}.boolean()), false);
    EXPECT_EQ((Property{.text = "1"}.boolean()), true);
    EXPECT_FALSE((Property{.type = PropertyType::integer, .text = "123"}.color()));
}

TEST_F(Project, AClassGivesItsDefaultsToMapsInFoldersBelow) {
    const Level level = load_level(
        folder.write("levels/one/map", xml_map(object_layer(R"(<object type="orc"><properties>
            <property name="hp" type="int" value="9"/></properties></object>)"),
                                               R"(class="orc")")));
    const Properties& all = objects_of(level)[0].properties;
    EXPECT_EQ(property_of(all, "hp").number(), 9);
    EXPECT_EQ(property_of(all, "mood").text, "calm");
    EXPECT_TRUE(property_of(all, "mood").inherited);
    EXPECT_EQ(property_of(property_of(all, "loot").members, "coins").number(), 7);
    EXPECT_EQ(property_of(property_of(all, "loot").members, "gems").number(), 0);
    EXPECT_THAT(level.properties, IsEmpty()) << "the class is not for maps";
}

TEST_F(Project, AClassValueInJsonGetsItsMembersTypes) {
    const Level level = load(json_map(R"("properties": [{"name": "prize", "type": "class",
        "propertytype": "Loot", "value": {"gems": 2, "glow": "#ffffffff"}}])"));
    const Properties& members = level.properties.at(0).members;
    EXPECT_EQ(property_of(members, "gems").type, PropertyType::number);
    EXPECT_EQ(property_of(members, "glow").type, PropertyType::color);
    EXPECT_EQ(property_of(members, "coins").number(), 5);
}

TEST_F(Project, AClassThatHoldsItselfEnds) {
    const Level level = load(xml_map("", R"(class="Loop")"));
    EXPECT_THAT(level.properties.at(0).members.at(0).members, IsEmpty());
}

TEST(Properties, MissingOnesGiveTheDefault) {
    const Properties given{{.name = "depth", .text = "2.5"}, {.name = "title", .text = "Cave"}};
    EXPECT_EQ(property_text(given, "title"), "Cave");
    EXPECT_EQ(property_text(given, "hint"), "");
    EXPECT_EQ(property_number(given, "depth", 7), 2.5);
    EXPECT_EQ(property_number(given, "title", 7), 7);
    EXPECT_EQ(property_number(given, "height"), 0);
}

TEST_F(Project, OldObjectTypesCount) {
    folder.write("game.tiled-project", R"({"objectTypesFile": "types.xml"})");
    folder.write("types.xml", R"(<objecttypes><objecttype name="orc">
        <property name="hp" type="int" default="4"/></objecttype></objecttypes>)");
    const Level level = load(xml_map(object_layer(R"(<object type="orc"/>)")));
    EXPECT_EQ(property_of(objects_of(level)[0].properties, "hp").number(), 4);
    EXPECT_THAT(level_files(level),
                testing::IsSupersetOf({folder / "game.tiled-project", folder / "types.xml"}));
}

TEST_F(Project, ABrokenOneIsAWarning) {
    folder.write("game.tiled-project", "{");
    EXPECT_THAT(warnings(xml_map("", R"(class="orc")")),
                ElementsAre(HasSubstr("game.tiled-project:1: the JSON is cut off")));
}

}  // namespace sw
