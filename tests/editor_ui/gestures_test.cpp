#include <set>

#include "editor/layers.hpp"
#include "editor/objects.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/workbench.hpp"

namespace sw::editor_ui {
namespace {

TEST_F(Workbench, WhatIsDraggedOrZoomedIntoStaysUnderThePointer) {
    const Viewport& view = desk().draft->view;
    drag({200, 20}, {240, 50});
    EXPECT_LT(length(view.to_world(mouse) - Vec2{200, 20}), 1);
    const double zoom = view.zoom;
    tool->handle({.kind = Event::Kind::wheel, .value = 2});
    settle();
    EXPECT_GT(view.zoom, zoom);
    EXPECT_LT(length(view.to_world(mouse) - Vec2{200, 20}), 1);
    EXPECT_FALSE(document().modified());
}

TEST_F(Workbench, AStrokeLeavesNoGapsAndIsOneStep) {
    press(Key::b);
    click(cell(0, 9), 3);
    drag(cell(2, 2), cell(6, 2));
    for (int x = 1; x < 8; ++x) EXPECT_EQ(has_tile(x, 2), x >= 2 && x <= 6) << x;
    EXPECT_EQ(document().steps_done(), 1U);
    press(Key::z, Key::left_ctrl);
    EXPECT_FALSE(has_tile(4, 2));
    press(Key::y, Key::left_ctrl);
    EXPECT_TRUE(has_tile(4, 2));
}

TEST_F(Workbench, ARectangleFollowsThePointerBackAndEscapeTakesItAway) {
    press(Key::u);
    click(cell(0, 9), 3);
    move_to(cell(1, 1));
    button(true);
    move_to(cell(6, 6));
    move_to(cell(3, 2));
    settle();
    EXPECT_TRUE(has_tile(3, 2));
    EXPECT_FALSE(has_tile(4, 2));
    press(Key::escape);
    button(false);
    settle();
    EXPECT_FALSE(has_tile(3, 2));
    EXPECT_FALSE(document().modified());
}

TEST_F(Workbench, ALockedLayerSaysSoAndStaysAsItIs) {
    paint(1, 1);
    press(Key::l, Key::left_ctrl);
    click(cell(2, 1));
    EXPECT_FALSE(has_tile(2, 1));
    EXPECT_NE(desk().message.find("locked"), std::string::npos) << desk().message;
}

TEST_F(Workbench, AnObjectIsMovedOnTheGridAndScaledByAHandle) {
    press(Key::v);
    drag({140, 60}, {175, 62});
    EXPECT_EQ(crate_box(), (Box{{160, 48}, {192, 80}}));
    drag({192, 80}, {223, 97});
    EXPECT_EQ(crate_box(), (Box{{160, 48}, {224, 96}}));
    EXPECT_EQ(document().steps_done(), 2U);
}

TEST_F(Workbench, AHeldKeyMakesADragAnywhereRotate) {
    click({140, 60});
    hold(Key::r, true);
    drag({200, 64}, {144, 120});
    hold(Key::r, false);
    EXPECT_DOUBLE_EQ(document().object(crate).rotation, 90);
}

TEST_F(Workbench, ABoxSelectsAndTheSelectionIsPastedAtThePointer) {
    press(Key::v);
    drag({4, 20}, {200, 140});
    EXPECT_EQ(desk().draft->selection, (std::vector{player, crate}));
    click({140, 60});
    press(Key::c, Key::left_ctrl);
    move_to({257, 31});
    press(Key::v, Key::left_ctrl);
    ASSERT_EQ(desk().draft->selection.size(), 1U);
    EXPECT_EQ(editor::bounds_of(document(), desk().draft->selection), (Box{{240, 16}, {272, 48}}));
}

TEST_F(Workbench, APolygonIsDrawnAndGainsAndLosesPoints) {
    press(Key::digit_4);
    for (const Vec2 corner : {Vec2{208, 32}, Vec2{272, 32}, Vec2{272, 96}, Vec2{208, 32}})
        click(corner);
    ASSERT_EQ(desk().draft->selection.size(), 1U);
    const auto corners = [&] {
        return editor::outline_of(document(), desk().draft->selection[0])[0];
    };
    press(Key::n);
    drag({240, 32}, {240, 16});
    EXPECT_EQ(corners(), (std::vector<Vec2>{{208, 32}, {240, 16}, {272, 32}, {272, 96}}));
    click({272, 32});
    press(Key::del);
    EXPECT_EQ(corners(), (std::vector<Vec2>{{208, 32}, {240, 16}, {272, 96}}));
}

TEST_F(Workbench, APrefabIsFoundByTypingAndItsLettersAreNoShortcuts) {
    press(Key::p, Key::left_shift);
    hold(Key::i, true);
    type("spri");
    hold(Key::i, false);
    press(Key::enter);
    click(cell(15, 8));
    ASSERT_EQ(desk().draft->selection.size(), 1U);
    EXPECT_EQ(document().object(desk().draft->selection[0]).class_name, "spring");
    EXPECT_EQ(editor::bounds_of(document(), desk().draft->selection),
              (Box{{240, 128}, {256, 144}}));
}

TEST_F(Workbench, RandomPropsVaryInTileSizeAndFacing) {
    desk().draft->to_place = editor::tile_object(desk().level(), {1});
    desk().draft->variants = {{1}, {2}};
    press(Key::p);
    press(Key::d);
    std::set<std::uint32_t> looks;
    std::set<double> widths;
    for (int x = 0; x < 20; ++x) {
        click(cell(x, 1));
        const Object& placed = document().object(desk().draft->selection.at(0));
        looks.insert(placed.cell.bits);
        widths.insert(placed.size.x);
    }
    EXPECT_EQ(looks.size(), 4U);
    EXPECT_GT(widths.size(), 2U);
}

TEST_F(Workbench, ARowStandsSideBySideOnTheGroundAndIsOneStep) {
    press(Key::p, Key::left_shift);
    type("spring");
    press(Key::enter);
    hold(Key::left_shift, true);
    drag({100.5, 133}, {170, 133});
    EXPECT_EQ(desk().draft->selection.size(), 5U);
    EXPECT_EQ(editor::bounds_of(document(), desk().draft->selection), (Box{{92, 128}, {172, 144}}));
    EXPECT_EQ(document().steps_done(), 1U);
}

TEST_F(Workbench, OnlyAMovingPlatformShowsWhereItGoes) {
    const Properties far{{"travel", PropertyType::string, "64, -32"}};
    EXPECT_EQ(travel_of(desk(), {.class_name = "moving_platform", .properties = far}),
              (Vec2{64, -32}));
    EXPECT_EQ(travel_of(desk(), {.class_name = "spring", .properties = far}), Vec2{});
}

TEST_F(Workbench, AnEntityStandsOnGroundThatIsOffTheGrid) {
    editor::change_layer(document(), 1, "Shift", [](Layer& layer) { layer.look.offset.y = -5; });
    press(Key::v);
    drag({24, 132}, {88, 130});
    EXPECT_EQ(editor::bounds_of(document(), std::array{player}), (Box{{82, 115}, {94, 139}}));
}

TEST_F(Workbench, ANameTypedLetterByLetterIsOneStep) {
    press(Key::r, Key::left_ctrl);
    type("wa");
    type("lls");
    press(Key::enter);
    EXPECT_EQ(document().layer(desk().draft->layer).name, "walls");
    EXPECT_EQ(document().steps_done(), 1U);
}

TEST_F(Workbench, GroundIsPaintedWithOneButtonAndErasedWithTheOther) {
    press(Key::digit_4, Key::left_alt);
    drag({100, 30}, {200, 30});
    click({150, 30}, 3);
    const auto& layer = std::get<ImageLayer>(document().layer(desk().draft->layer).content);
    const Image& pixels = document().find_painting(layer.image)->pixels;
    EXPECT_EQ(pixels.at(110, 30).a, 255);
    EXPECT_EQ(pixels.at(150, 30).a, 0);
}

}  // namespace
}  // namespace sw::editor_ui
