#include <gmock/gmock.h>

#include "scrollwork/kit/collectibles.hpp"
#include "scrollwork/terrain/terrain.hpp"
#include "scrollwork/view/stage_view.hpp"

#include "editor/ground_brush.hpp"
#include "editor/layers.hpp"
#include "editor/live_mesh.hpp"
#include "editor/map.hpp"
#include "editor/objects.hpp"
#include "editor/overlays.hpp"
#include "editor/picture.hpp"
#include "editor/properties.hpp"
#include "editor/tiles.hpp"
#include "sample_level.hpp"
#include "support/difference.hpp"

namespace sw::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const TileStamp plain_stamp{{{{}, {test::plain_gid}}}};

TEST(Document, MakesOneNamedStepOfAGesture) {
    test::Sample sample;
    Document& document = sample.document;
    const std::array ids{ObjectId{test::door_id}};
    document.begin_step("Drag");
    for (int x = 1; x <= 5; ++x) {
        document.restart_step();
        move_objects(document, ids, {x * 0.1, 0});
        EXPECT_FALSE(document.undo());
    }
    document.end_step();
    paint_stroke(document, test::sky_layer, eraser(), {0, 9}, {1, 9});
    EXPECT_THAT(document.step_names(), ElementsAre("Drag", "Erase"));
    EXPECT_EQ(document.object(test::door_id).position, (Vec2{8.5, 8}));
}

TEST(Document, KeepsWhatCanBeRedoneThroughStepsThatChangeNothing) {
    test::Sample sample;
    Document& document = sample.document;
    paint_stroke(document, test::sky_layer, plain_stamp, {0, 0}, {3, 0});
    document.undo();
    paint_stroke(document, test::sky_layer, plain_stamp, {0, 9}, {3, 9});
    change_layer(document, test::sky_layer, "Rename", [](Layer& layer) { layer.name = "sky"; });
    change_object(document, test::key_id, [](Object& object) { object.class_name.clear(); });
    change_map(document, "Map", [](MapSettings&) {});
    resize_level(document, {0, 0, 12, 10});
    document.begin_step("Second thoughts");
    remove_layer(document, test::walls);
    document.cancel_step();
    EXPECT_EQ(document.redo_name(), "Paint");
    EXPECT_FALSE(document.modified());
}

TEST(Document, IsModifiedExactlyWhileItDiffersFromTheSave) {
    test::Sample sample;
    Document& document = sample.document;
    paint_stroke(document, test::sky_layer, plain_stamp, {0, 0}, {0, 0});
    EXPECT_TRUE(document.modified());
    (void)sample.saved();
    EXPECT_FALSE(document.modified());
    document.undo();
    EXPECT_TRUE(document.modified());
    document.redo();
    EXPECT_FALSE(document.modified());
    document.undo();
    paint_stroke(document, test::sky_layer, plain_stamp, {1, 1}, {1, 1});
    EXPECT_TRUE(document.modified());
}

TEST(Document, TakesBackAnEditThatFailsHalfWay) {
    test::Sample sample;
    const std::vector<ObjectId> ids{test::door_id, test::box_id};
    EXPECT_THAT(test::error_of([&] {
                    move_objects(sample.document, ids, {1e15 - 20, 0});
                }),
                HasSubstr("must stay within"));
    EXPECT_EQ(sample.document.object(test::door_id).position, (Vec2{8, 8}));
    EXPECT_THAT(sample.document.step_names(), IsEmpty());
}

