#include <SDL.h>
#include <gmock/gmock.h>

#include "app/menus/ready_menus.hpp"
#include "app/save_file.hpp"
#include "app/small_game.hpp"
#include "support/allocations.hpp"

namespace sw {
namespace {

/// The small game on a larger screen, played through its devices.
struct Menus : testing::Test, test::SmallGame {
    Menus() { write_toml(""); }
    void write_toml(std::string_view more) {
        scratch.write("game.toml", fmt::format("name = 'small'\nlevels = ['two.tmx', 'two.tmx']\n"
                                               "[display]\nsize = [320, 180]\n{}\n",
                                               more));
    }
    void start(RunSettings run = {}) {
        session.reset();
        run.no_draw = !run.headless;
        run.frames = 1'000'000;
        run.saves = scratch / "saves";
        session.emplace(game, run);
    }
    Director& director() { return session->director(); }
    Playthrough& run() { return dynamic_cast<Playthrough&>(director()); }
    std::string top() {
        for (const auto& [name, scene] : game.hooks().scenes) {
            if (!run().over() && &scene == run().scenes().back()) return name;
        }
        return "none";
    }
    void wait(int ticks) { test::run_frames(*session, ticks); }
    void key(Key which, double value) {
        director().devices().handle({Event::Kind::key, which, 0, value});
    }
    void tap(std::initializer_list<Key> keys) {
        for (const Key which : keys) {
            key(which, 1);
            key(which, 0);
            wait(3);
        }
    }
    /// The widget of the top menu that has a text.
    std::pair<Ui*, Widget> find(std::string_view text) {
        const std::array order{"pause", "options", "controls", "won", "lost", "title", "levels"};
        const auto place = std::find(order.begin(), order.end(), top()) - order.begin();
        Ui* ui = director().ready_menus().uis().last(order.size())[place];
        for (Widget widget{1}; widget.index < 200; ++widget.index) {
            if (ui->text(widget) == text) return {ui, widget};
        }
        return {ui, {}};
    }
    bool shows(std::string_view text) { return static_cast<bool>(find(text).second); }
    void click(std::string_view text, double across = 0.5) {
        const auto [ui, widget] = find(text);
        ASSERT_TRUE(widget) << text << " is not in " << top();
        const Box box = ui->box(widget);
        const Vec2 at{box.min.x + across * box.size().x, box.center().y};
        director().devices().set_screen({}, {320, 180});
        for (const double value : {1, 0}) {
            director().devices().handle({Event::Kind::pointer_button, {}, 1, value, at});
        }
        wait(Fade{}.ticks + 3);
    }
    /// Waits, and then walks to the end.
    void win_after(int ticks) {
        wait(ticks);
        key(Key::right, 1);
        while (director().stage()->outcome() == Outcome::playing) wait(1);
        key(Key::right, 0);
    }
    const LevelRecord& record(int level) { return director().board<Records>().levels[level - 1]; }

