// Playing, and all the ways in which work must not be lost.
#include "editor/map.hpp"
#include "editor/properties.hpp"
#include "editor_ui/filing.hpp"
#include "editor_ui/workbench.hpp"

namespace sw::editor_ui {
namespace {

TEST_F(Workbench, PlayHasTheUnsavedEditsAndCanStartAtTheCursor) {
    paint(12, 4);
    move_to(cell(12, 2));
    press(Key::f6);
    EXPECT_FALSE(tool->hides_game());
    Stage& stage = *session->director().stage();
    for (int tick = 0; tick < 60; ++tick) stage.step();
    EXPECT_LT(length(stage.world().get<Placement>(stage.player()).position - Vec2{200, 64}), 1);

    press(Key::f2);
    EXPECT_TRUE(tool->hides_game());
    press(Key::f2);
    EXPECT_EQ(session->director().stage()->tick(), 60) << "with no edit, the game goes on";
}

TEST_F(Workbench, TheEditsOutlastAVisitToAnotherLevel) {
    paint(12, 4);
    press(Key::f5);
    session->director().play(2, {}, cut);
    session->frame();
    press(Key::f2);
    EXPECT_TRUE(desk().dialogs.has("Save one.tmx before editing two.tmx?"));
    press(Key::escape);
    EXPECT_TRUE(has_tile(12, 4));
    press(Key::f5);
    for (const int level : {2, 1}) {
        session->director().play(level, {}, cut);
        session->frame();
    }
    EXPECT_FALSE(tile_in(session->director().stage()->level(), 12, 4).empty());
}

TEST_F(Workbench, AGameThatEndsItselfAsksAboutTheEdits) {
    paint(12, 4);
    press(Key::f5);
    session->director().quit();
    for (int frame = 0; frame < 2; ++frame) EXPECT_TRUE(session->frame());
    EXPECT_TRUE(desk().dialogs.has("Save one.tmx before quitting?"));
    press(Key::escape);
    settle();
    EXPECT_TRUE(tool->hides_game());
    press(Key::q, Key::left_ctrl);
    press(Key::enter);
    EXPECT_FALSE(session->frame());
    EXPECT_FALSE(tile_in(load_level(scratch / "one.tmx"), 12, 4).empty());
}

TEST_F(Workbench, EditsAreOfferedAgainUnlessTheyWereGivenUp) {
    paint(12, 4);
    start();
    press(Key::enter);
    EXPECT_TRUE(has_tile(12, 4));
    EXPECT_TRUE(document().modified());
    press(Key::q, Key::left_ctrl);
    press(Key::d);
    start();
    EXPECT_TRUE(desk().dialogs.empty());
    EXPECT_FALSE(has_tile(12, 4));
}

TEST_F(Workbench, AFileThatAnotherProgramChangedIsLoadedOrElseAskedAbout) {
    scratch.write("one.tmx", level_with_crate_at(64));
    for (int look = 0; look < 3; ++look) settle();
    EXPECT_EQ(crate_box().min.x, 64);

    paint(12, 4);
    const std::string theirs = level_with_crate_at(256);
    scratch.write("one.tmx", theirs);
    for (int look = 0; look < 3; ++look) settle();
    press(Key::s, Key::left_ctrl);
    EXPECT_EQ(read_file(scratch / "one.tmx"), theirs);
    press(Key::r);
    EXPECT_FALSE(tile_in(load_level(scratch / "one.tmx"), 12, 4).empty());
}

TEST_F(Workbench, AFailedSaveKeepsTheEditsAndTheEditorOpen) {
    paint(12, 4);
    std::filesystem::permissions(scratch / "one.tmx", std::filesystem::perms::owner_read);
    press(Key::q, Key::left_ctrl);
    press(Key::enter);
    EXPECT_TRUE(desk().dialogs.has("The level was not saved"));
    EXPECT_TRUE(session->frame());
    press(Key::a);
    type("copy");
    press(Key::enter);
    EXPECT_FALSE(tile_in(load_level(scratch / "copy.tmx"), 12, 4).empty());
    EXPECT_FALSE(session->frame());
}

TEST_F(Workbench, ACopyInAnotherFolderStaysTheLevelThatIsEdited) {
    std::filesystem::create_directory(scratch / "trials");
    paint(12, 4);
    press(Key::s, Key::left_ctrl, Key::left_shift);
    type("trials/copy");
    press(Key::enter);
    press(Key::f5);
    press(Key::f2);
    paint(13, 4);
    press(Key::s, Key::left_ctrl);
    EXPECT_FALSE(tile_in(load_level(scratch / "trials/copy.tmx"), 13, 4).empty());
    EXPECT_TRUE(tile_in(load_level(scratch / "one.tmx"), 13, 4).empty());
}

TEST_F(Workbench, ACopyDoesNotPaintOnTheGroundOfItsOriginal) {
    press(Key::digit_4, Key::left_alt);
    click({100, 30});
    press(Key::s, Key::left_ctrl);
    click({200, 30});
    press(Key::s, Key::left_ctrl, Key::left_shift);
    type("copy");
    press(Key::enter);
    EXPECT_FALSE(document().modified());
    const auto ground_of = [&](const char* name) {
        const Level level = load_level(scratch / name);
        for (const Layer& layer : level.layers) {
            if (const auto* ground = std::get_if<ImageLayer>(&layer.content)) {
                return load_image(ground->image);
            }
        }
        throw Error("it has no ground");
    };
    EXPECT_EQ(ground_of("one.tmx").at(100, 30).a, 255);
    EXPECT_EQ(ground_of("one.tmx").at(200, 30).a, 0);
    EXPECT_EQ(ground_of("copy.tmx").at(200, 30).a, 255);

    press(Key::z, Key::left_ctrl);  // It links to the original's again.
    press(Key::s, Key::left_ctrl);
    EXPECT_EQ(ground_of("one.tmx").at(200, 30).a, 0);
    EXPECT_EQ(ground_of("copy.tmx").at(200, 30).a, 255);
}

TEST_F(Workbench, SavedWorkThatAnotherProgramOverwritesCanBeKept) {
    paint(12, 4);
    press(Key::s, Key::left_ctrl);
    scratch.write("one.tmx", level_with_crate_at(64));
    for (int frame = 0; frame < 10 && desk().dialogs.empty(); ++frame) settle(1);
    ASSERT_FALSE(desk().dialogs.empty());
    press(Key::escape);
    EXPECT_FALSE(tile_in(document().level(), 12, 4).empty());
    EXPECT_TRUE(document().modified());
}

TEST_F(Workbench, ANewLevelHasAFileAtOnceSoThatItCanBeRecovered) {
    open_new_level(desk(), editor::new_level({scratch / "fresh.tmx"}));
    EXPECT_FALSE(load_level(scratch / "fresh.tmx").layers.empty());
}

TEST_F(Workbench, PaintedGroundIsRecoveredInALevelThatWasOpenedByARelativePath) {
    const std::filesystem::path file = proximate(scratch / "one.tmx");
    open_level(desk(), file);
    press(Key::digit_4, Key::left_alt);
    click({100, 30});
    desk().draft->file.autosave_now(document().work());
    session.reset();
    const editor::Document recovered(editor::LevelFile(file).recover());
    ASSERT_EQ(recovered.work().images.size(), 1U);
    EXPECT_EQ(recovered.work().images[0].pixels->at(100, 30).a, 255);
}

TEST_F(Workbench, ADrawingThatIsSavedAsAMapCanThenBeEdited) {
    scratch.write("land.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="320" height="160">
        <g id="hills"><rect width="80" height="8"/></g></svg>)");
    press(Key::o, Key::left_ctrl);
    type("land.svg");
    press(Key::enter);
    press(Key::s, Key::left_ctrl);
    press(Key::enter);
    press(Key::digit_2, Key::left_alt);
    press(Key::s, Key::left_ctrl);
    EXPECT_EQ(load_level(scratch / "land.tmx").layers.size(), 2U);
}

TEST_F(Workbench, ALevelThatCannotBePlayedSaysWhyAndStaysOpen) {
    editor::set_property(document(), {editor::Owner::Kind::object, player},
                         {"speed", PropertyType::string, "fast"});
    press(Key::f5);
    EXPECT_TRUE(desk().dialogs.has("The level cannot be played"));
    EXPECT_TRUE(tool->hides_game());
}

TEST_F(Workbench, ANewLevelTakesTheTilesetsAndLayersOfTheOpenOne) {
    press(Key::n, Key::left_ctrl);
    type("three");
    press(Key::enter);
    press(Key::s, Key::left_ctrl);
    const Level made = load_level(scratch / "three.tmx");
    ASSERT_EQ(made.tilesets.size(), 1U);
    ASSERT_EQ(made.layers.size(), 2U);
    EXPECT_TRUE(tile_in(made, 0, 9).empty());
    EXPECT_TRUE(std::get<ObjectLayer>(made.layers[1].content).objects.empty());
}

TEST_F(Workbench, ADrawingReloadsWhenItIsSavedAndTheEditsStay) {
    const auto draw = [&](const std::string& width) {
        scratch.write("land.svg",
                      R"(<svg xmlns="http://www.w3.org/2000/svg" width="320" height="160">
            <g id="hills"><rect height="8" width=")" +
                          width + R"("/></g></svg>)");
        for (int look = 0; look < 4; ++look) settle(2);
    };
    draw("8");
    editor::set_property(document(), {}, {"geometry", PropertyType::file, "land.svg"});
    paint(12, 4);
    for (int look = 0; look < 4; ++look) settle(2);
    draw("100");
    EXPECT_EQ(std::get<ObjectLayer>(desk().level().layers.back().content).objects.at(0).size.x,
              100);
    EXPECT_TRUE(has_tile(12, 4));
}

TEST_F(Workbench, LookingAtTheRunningGameChangesNothing) {
    press(Key::f5);
    press(Key::f4);
    press(Key::f7);
    const Stage& stage = *session->director().stage();
    const std::uint64_t before = stage.hash();
    session->frame();
    EXPECT_EQ(desk().inspected, stage.player());
    EXPECT_EQ(stage.hash(), before);
    press(Key::f8);
    for (int frame = 0; frame < 3; ++frame) session->frame();
    EXPECT_EQ(stage.tick(), 1);
}

}  // namespace
}  // namespace sw::editor_ui
