#include "scrollwork/view/particles.hpp"

#include <gtest/gtest.h>

#include "scrollwork/app/particle_file.hpp"

#include "app/small_game.hpp"
#include "support/allocations.hpp"

namespace sw {
namespace {

/// The small game is shown 8 times enlarged.
Color world_pixel(Session& session, int x, int y) {
    return session.screenshot().at(8 * x + 4, 8 * y + 4);
}

struct GameParticles : testing::Test {
    void describe(std::string_view kinds) { small.scratch.write("particles.toml", kinds); }
    void burst_at_start(Burst burst) {
        small.game.on_start([burst](Stage& stage) { stage.cue(burst); });
    }
    Session play(std::string_view keys = "") {
        return Session(
            small.game,
            {.headless = true, .frames = 9999, .input = small.scratch.write("keys", keys)});
    }

    test::SmallGame small;
};

}  // namespace

TEST_F(GameParticles, AnObjectEmitsWithNoCodeAndASavedFileTakesOver) {
    small.write_room("one.tmx", R"(<object id="2" type="emitter" x="80" y="20"><point/><properties>
        <property name="particles" value="torch"/></properties></object>)");
    describe("[torch]\nrate = 60\nlife = 0.1\ncolor = '#ff0000'");
    Session session = play();
    test::run_frames(session, 5);
    EXPECT_EQ(world_pixel(session, 80, 20), test::red);

    describe("[torch]\nrate = 'lots'");
    testing::internal::CaptureStderr();
    test::run_frames(session, 30);
    EXPECT_NE(testing::internal::GetCapturedStderr().find("particles.toml:2: "), std::string::npos);
    EXPECT_EQ(world_pixel(session, 80, 20), test::red);

    describe("[torch]\nrate = 60\ncolor = '#0000ff'");
    test::run_frames(session, 30);
    EXPECT_EQ(world_pixel(session, 80, 20), test::blue);
}

TEST_F(GameParticles, TheyLieJustAboveTheirLayer) {
    describe("[low]\nlayer = 'FLOOR'\nsize = 30\ncolor = '#0000ff'");
    small.game.prefab("hero", Look{.cell = {1}});
    burst_at_start({"low", {20, 48}});
    Session session = play();
    session.frame();
    EXPECT_EQ(world_pixel(session, 20, 55), test::blue);   // Over the floor,
    EXPECT_EQ(world_pixel(session, 20, 40), test::green);  // but under the hero.
}

TEST_F(GameParticles, TheyWaitWhileTheLevelIsPausedAndGoAtARestart) {
    describe("[dot]\nlife = 0.5\ncolor = '#ff0000'");
    small.game.scene("pause", {.see_through = true});
    small.game.system([](Stage& stage) {
        if (stage.tick() == 2) stage.cue(Burst{"dot", {80, 20}});
    });
    Session session = play("4 pause 1");
    test::run_frames(session, 45);
    EXPECT_EQ(world_pixel(session, 80, 20), test::red);
    session.director().restart(cut);
    session.frame();
    EXPECT_NE(world_pixel(session, 80, 20), test::red);
}

TEST_F(GameParticles, ABurstOfTheTickBeforeARestartDoesNotOutliveIt) {
    describe("[dot]\ncolor = '#ff0000'");
    small.game.system([](Stage& stage) {
        if (stage.tick() == 3) stage.cue(Burst{"dot", {80, 20}});
    });
    Session session = play();
    test::run_frames(session, 2);
    session.director().restart(cut);
    test::run_frames(session, 2);
    EXPECT_NE(world_pixel(session, 80, 20), test::red);
}

TEST_F(GameParticles, AnEmitterTurnsWithItsEntityAndKeepsItsRate) {
    describe("[jet]\nrate = 20\nlife = 9\nspeed = 60\ndirection = 0\nspread = 0");
    Rules rules;
    rules.component<Emitter>();
    Stage stage(std::make_shared<Level>(), rules);
    const Entity ship = stage.world().spawn(Placement{{50, 50}}, Look{.mirrored = true},
                                            Emitter{.particles = "jet", .nozzle = {10, -20}});
    test::Screen screen;
    Particles particles(load_particles(small.scratch / "particles.toml"), screen.renderer, &stage);
    const auto run = [&](int ticks) {
        while (ticks-- > 0) {
            stage.step();
            particles.step();
        }
    };
    run(30);
    EXPECT_EQ(particles.use().used, 10);
    const Rect trail =
        test::painted_area(screen.frame({100, 100}, [&](Canvas& c) { particles.draw(c); }));
    EXPECT_EQ(trail.y, 28);
    EXPECT_NEAR(trail.x, 10, 3);
    EXPECT_NEAR(trail.right(), 40, 3);
    stage.world().get<Emitter>(ship).flow = 9;
    run(10);
    EXPECT_EQ(particles.use().used, 40);
}

TEST_F(GameParticles, TheyAllocateNothingAndLeaveTheHashAlone) {
    describe("[sparks]\ncount = 20\nspeed = [10, 90]\nblend = 'add'\nshape = 'glow'");
    small.game.prefab("hero", Emitter{"sparks"});
    small.game.system([](Stage& stage) {
        stage.cue(Burst{"sparks", {80, 20}});
        stage.cue(Particle{.position = {80, 40}, .number = stage.world().random().below(100)});
    });
    Session drawn = play();
    test::run_frames(drawn, 15);
    EXPECT_EQ(test::allocations_in([&] { test::run_frames(drawn, 10); }), 0U);
    Session undrawn(small.game, small.scripted(""));
    test::run_frames(undrawn, 25);
    EXPECT_EQ(drawn.director().stage()->hash(), undrawn.director().stage()->hash());
}

TEST(ParticleFile, ATableChangesOnlyTheKeysThatItGivesOfABuiltInKind) {
    test::Scratch scratch;
    const ParticleSettings read = load_particles(scratch.write(
        "particles.toml", "version = 1\nroom = 9\n[speck]\nsize = [5, 3]\ngravity = [1, -2]"));
    ASSERT_EQ(read.kinds.size(), 2U);
    const ParticleKind& speck = read.kinds[1];
    EXPECT_EQ(read.room, 9);
    EXPECT_EQ(speck.size->low, 3);
    EXPECT_EQ(speck.size->high, 5);
    EXPECT_EQ(speck.gravity, (Vec2{1, -2}));
    EXPECT_EQ(speck.opacity, built_in_particles()[1].opacity);
}

TEST(ParticleFile, AMistakeIsNamedWithItsLine) {
    test::Scratch scratch;
    for (const auto& [text, said] : std::vector<std::pair<std::string, std::string>>{
             {"version = 2", ":1: this is version 2"},
             {"\nlife = 2", R"(:2: "life" belongs in a kind's table)"},
             {"[a]\ncolour = '#fff'",
              R"(:2: there is no setting "a.colour" (did you mean "color")"},
             {"[a]\n\nlife = [1, 2, 3]", ":3: a.life must be a number, or [low, high]"},
             {"[a]\nlife = 0", ":2: a.life must be a number from 0.02"},
             {"[a]\ncolor = ['#fff',\n'pink']", ":3: each of a.color must be a colour"},
             {"[a]\nblend = 'glow'", R"(:2: a.blend must be one of "normal", "add")"},
             {"[a]\narea = 5", R"(:2: a.area must be [width, height] or "view")"},
             {"[a]\nimage = 'lost.png'", ":2: a.image leads to"},
             {"[a]\nclip = 'spin'", ":2: a.clip needs an image"},
             {"[a]\nwith = ['spek']", R"(:2: a.with names "spek")"}}) {
        const std::string error =
            test::error_of([&, &toml = text] { return load_particles(scratch.write("p", toml)); });
        EXPECT_NE(error.find(said), std::string::npos) << error;
    }
}

}  // namespace sw