    std::optional<Session> session;
};

}  // namespace

TEST_F(Menus, WinsUnlockLevelsAndKeepTheBestScoreAndTime) {
    std::int64_t score = 70;
    game.menus({.result = [&](const Stage&) { return Result{score, "Home!", {"Well walked"}}; }});
    start();
    click("Levels");
    click("Level 2");
    EXPECT_TRUE(top() == "levels" && shows("Locked"));
    click("Level 1");
    win_after(30);
    const std::int64_t slow = director().stage()->tick();
    EXPECT_TRUE(shows("Home!") && shows("Well walked") && shows("70"));
    EXPECT_EQ(record(1).best_ticks, slow);

    score = 50;
    wait(30);
    click("Play again");
    win_after(0);
    EXPECT_TRUE(shows("Best 70") && shows("New best!"));

    start();  // With no `finish`, as after a crash.
    EXPECT_EQ(record(1).best_score, 70);
    EXPECT_EQ(record(1).best_ticks, slow - 30);
    EXPECT_FALSE(record(2).won);
    click("Play");
    EXPECT_EQ(director().level_number(), 2);
}

TEST_F(Menus, ALossKeepsNoRecord) {
    game.menus({.result = [](const Stage&) { return Result{.score = 9}; }});
    start({.level = 1});
    key(Key::left, 1);
    wait(60);
    EXPECT_EQ(top(), "lost");
    EXPECT_EQ(record(1).best_score, 0);
    tap({Key::enter});
    wait(20);
    EXPECT_EQ(top(), "level") << "the held key must not have moved the focus";
}

TEST_F(Menus, TappingThatGoesOnAsAResultOpensDoesNotSkipIt) {
    game.menus();
    start({.level = 1});
    win_after(0);
    for (int i = 0; i < 8; ++i) tap({Key::space});
    wait(30);
    ASSERT_EQ(top(), "won");
    tap({Key::space});
    wait(Fade{}.ticks);
    EXPECT_EQ(director().level_number(), 2);
}

TEST_F(Menus, ALevelGoesOnForItsDelayUnlessPauseCutsThatShort) {
    game.menus({.won_delay_seconds = 0.5});
    start({.level = 1});
    win_after(0);
    const std::int64_t ticks = director().stage()->tick();
    EXPECT_TRUE(record(1).won);
    wait(29);
    EXPECT_EQ(top(), "level");
    wait(9);
    EXPECT_EQ(top(), "won");
    EXPECT_EQ(director().stage()->tick(), ticks + 30);
    EXPECT_EQ(record(1).best_ticks, ticks);

    wait(30);
    click("Next level");
    win_after(0);
    tap({Key::escape});
    EXPECT_TRUE(top() == "won" && !shows("Next level"));
}

TEST_F(Menus, APointersRunReplaysWithOrWithoutDrawingInAnotherTheme) {
    game.menus();
    start({.record = scratch / "run"});
    for (const char* button : {"Options", "Music", "Full screen", "Back", "Levels", "Level 1"}) {
        click(button, 0.6);
    }
    tap({Key::escape});
    click("Restart");
    key(Key::right, 1);
    wait(5);
    session->finish();
    const std::uint64_t hash = run().hash();
    const std::string preferences = read_file(scratch / "saves/preferences.save");

    save_png(Image({90, 30}, test::red), scratch / "logo.png");
    write_toml("[theme]\nlogo = 'logo.png'\nbutton = 'tile.png'");
    for (const bool draws : {false, true}) {
        start({.headless = draws, .replay = scratch / "run"});
        while (session->frame(0.25)) {
        }
        session->finish();
        EXPECT_EQ(run().hash(), hash);
    }
    EXPECT_EQ(read_file(scratch / "saves/preferences.save"), preferences);
    write_toml("[theme]\ntext_size = 9");
    EXPECT_THAT(test::error_of([&] { start({.replay = scratch / "run"}); }),
                testing::HasSubstr("settings or actions have changed"));
}

TEST_F(Menus, VolumesReachTheNextRun) {
    start();
    tap({Key::escape, Key::down, Key::down, Key::enter, Key::left, Key::down, Key::down, Key::left,
         Key::left, Key::escape});
    EXPECT_EQ(top(), "pause");
    start();
    EXPECT_EQ(director().volumes(), (Volumes{0.95, 1, 0.9}));

    (void)write_save(scratch / "saves/preferences.save",
                     "preferences.master_volume = loud\npreferences.music_volume = -7\n"
                     "preferences.effects_volume = 0.5");
    start();
    EXPECT_EQ(director().volumes(), (Volumes{1, 0, 0.5}));
}

TEST_F(Menus, AControlIsReboundAndReset) {
    start();
    tap({Key::escape});
    click("Options");
    click("Controls...");
    click("Right");
    tap({Key::enter});
    EXPECT_TRUE(shows("Enter")) << "the key that is bound must not choose again";
    click("Left");
    tap({Key::escape});
    EXPECT_TRUE(top() == "controls" && shows("Left, A"));
    click("Left");
    wait(7 * ticks_per_second);
    EXPECT_FALSE(director().devices().is_binding());

    tap({Key::escape, Key::escape, Key::escape, Key::enter});
    EXPECT_EQ(test::feet_of(*session).x, 22);
    tap({Key::escape});
    click("Options");
    click("Controls...");
    click("Reset all");
    EXPECT_TRUE(shows("Right, D"));
}

TEST_F(Menus, AGamepadAloneWorksThem) {
    game.menus();
    start();
    const auto press = [&](std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons) {
            for (const double value : {1, 0}) {
                director().devices().handle(
                    {.kind = Event::Kind::pad_button, .value = value, .pad_button = button});
                wait(1);
            }
        }
    };
    press({PadButton::dpad_down, PadButton::a});
    EXPECT_EQ(top(), "levels");
    press({PadButton::b, PadButton::a});
    wait(20);
    press({PadButton::start});
    EXPECT_EQ(top(), "pause");
    press({PadButton::b});
    EXPECT_EQ(top(), "level");
}

