#include "scrollwork/level/level.hpp"

#include "scrollwork/level/outline.hpp"

#include "level/maps.hpp"

namespace sw {

using LevelData = MapFolder;

TEST_F(LevelData, GroupsPassDownTheirLookAndProperties) {
    const Level level = load(xml_map(R"(
        <group opacity="0.5" offsetx="3" parallaxx="0.5" tintcolor="#ff0000" visible="0" mode="add">
         <properties><property name="wind" value="4"/></properties>
         <group offsetx="4"><imagelayer opacity="0.5" parallaxx="0.5" tintcolor="#80ff00"/></group>
        </group>)"));
    const std::vector<FlatLayer> flat = flatten(level);
    ASSERT_EQ(flat.size(), 1U);
    const LayerLook& look = flat[0].look;
    EXPECT_FALSE(look.visible);
    EXPECT_EQ(look.opacity, 0.25);
    EXPECT_EQ(look.offset, (Vec2{7, 0}));
    EXPECT_EQ(look.parallax, (Vec2{0.25, 1}));
    EXPECT_EQ(look.tint, Color::rgb(0x800000));
    EXPECT_EQ(look.blend, BlendMode::add);
    EXPECT_EQ(flat[0].groups.size(), 2U);
    EXPECT_EQ(flat[0].property("wind")->number(), 4);
}

TEST_F(LevelData, BoundsGrowByLayerOffsetsRoundedUp) {
    const Level level = load(xml_map(R"(<objectgroup offsetx="2.25" offsety="-1.5" visible="0"/>
                                        <group offsetx="100"/>)"));
    EXPECT_EQ(level_bounds(level), (Box{{0, -2}, {51, 32}}));
}

TEST_F(LevelData, InfiniteBoundsAreThePaintedBlocksOfSixteen) {
    const std::string layer = csv_layer(R"(<chunk x="-1" y="17" width="2" height="1">1,0</chunk>
                                           <chunk x="90" y="90" width="1" height="1">0</chunk>)");
    EXPECT_EQ(level_bounds(load(xml_map(sheet_xml + layer, R"(infinite="1")"))),
              (Box{{-256, 256}, {0, 512}}));
    EXPECT_EQ(level_bounds(load(xml_map("", R"(infinite="1")"))), (Box{{}, {16, 16}}));
}

TEST_F(LevelData, RolesComeFromNamesClassesPropertiesAndGroups) {
    const Level level = load(xml_map(R"(
        <objectgroup name="Collision" visible="0"/>
        <objectgroup name="a" class="TRIANGLES"/>
        <objectgroup name="collision"><properties>
         <property name="collision" type="bool" value="false"/><property name="Ladder" value="true"/>
        </properties></objectgroup>
        <group name="collision"><objectgroup name="one_way"/>
         <group><properties><property name="collision" value="false"/></properties>
          <objectgroup name="collisions"/></group></group>
        <objectgroup name="Walls"/>)"));
    const std::vector<RoleName> more{{Role::terrain, "walls"}};
    std::vector<std::string> found;
    for (const FlatLayer& layer : flatten(level)) {
        std::string& words = found.emplace_back();
        for (const Role role : all_roles) {
            if (has_role(layer, role, more)) (words += to_string(role)) += ' ';
        }
    }
    EXPECT_THAT(found, ElementsAre("collision ", "walkable ", "ladder ", "collision one_way ", "",
                                   "terrain "));
}

TEST(Outline, ABoxTurnsAboutItsCornerAndMovesWithItsLayer) {
    const Object box{.position = {10, 20}, .size = {4, 2}, .rotation = 90};
    EXPECT_THAT(
        object_paths(Level{}, box, {100, 0}),
        ElementsAre(ElementsAre(Vec2{110, 20}, Vec2{110, 24}, Vec2{108, 24}, Vec2{108, 20})));
    EXPECT_EQ(shape_path(box)[2], (Vec2{8, 24}));
    EXPECT_TRUE(is_closed(box));
}

TEST(Outline, ShapesLieFlatOnAnIsometricGrid) {
    const Level level{.grid = {Orientation::isometric, {2, 2}, {32, 16}}};
    EXPECT_THAT(object_paths(level, Object{.size = {16, 16}}, {})[0],
                ElementsAre(Vec2{32, 0}, Vec2{48, 8}, Vec2{32, 16}, Vec2{16, 8}));
}

TEST(Outline, CurvesStayWithinATenthOfAPixel) {
    for (const Shape shape : {Shape::ellipse, Shape::capsule}) {
        const double straight = shape == Shape::capsule ? 300 : 0;
        const auto path = shape_path({.shape = shape, .size = {1000 + straight, 1000}});
        const auto from_spine = [&](Vec2 p) {
            return length(p - Vec2{std::clamp(p.x, 500.0, 500 + straight), 500});
        };
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Vec2 next = path[(i + 1) % path.size()];
            ASSERT_NE(path[i], next);
            ASSERT_NEAR(from_spine(path[i]), 500, 1e-6);
            ASSERT_NEAR(from_spine(lerp(path[i], next, 0.5)), 500, 0.1);
        }
    }
}

TEST(Outline, PointsTextsAndBoxesWithNoSizeAreOnePoint) {
    for (const Shape shape : {Shape::point, Shape::text, Shape::rectangle, Shape::ellipse}) {
        const Object object{.shape = shape, .position = {3, 4}};
        EXPECT_THAT(object_paths(Level{}, object, {}), ElementsAre(ElementsAre(Vec2{3, 4})));
        EXPECT_FALSE(is_closed(object));
    }
    EXPECT_THAT(object_paths(Level{}, Object{.shape = Shape::polygon}, {}), IsEmpty());
}

TEST_F(LevelData, ATileObjectsOutlineFollowsItsAnchorAndScaledOffset) {
    const Level level = load(xml_map(
        R"(<tileset firstgid="1" tilewidth="16" tileheight="16" objectalignment="center">
            <tileoffset x="1" y="-2"/><image source="sheet.png"/></tileset>)" +
        object_layer(R"(<object gid="1" x="100" y="100" width="32" height="16"/>)")));
    EXPECT_THAT(object_paths(level, objects_of(level)[0], {})[0],
                ElementsAre(Vec2{86, 90}, Vec2{118, 90}, Vec2{118, 106}, Vec2{86, 106}));
}

}  // namespace sw
