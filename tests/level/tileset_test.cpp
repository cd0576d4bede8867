#include "scrollwork/core/files.hpp"

#include "level/maps.hpp"

namespace sw {

using Tilesets = MapFolder;

TEST_F(Tilesets, ASheetIsCutByItsRealSize) {
    const Level level =
        load(xml_map(R"(<tileset firstgid="5" tilewidth="10" tileheight="12" margin="3"
        spacing="2" columns="99" tilerendersize="grid" fillmode="preserve-aspect-fit"
        objectalignment="topright"><image source="sheet.png" width="7" height="7"/></tileset>)"));
    const Tileset& tileset = level.tilesets[0];
    EXPECT_EQ(tileset.sheet_size(), (Point{5, 2}));
    EXPECT_EQ(tileset.picture(6).area, (Rect{15, 17, 10, 12}));
    EXPECT_EQ(tileset.picture(10).image, nullptr);
    EXPECT_TRUE(tileset.drawn_at_grid_size && tileset.keeps_aspect);
    EXPECT_EQ(tileset.object_anchor, (Vec2{1, 0}));
    EXPECT_EQ(find_tile(level, 4).tileset, nullptr);
    EXPECT_EQ(find_tile(level, 11).id, 6U);
}

TEST_F(Tilesets, ACollectionHasGapsAndPartsOfImages) {
    const Tileset tileset = load(xml_map(R"(<tileset firstgid="1" tilewidth="0" tileheight="0">
        <tile id="9" x="60" y="2" width="8" height="4"><image source="sheet.png"/></tile>
        <tile id="2"><image source="prop.png"/></tile></tileset>)"))
                                .tilesets[0];
    EXPECT_EQ(tileset.picture(9).area, (Rect{60, 2, 4, 4}));
    EXPECT_EQ(tileset.picture(2).area, (Rect{0, 0, 10, 24}));
    EXPECT_EQ(tileset.picture(3).image, nullptr);
    EXPECT_EQ(tileset.find(2)->order, 1);
}

TEST_F(Tilesets, TilesReadTheSameInXmlAndInOldAndNewJson) {
    folder.write("xml", R"(<tileset tilewidth="16" tileheight="16"><image source="sheet.png"/>
        <tile id="3" class="lava" probability="0.5">
         <properties><property name="heat" type="float" value="9"/></properties>
         <objectgroup><object x="1" width="2" height="3"/></objectgroup>
         <animation><frame tileid="4" duration="80"/></animation></tile></tileset>)");
    const std::string start = R"({"tilewidth": 16, "tileheight": 16, "image": "sheet.png", )";
    const std::string tile = R"("type": "lava", "probability": 0.5,
        "objectgroup": {"objects": [{"x": 1, "width": 2, "height": 3}]},
        "animation": [{"tileid": 4, "duration": 80}])";
    folder.write("new",
                 start + R"("tiles": [{"id": 3, )" + tile +
                     R"(, "properties": [{"name": "heat", "type": "float", "value": 9}]}]})");
    folder.write("old", start + R"("tiles": {"3": {)" + tile + R"(}},
        "tileproperties": {"3": {"heat": 9}}, "tilepropertytypes": {"3": {"heat": "float"}}})");
    for (const char* name : {"xml", "new", "old"}) {
        const Level level =
            load(xml_map(fmt::format(R"(<tileset firstgid="1" source="{}"/>)", name)));
        EXPECT_THAT(messages(level.warnings), IsEmpty());
        EXPECT_EQ(level.tilesets[0].source, name);
        EXPECT_EQ(level.tilesets[0].file, folder / name);
        const Tile& read = level.tilesets[0].tiles.at(3);
        EXPECT_EQ(read.class_name, "lava");
        EXPECT_EQ(read.probability, 0.5);
        EXPECT_EQ(property_of(read.properties, "heat").type, PropertyType::number);
        EXPECT_EQ(read.shapes.at(0).size, (Vec2{2, 3}));
        EXPECT_EQ(read.animation.at(0).tile_id, 4U);
        EXPECT_EQ(read.animation.at(0).duration_ms, 80);
    }
}

TEST_F(Tilesets, OldConventionsOfTilesAreFollowed) {
    const Tile tile = load(xml_map(R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
        <image source="sheet.png"/><tile id="0"><properties>
         <property name="animation-frame0" value="2"/><property name="animation-delay0" value="7"/>
        </properties><objectgroup><properties><property name="solid" value="yes"/></properties>
        </objectgroup></tile></tileset>)"))
                          .tilesets[0]
                          .tiles.at(0);
    EXPECT_EQ(tile.animation.at(0).tile_id, 2U);
    EXPECT_EQ(tile.animation.at(0).duration_ms, 70);
    EXPECT_FALSE(property_of(tile.properties, "solid").inherited);
}

TEST_F(Tilesets, LinksLeadFromTheFileThatHoldsThem) {
    folder.write(
        "my sets/forêt.tsx",
        R"(<tileset tilewidth="16" tileheight="16"><image source="..\sheet.png"/></tileset>)");
    for (const std::string& link : {std::string(R"(my sets\forêt.tsx)"),
                                    "file://" + to_utf8(folder / "my%20sets/for%C3%AAt.tsx")}) {
        const Level level =
            load(xml_map(fmt::format(R"(<tileset firstgid="1" source="{}"/>)", link)));
        EXPECT_EQ(level.tilesets[0].image.file, folder / "sheet.png");
    }
}

TEST_F(Tilesets, AnImageMayBeEmbeddedAndHaveAColourKey) {
    const Level level = load(xml_map(fmt::format(
        R"(<imagelayer x="4" y="5" repeaty="1"><image format="png" trans="ff00ff">
            <data encoding="base64">{}</data></image></imagelayer>)",
        base64_of(read_file(folder / "sheet.png")))));
    const auto& layer = std::get<ImageLayer>(level.layers[0].content);
    EXPECT_EQ(layer.image.size, (Point{64, 32}));
    EXPECT_EQ(load_image(layer.image).at(3, 3).a, 0);
    EXPECT_TRUE(layer.repeat_y && !layer.repeat_x);
    EXPECT_EQ(level.layers[0].look.offset, (Vec2{4, 5}));
}

TEST_F(Tilesets, TheyAreSortedAndTheLaterOfTwoWithOneNumberWins) {
    const Level level =
        load(xml_map(R"(<tileset firstgid="9" name="c"/><tileset firstgid="1" name="a"/>
                                        <tileset firstgid="1" name="b"/>)"));
    EXPECT_EQ(find_tile(level, 8).tileset->name, "b");
    EXPECT_EQ(find_tile(level, 9).tileset->name, "c");
    EXPECT_THAT(messages(level.warnings), ElementsAre(HasSubstr(R"(tileset "a" is never used)")));
}

}  // namespace sw