TEST_F(Menus, AGameThatSuspendsContinuesWhereItWasLeft) {
    game.menus({.suspends = true});
    start();
    EXPECT_FALSE(shows("Continue"));
    click("Play");
    tap({Key::right, Key::right, Key::escape});
    click("Save and quit");
    start();
    click("Continue");
    EXPECT_EQ(test::feet_of(*session).x, 24);
    win_after(0);
    EXPECT_FALSE(director().can_resume());
}

TEST_F(Menus, AGameThatSuspendsKeepsItsLevelWhenTheWindowCloses) {
    game.menus({.suspends = true});
    start({.headless = true});
    click("Play");
    tap({Key::right, Key::right});
    SDL_Event close{};
    close.type = SDL_QUIT;
    ASSERT_EQ(SDL_PushEvent(&close), 1);
    EXPECT_FALSE(session->frame());
    start();
    click("Continue");
    ASSERT_EQ(top(), "level");
    EXPECT_EQ(test::feet_of(*session).x, 24);
}

TEST_F(Menus, AReplayDoesNotDependOnTheVolumesOfItsRun) {
    (void)write_save(scratch / "saves/preferences.save", "preferences.music_volume = 0.5");
    start({.record = scratch / "run"});
    tap({Key::escape});
    click("Options");
    key(Key::escape, 1);  // In the tick of a click that changes the volume here, but not there.
    click("Music", 0.99);
    EXPECT_EQ(director().volumes().music, 1);
    session->finish();
    start({.replay = scratch / "run"});
    EXPECT_NO_THROW(session->run());
}

TEST_F(Menus, AQuickTapOnBackEndsTheWaitForAKey) {
    start();
    tap({Key::escape});
    click("Options");
    click("Controls...");
    click("Right");
    const auto [ui, back] = find("Back");
    for (const auto kind : {Event::Kind::touch_down, Event::Kind::touch_up}) {
        director().devices().handle({.kind = kind, .position = ui->box(back).center()});
    }
    wait(2);
    EXPECT_EQ(top(), "options");
    EXPECT_FALSE(director().devices().is_binding());
}

TEST_F(Menus, VolumesThatCouldNotBeWrittenAreTriedAgainAtTheEnd) {
    start();
    scratch.write("saves", "in the way of the folder");
    testing::internal::CaptureStderr();
    tap({Key::escape, Key::down, Key::down, Key::enter, Key::left, Key::escape});
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("preferences.save"));
    std::filesystem::remove(scratch / "saves");
    session->finish();
    start();
    EXPECT_EQ(director().volumes().master, 0.95);
}

TEST_F(Menus, PausingAndTheOptionsAllocateNothing) {
    start();
    wait(2);
    EXPECT_EQ(test::allocations_in([&] {
                  tap({Key::escape, Key::down, Key::down, Key::enter, Key::left, Key::down});
              }),
              0U);
    EXPECT_EQ(top(), "options");
}