TEST(Document, ReloadsItsGeometryAndKeepsEditsAndHistory) {
    test::Sample sample;
    Document& document = sample.document;
    const LayerId drawing = document.level().layers.back().id;
    const auto ledge_y = [&] {
        return document.object(document.order(drawing).begin()->second).position.y;
    };
    const LayerId added = add_layer(document, LayerKind::tiles, "top", in_front_of(document, 0));
    paint_stroke(document, added, plain_stamp, {1, 1}, {1, 1});
    change_layer(document, drawing, "Hide", [](Layer& layer) { layer.look.visible = false; });
    EXPECT_THAT(test::error_of([&] { remove_layer(document, drawing); }),
                HasSubstr("is part of shapes.svg; change it in a drawing program"));
    EXPECT_THAT(objects_at(document, {80, 42}, 1), IsEmpty());

    const std::array changed{sample.scratch / "shapes.svg"};
    sample.draw_ledge(20);
    document.reload(changed);
    EXPECT_EQ(ledge_y(), 20);
    EXPECT_FALSE(document.layer(drawing).look.visible);
    EXPECT_EQ(sample.cell(added, {1, 1}).gid(), test::plain_gid);

    sample.scratch.write("shapes.svg", "<svg><g");
    document.reload(changed);
    EXPECT_EQ(document.take_problems().size(), 1U);
    EXPECT_TRUE(document.undo() && document.undo());
    EXPECT_FALSE(document.modified());
    EXPECT_EQ(ledge_y(), 20);
}

TEST(Document, ShowsAnSvgLevelAndReloadsItButDoesNotEditIt) {
    test::SampleFiles files;
    const std::array file{files.scratch / "shapes.svg"};
    Document document(load_level(file[0]));
    EXPECT_THAT(test::error_of([&] { return add_layer(document, LayerKind::tiles, {}, {}); }),
                HasSubstr("edited in a drawing program"));
    files.draw_ledge(7);
    document.reload(file);
    EXPECT_EQ(first_difference(*document.snapshot(), load_level(file[0])), "");
}

