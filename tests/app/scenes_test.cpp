#include <gmock/gmock.h>

#include "app/save_file.hpp"
#include "app/small_game.hpp"

namespace sw {

using test::feet_of;
using test::run_frames;

TEST(Scenes, ATitleStartsALevelThatPausesAndGoesOn) {
    test::SmallGame small;
    small.game.scene("title", {.tick = [](Director& director, const InputRecord& input) {
                         if (input.pressed(Action::jump)) director.play(1, {}, {4});
                     }});
    Session session(small.game,
                    small.scripted("0 right 1\n5 jump 1\n20 pause 1\n21 pause 0\n40 pause 1\n"));
    run_frames(session, 9);
    EXPECT_EQ(session.director().stage(), nullptr);
    run_frames(session, 11);
    EXPECT_EQ(feet_of(session).x, 20 + 2 * 10);
    run_frames(session, 21);
    EXPECT_EQ(feet_of(session).x, 20 + 2 * 10);
    run_frames(session, 5);
    EXPECT_EQ(feet_of(session).x, 20 + 2 * 15);
}

TEST(Scenes, ADoorFadesToANamedSpotInAnotherLevel) {
    test::SmallGame small;
    RunSettings run = small.scripted("0 right 1\n95 right 0\n");
    run.no_draw = false;
    run.headless = true;
    Session session(small.game, run);
    const auto floor_green = [&] { return session.screenshot().at(4, 500).g; };
    EXPECT_EQ(floor_green(), 255);
    run_frames(session, 98);
    EXPECT_THAT(floor_green(), testing::AllOf(testing::Gt(80), testing::Lt(170)));
    EXPECT_EQ(session.director().level_number(), 1);
    run_frames(session, 30);
    EXPECT_EQ(floor_green(), 255);
    EXPECT_EQ(session.director().level_number(), 2);
    EXPECT_EQ(feet_of(session), (Vec2{300, 48}));
}

TEST(Scenes, LosingWaitsForAPressAndThenRestarts) {
    test::SmallGame small;
    Session session(small.game, small.scripted("0 left 1\n30 left 0\n50 jump 1\n"));
    run_frames(session, 50);
    EXPECT_EQ(session.director().stage()->outcome(), Outcome::lost);
    run_frames(session, 30);
    EXPECT_EQ(session.director().stage()->outcome(), Outcome::playing);
    EXPECT_EQ(feet_of(session).x, 20);
}

TEST(Scenes, MistakesAreNamed) {
    test::SmallGame small;
    Session session(small.game, {.no_draw = true});
    EXPECT_EQ(test::error_of([&] { session.director().push("pasue"); }),
              R"(there is no scene "pasue" (did you mean "pause"?))");
    EXPECT_THAT(
        test::error_of([&] { const Session other(small.game, {.no_draw = true, .level = 3}); }),
        testing::HasSubstr("game.toml: there is no level 3: the game has 2"));
    small.write_settings("[tuning]\npixles = 3");
    EXPECT_THAT(test::error_of([&] { const Session other(small.game, {.no_draw = true}); }),
                testing::ContainsRegex("game.toml:6: .*pixles.*pixels"));
}

TEST(Scenes, ADemoMustWin) {
    test::SmallGame small;
    for (const Action way : {Action::right, Action::left}) {
        small.game.demo([way](const Stage&, InputRecord& input) { input.players[0].set(way, 1); });
        Session session(small.game,
                        {.no_draw = true, .demo = true, .stats = small.scratch / "stats"});
        EXPECT_THAT(
            test::error_of([&] { session.run(); }),
            testing::StartsWith(way == Action::right ? "no error" : "the demo did not win"));
        EXPECT_THAT(read_file(small.scratch / "stats"),
                    testing::HasSubstr(way == Action::right ? "\"won\"" : "\"lost\""));
    }
}

TEST(Saves, PersistentFieldsAndASuspendedLevelReachTheNextRun) {
    test::SmallGame small;
    std::uint64_t hash = 0;
    {
        Session session(small.game, small.scripted("0 right 1\n"));
        run_frames(session, 25);
        EXPECT_FALSE(session.director().can_resume());
        session.director().suspend();
        hash = session.director().stage()->hash();
        session.finish();
    }
    Session session(small.game, small.scripted(""));
    EXPECT_EQ(session.director().board<test::Tally>().best, 25);
    EXPECT_EQ(session.director().board<test::Tally>().steps, 0);
    session.director().resume(cut);
    session.frame();
    EXPECT_EQ(feet_of(session).x, 70);
    EXPECT_EQ(session.director().stage()->hash(), hash);
}

TEST(Saves, SuspendingSavesProgressAndWhatARestartGoesBackTo) {
    test::SmallGame small;
    int steps_at_entry = 0;
    {
        Session session(small.game, small.scripted("0 right 1\n"));
        while (session.director().level_number() != 2) session.frame();
        steps_at_entry = session.director().board<test::Tally>().steps;
        run_frames(session, 10);
        session.director().suspend();  // The run then ends with no `finish`, as in a crash.
    }
    Session session(small.game, small.scripted(""));
    Director& director = session.director();
    director.resume(cut);
    session.frame();
    EXPECT_EQ(director.board<test::Tally>().best, steps_at_entry + 10);
    director.restart(cut);
    session.frame();
    EXPECT_EQ(director.board<test::Tally>().steps, steps_at_entry);

    small.write_room("two.tmx", R"(<object id="7" name="porch" x="9" y="48"/>)");
    Session later(small.game, small.scripted(""));
    later.director().resume(cut);
    EXPECT_THAT(test::error_of([&] { return later.frame(); }),
                testing::HasSubstr("two.tmx: the level has changed"));
    later.director().discard_suspended();
    EXPECT_FALSE(later.director().can_resume());
}

TEST(Saves, AValueThatNoLongerFitsCostsNoOther) {
    test::SmallGame small;
    (void)write_save(small.scratch / "data/progress.save", "tally.best = many\ntally.best = 4\n");
    Session session(small.game, small.scripted("0 right 1\n"));
    EXPECT_EQ(session.director().board<test::Tally>().best, 4);
    run_frames(session, 9);
    session.finish();
    EXPECT_EQ(load_save(small.scratch / "data/progress.save").bytes, "tally.best = 9\n");
    // The save, its backup, and the copy.
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(small.scratch / "data"), {}), 3);
}