TEST_F(Menus, EveryMenuFitsEveryScreen) {
    game.menus({.subtitle = "A",
                .result =
                    [](const Stage&) {
                        return Result{1, "", {"a", "b", "c", "d"}};
                    },
                .suspends = true});
    for (const Point size : {Point{320, 180}, {320, 240}, {360, 640}, {640, 360}, {1920, 1080}}) {
        scratch.write("game.toml",
                      fmt::format("levels = ['one.tmx', 'two.tmx', 'one.tmx', 'two.tmx']\n"
                                  "actions = ['a', 'b', 'c']\ndisplay.size = [{}, {}]",
                                  size.x, size.y));
        start({.level = 1});
        director().suspend();
        key(Key::left, 1);
        wait(20);
        for (const char* name :
             {"pause", "options", "controls", "won", "lost", "levels", "title"}) {
            director().push(name);
            wait(1);
            const Box box = find("").first->box({1});
            EXPECT_EQ(merged(box, Box{{}, to_vec(size)}).size(), to_vec(size)) << name << size.y;
        }
    }
}

TEST_F(Menus, TheLevelSelectShowsTitlesAndPreviewsAndOutlivesABrokenLevel) {
    scratch.write("game.toml",
                  "levels = ['one.tmx', 'named.tmx', 'lost.tmx']\ndisplay.size = [640, 360]");
    save_png(Image({50, 50}, test::red), scratch / "card.png");
    scratch.write("named.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8"
        tileheight="8"><properties><property name="title" value="The Attic"/>
        <property name="preview" type="file" value="card.png"/></properties></map>)");
    game.menus({.locks = false});
    start({.headless = true});
    director().go_to("levels", cut);
    wait(1);
    EXPECT_TRUE(shows("Level 1") && shows("The Attic") && shows("Level 3"));
    const Image shown = session->screenshot();
    for (const Color color : {test::red, test::green}) {
        EXPECT_GT(std::count(shown.pixels().begin(), shown.pixels().end(), color), 500) << color;
    }
}

TEST_F(Menus, MenusCueTheGamesSoundsIfItHasThem) {
    scratch.write("sounds/menu_move.ogg", "");
    start();
    tap({Key::escape});
    Ui& pause = *find("Resume").first;
    for (const auto& [action, count] : {std::pair{Action::down, 1U}, {Action::pause, 0U}}) {
        InputRecord input;
        input.players[0].set(action, 1);
        pause.tick(input);
        run().sounds().count = 0;
        director().ready_menus().end_tick();
        EXPECT_EQ(run().sounds().count, count);
    }
    EXPECT_EQ(run().sounds().sounds[0].file.view(), "sounds/menu_move.ogg");
}

TEST_F(Menus, AClickOnTheHudsMapIsAPointOfTheLevelWithNoRenderer) {
    const Widget map = game.hud().map({.anchor = Anchor::bottom_right, .size = {128, 16}});
    start();
    EXPECT_EQ(world_on_map(game.hud(), map, *director().stage(), {288, 172}), (Vec2{384, 32}));
    EXPECT_FALSE(world_on_map(game.hud(), map, *director().stage(), {100, 172}));
}

TEST_F(Menus, MistakesInAThemeAreNamed) {
    for (const auto& [text, said] :
         {std::pair{"pannel = 'a'",
                    R"(6: there is no setting "theme.pannel" (did you mean "panel")"},
          {"font = 'lost.ttf'", R"(6: theme.font names "lost.ttf", which is not a file)"},
          {"bar = {corner = 2}", "6: theme.bar needs image"},
          {"text_size = 0", "6: theme.text_size must be a number from 1 to 512"},
          {"colors.text = 'white'", "6: theme.colors.text must be a colour"}}) {
        write_toml(std::string("[theme]\n") + text);
        EXPECT_THAT(test::error_of([&] { start(); }), testing::HasSubstr(said));
    }
}

}  // namespace sw