TEST(Document, FollowsATilesetThatIsSavedAgain) {
    test::Sample sample;
    const std::array file{sample.scratch.write("tiles.tsx", R"(<tileset name="tiles" tilewidth="8"
 tileheight="8"><image source="tiles.png"/><tile id="17" type="gem"/></tileset>)")};
    sample.document.reload(file);
    EXPECT_EQ(sample.document.object(test::key_id).class_name, "gem");
    EXPECT_FALSE(sample.document.modified());
}

TEST(GroundBrush, PaintsGroundThatPlaysBeforeAndAfterItIsSaved) {
    test::Sample sample;
    Document& document = sample.document;
    paint_ground(document, test::ground_layer, {.radius = 3}, {10, 10}, {80, 30});
    paint_ground(document, test::ground_layer, {.radius = 5, .erases = true}, {40, 70}, {40, 70});
    const LayerId added = add_layer(document, LayerKind::ground, {}, {});
    paint_ground(document, added, {.radius = 2}, {90, 4}, {90, 4});
    set_role(document, test::sky_layer, Role::terrain, true);
    paint_ground(document, test::sky_layer, {.radius = 1, .tile = {test::plain_gid}}, {1, 41},
                 {20, 41});
    const auto check = [](const std::shared_ptr<const Level>& level) {
        const Stage stage(level, Rules());
        for (const Vec2 solid : {Vec2{45, 20}, {10, 70}, {90, 4}, {23, 47}}) {
            EXPECT_TRUE(stage.terrain().solid_at(solid)) << solid.x;
        }
        for (const Vec2 air : {Vec2{45, 26}, {40, 69}, {25, 47}}) {
            EXPECT_FALSE(stage.terrain().solid_at(air)) << air.x;
        }
    };
    check(document.snapshot());
    EXPECT_EQ(document.work().images.size(), 2U);
    check(std::make_shared<Level>(sample.saved()));
    EXPECT_THAT(document.work().images, IsEmpty());
}

TEST(GroundBrush, PaintsOnlyOneOfTwoDuplicatedLayers) {
    test::Sample sample;
    const LayerId copy = duplicate_layer(sample.document, test::ground_layer);
    paint_ground(sample.document, copy, {.radius = 2}, {9, 9}, {9, 9});
    const Level level = sample.saved();
    const auto top = [&](int layer) {
        return test::painted_area(
                   load_image(std::get<ImageLayer>(level.layers[layer].content).image))
            .y;
    };
    EXPECT_EQ(top(2), 60);
    EXPECT_EQ(top(3), 7);
}

TEST(GroundBrush, LeavesAnImageWithAColourKeyAsItIsAndPaintsACopy) {
    test::Sample sample;
    const Image before = load_image(sample.scratch / "ground.png");
    change_layer(sample.document, test::ground_layer, "Key", [](Layer& layer) {
        std::get<ImageLayer>(layer.content).image.color_key = Color::rgb(0x806040);
    });
    paint_ground(sample.document, test::ground_layer, {.radius = 2}, {9, 9}, {9, 9});
    const ImageLink link = std::get<ImageLayer>(sample.saved().layers[2].content).image;
    EXPECT_EQ(link.source, "map-terrain.png");
    EXPECT_EQ(test::painted_area(load_image(link)), (Rect{7, 7, 4, 4}));
    EXPECT_TRUE(load_image(sample.scratch / "ground.png") == before);
}

TEST(Document, IsRecoveredWithItsOrderAndItsPaintedGround) {
    test::Sample sample;
    Document& document = sample.document;
    const LayerId ground = add_layer(document, LayerKind::ground, {}, {});
    paint_ground(document, ground, {.radius = 2}, {9, 9}, {9, 9});
    remove_objects(document, std::array{ObjectId{test::door_id}});
    const AutosaveSettings settings{.folder = sample.scratch / "recovery"};
    LevelFile(document.level().file, settings).autosave_now(document.work());

    const Document recovered(LevelFile(document.level().file, settings).recover());
    EXPECT_TRUE(recovered.modified());
    EXPECT_EQ(first_difference(*recovered.snapshot(), *document.snapshot()), "");
    ASSERT_EQ(recovered.work().images.size(), 1U);
    EXPECT_TRUE(*recovered.work().images[0].pixels == *document.work().images[0].pixels);
}

TEST(LivePicture, KeepsItsViewThroughStrokesDragsAndChangesOfLook) {
    test::Screen screen;
    test::Sample sample;
    Document& document = sample.document;
    paint_ground(document, test::ground_layer, {}, {}, {});
    LivePicture picture(document, screen.renderer.pictures());
    const auto frame = [&] {
        return screen.frame({96, 80}, [&](Canvas& canvas) { picture.draw(canvas, {{48, 40}}, 0); });
    };
    const Image first = frame();
    paint_stroke(document, test::solid_layer, plain_stamp, {0, 0}, {5, 5});
    paint_ground(document, test::ground_layer, {}, {60, 30}, {70, 30});
    move_objects(document, std::array{ObjectId{test::key_id}}, {5, 5});
    remove_objects(document, std::array{ObjectId{test::crate_id}});
    change_layer(document, test::group_layer_id, "Fade", [](Layer& l) { l.look.opacity = 0.5; });
    EXPECT_FALSE(frame() == first);
    while (document.steps_done() > 1) document.undo();
    EXPECT_TRUE(frame() == first);
    EXPECT_EQ(picture.views_made(), 1);
}

TEST(LivePicture, ShowsThePrefabsLookAtTheFeetOfItsObjects) {
    test::Screen screen;
    test::SampleFiles files;
    Rules rules;
    rules.prefab("bat", Look{.image = "spare.png"}, Body{{10, 6}});
    Document document(new_level({files.scratch / "new.tmx"}));
    const ObjectId bat = place_object(
        document, 3, prefab_object(document.level(), *rules.find_prefab("bat")), {30, 40});
    EXPECT_EQ(document.object(bat).position, (Vec2{25, 34}));
    LivePicture picture(document, screen.renderer.pictures(), {&rules});
    const Image shown = screen.frame({96, 80}, [&](Canvas& canvas) {
        picture.draw(canvas, {{48, 40}}, 0, {.shapes = false});
    });
    EXPECT_EQ(test::painted_area(shown), (Rect{18, 32, 24, 8}));
}

TEST(LivePicture, ShowsCollectiblesAndMeshesAsTheGameDoes) {
    test::Screen screen;
    test::SampleFiles files;
    Rules rules;
    add_collectibles(rules);
    rules.prefab("coin", Collectible{.columns = 2});
    rules.prefab("gem", Collectible{}, Look{.image = "spare.png"});
    rules.prefab("worm", Look{.image = SW_SOURCE_DIR "/tests/animation/blender/front.glb"});
    Document document(new_level({files.scratch / "new.tmx"}));
    add_tileset(document, files.scratch / "tiles.tsx");
    const auto place = [&](std::string_view name, Vec2 feet, const Properties& properties) {
        const Object object = prefab_object(document.level(), *rules.find_prefab(name));
        const Owner owner{Owner::Kind::object, place_object(document, 3, object, feet)};
        for (const Property& property : properties) set_property(document, owner, property);
    };
    place("coin", {10, 10}, {{"rows", PropertyType::integer, "3"}});
    place("gem", {40, 60},
          {{"columns", PropertyType::integer, "4"},
           {"spacing.x", PropertyType::number, "30"},
           {"tint", PropertyType::color, "#ff00ff00"}});
    place("collectible", {90, 20}, {});
    place("worm", {80, 110}, {});

    const Viewpoint viewpoint{{80, 60}};
    LivePicture picture(document, screen.renderer.pictures(), {&rules});
    const Image edited = screen.frame(
        {160, 120}, [&](Canvas& canvas) { picture.draw(canvas, viewpoint, 0, {.shapes = false}); });
    const Stage stage(document.snapshot(), rules);
    StageView view(stage, rules, screen.renderer.pictures());
    EXPECT_TRUE(edited ==
                screen.frame({160, 120}, [&](Canvas& canvas) { view.draw(canvas, viewpoint, 1); }));
    EXPECT_GT(test::painted_area(edited).width, 120);
    EXPECT_THAT(picture.take_problems(), IsEmpty());
}

TEST(Overlays, FollowTheLevel) {
    test::Screen screen;
    test::SampleFiles files;
    Document document(
        new_level({files.scratch / "new.tmx", {.size = {12, 10}, .tile_size = {8, 8}}}));
    add_tileset(document, files.scratch / "tiles.tsx");
    Overlays overlays(document);
    const auto area_of = [&](const auto& draw) {
        return test::painted_area(screen.frame({160, 120}, draw));
    };
    const auto collision = [&](Canvas& canvas) { EXPECT_TRUE(overlays.draw_collision(canvas)); };
    const auto triggers = [&](Canvas& canvas) { overlays.draw_triggers(canvas); };
    EXPECT_TRUE(area_of(collision).empty());
    paint_block(document, 2, plain_stamp, {4, 4, 2, 1});
    EXPECT_EQ(area_of(collision), (Rect{22, 22, 36, 28}));  // With normals of 10 pixels.

    const ObjectId box =
        place_shape(document, 3, Shape::rectangle, std::array{Vec2{10, 10}, Vec2{90, 70}});
    EXPECT_TRUE(area_of(triggers).empty());
    set_property(document, {Owner::Kind::object, box}, {"trigger", PropertyType::boolean, "true"});
    EXPECT_EQ(area_of(triggers), (Rect{9, 9, 82, 62}));
    EXPECT_EQ(area_of([&](Canvas& canvas) { draw_grid(canvas, document.level(), {}); }),
              (Rect{0, 0, 97, 81}));

    LiveMesh mesh(document, {});
    mesh.wait();
    EXPECT_EQ(mesh.mesh().polygon_count(), 0);
    set_role(document, 3, Role::walkable, true);
    mesh.wait();
    EXPECT_TRUE(mesh.mesh().contains({20, 20}));
    paint_block(document, 2, plain_stamp, {2, 2, 1, 1});
    mesh.wait();
    EXPECT_FALSE(mesh.mesh().contains({20, 20}));
    EXPECT_FALSE(area_of([&](Canvas& canvas) { overlays.draw_mesh(canvas, false); }).empty());
}

}  // namespace
}  // namespace sw::editor