TEST(Scenes, ALevelThatFailsToLoadLeavesTheBlackboardAlone) {
    test::SmallGame small;
    small.game.on_start([](Stage& stage) {
        stage.board<test::Tally>().steps = 0;
        if (stage.spot("porch")) throw Error("no entry");
    });
    Session session(small.game, small.scripted("0 right 1\n"));
    run_frames(session, 10);
    session.director().play(2, {}, cut);
    EXPECT_EQ(test::error_of([&] { return session.frame(); }), "no entry");
    EXPECT_EQ(session.director().board<test::Tally>().steps, 11);
}

TEST(Scenes, ALevelKeepsItsNumberAndNoHandleOfTheLast) {
    test::SmallGame small;
    small.scratch.write("game.toml",
                        "levels = ['one.tmx', 'two.tmx', 'one.tmx']\n[wake]\nnear = 'player'");
    Session session(small.game, small.scripted(""));
    Director& director = session.director();
    director.board<test::Tally>().friend_of_hero = director.stage()->player();
    director.play(3, {}, cut);
    session.frame();
    EXPECT_EQ(director.level_number(), 3);
    EXPECT_FALSE(director.board<test::Tally>().friend_of_hero);
    EXPECT_EQ(director.stage()->settings().wake_near, WakeNear::player);
}

TEST(Scenes, ADoorWithinALevelKeepsItsState) {
    test::SmallGame small;
    small.write_room("one.tmx", R"(<object id="2" type="door" x="40" y="0" width="16" height="64">
        <properties><property name="spot" value="far"/></properties></object>
        <object id="3" name="far" x="300" y="48"><point/></object>)");
    Session session(small.game, small.scripted("0 right 1\n12 right 0\n"));
    run_frames(session, 60);
    EXPECT_EQ(feet_of(session).x, 300);
    EXPECT_EQ(session.director().stage()->tick(), 60 - Fade{}.ticks);
}

TEST(Saves, AGameThatKeepsNothingWritesNothing) {
    test::SmallGame small;
    Session session(small.game, small.scripted(""));
    run_frames(session, 5);
    session.finish();
    EXPECT_FALSE(std::filesystem::exists(small.scratch / "data"));
}

}  // namespace sw
