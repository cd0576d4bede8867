#include <gtest/gtest.h>

#include "scrollwork/stage/flash.hpp"

#include "app/small_game.hpp"
#include "support/allocations.hpp"

namespace sw {
namespace {

/// The small game, with a green hero at (20, 40) on its green floor.
struct GameShaders : testing::Test {
    GameShaders() {
        small.game.prefab("hero", Look{.cell = {1}});
        write_shader("return vec4(pixel.color.g * pixel.amount, 0.0, 0.0, pixel.color.a);");
    }
    void write_shader(const std::string& body) {
        small.scratch.write("own.glsl", "vec4 shade(Pixel pixel) {\n" + body + "\n}\n");
    }
    /// Gives properties to what is described just before `mark` in the first room.
    void add_properties(std::string_view mark, const std::string& more = "") {
        std::string room = read_file(small.scratch / "one.tmx");
        room.insert(room.find(mark),
                    R"(<properties><property name="shader" type="file" value="own.glsl"/>)" + more +
                        "</properties>");
        small.scratch.write("one.tmx", room);
    }
    Session play() { return Session(small.game, {.headless = true, .frames = 9999}); }
    static Color floor_of(Session& session) { return session.screenshot().at(600, 440); }
    static Color hero_of(Session& session) { return session.screenshot().at(160, 320); }

    test::SmallGame small;
};

}  // namespace

TEST_F(GameShaders, ALayersPropertyShadesItAndABrokenSaveLeavesTheLastGoodOne) {
    add_properties("<data", R"(<property name="shader_amount" value="0.2"/>)");
    Session session = play();
    session.frame();
    EXPECT_EQ(floor_of(session), Color::rgb(0x330000));
    EXPECT_EQ(hero_of(session), test::green);

    write_shader("\nreturn nothing;");
    testing::internal::CaptureStderr();
    test::run_frames(session, 30);
    EXPECT_NE(testing::internal::GetCapturedStderr().find("own.glsl:3: "), std::string::npos);
    EXPECT_EQ(floor_of(session), Color::rgb(0x330000));

    write_shader("return vec4(0.0, 0.0, pixel.time / 5.0, 1.0);");
    test::run_frames(session, 29);
    EXPECT_EQ(floor_of(session), Color::rgb(0x000033));
}

TEST_F(GameShaders, AMapsPropertyShadesTheWorldButNotTheHud) {
    add_properties("<tileset");
    small.game.draw_hud([](const Stage&, Canvas& canvas) {
        canvas.fill({{}, {4, 4}}, test::green);
    });
    Session session = play();
    EXPECT_EQ(floor_of(session), test::red);
    EXPECT_EQ(hero_of(session), test::red);
    EXPECT_EQ(session.screenshot().at(9, 9), test::green);
}

TEST_F(GameShaders, AWrongPropertyIsNamedWithItsLine) {
    add_properties("<tileset", R"(<property name="shader_blend" value="glow"/>)");
    std::string error = test::error_of([&] { return play().frame(); });
    EXPECT_NE(error.find(R"(one.tmx:2: shader_blend is "glow")"), std::string::npos) << error;
    std::filesystem::remove(small.scratch / "own.glsl");
    error = test::error_of([&] { return play().frame(); });
    EXPECT_NE(error.find(R"(one.tmx:2: shader is "own.glsl")"), std::string::npos) << error;
}

TEST_F(GameShaders, ALookHasItsShaderAndAFlashThatFades) {
    small.game.prefab("hero", Look{.cell = {1}, .shader = "own.glsl"});
    Session session = play();
    EXPECT_EQ(hero_of(session), test::red);
    EXPECT_EQ(floor_of(session), test::green);
    Stage& stage = *session.director().stage();
    flash(stage.world(), stage.player(), test::blue, 4);
    EXPECT_EQ(hero_of(session), test::blue);
    test::run_frames(session, 2);
    EXPECT_NEAR(hero_of(session).b, 128, 2);
    test::run_frames(session, 2);
    EXPECT_EQ(hero_of(session), test::red);
}

TEST_F(GameShaders, OneThatIsFirstUsedInPlayIsReportedOnceAndWatched) {
    write_shader("broken");
    Session session = play();
    session.frame();
    Stage& stage = *session.director().stage();
    stage.world().get<Look>(stage.player()).shader = "own.glsl";
    testing::internal::CaptureStderr();
    test::run_frames(session, 3);
    const std::string said = testing::internal::GetCapturedStderr();
    EXPECT_EQ(std::count(said.begin(), said.end(), '\n'), 1) << said;
    EXPECT_EQ(hero_of(session), test::green);
    write_shader("return vec4(1.0, 0.0, 0.0, 1.0);");
    test::run_frames(session, 30);
    EXPECT_EQ(hero_of(session), test::red);
}

TEST_F(GameShaders, FramesWithEveryEffectAllocateNothing) {
    add_properties("<data");
    add_properties("<tileset", R"(<property name="shader_grain" value="2"/>)");
    small.game.prefab("hero", Look{.cell = {1}, .flash = {}, .shader = "own.glsl"});
    RenderTarget target;
    small.game.load_art([&](Renderer& renderer) { target = renderer.target("pad", {8, 8}); });
    small.game.draw([&](const Stage&, Canvas& canvas) {
        canvas.draw_into(target, Color{}, [](Canvas& inner) { inner.text("a", {}); });
        canvas.draw({.picture = target.picture});
    });
    Session session = play();
    test::run_frames(session, 3);
    EXPECT_EQ(test::allocations_in([&] { test::run_frames(session, 5); }), 0U);
}

}  // namespace sw
