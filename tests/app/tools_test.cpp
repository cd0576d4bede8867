#include <SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/small_game.hpp"
#include "app/tool.hpp"

namespace sw {
namespace {

/// Does what the test sets, and draws a red square in the window's corner.
struct Puppet final : Tool {
    explicit Puppet(Workshop& in) : workshop(in) {}

    bool handle(const Event& event) override {
        typed += event.text.data();
        return takes_events;
    }
    [[nodiscard]] bool pauses_game() const override { return pauses; }
    [[nodiscard]] bool hides_game() const override { return hides; }
    bool may_quit() override { return agrees_to_quit; }
    int draw(const FrameSettings& over) override {
        FrameSettings frame = over;
        frame.clears = hides;
        workshop.renderer().begin_frame(frame).fill({{}, {3, 3}}, test::red);
        return workshop.renderer().end_frame().draw_calls;
    }

    Workshop& workshop;
    std::string typed;
    bool takes_events = false;
    bool pauses = false;
    bool hides = false;
    bool agrees_to_quit = true;
};

struct Tools : testing::Test {
    Tools() {
        small.game.add_tool([this](Workshop& workshop) {
            auto made = std::make_unique<Puppet>(workshop);
            tool = made.get();
            return made;
        });
        session.emplace(small.game, RunSettings{.headless = true, .frames = 9999, .record = tape});
    }

    static void push(SDL_Event event) { ASSERT_EQ(SDL_PushEvent(&event), 1); }
    static void push_right(Uint32 type) {
        push({.key = {.type = type, .keysym = {.scancode = SDL_SCANCODE_RIGHT}}});
    }
    /// How far the hero goes in ten frames.
    double progress() {
        const double before = test::feet_of(*session).x;
        test::run_frames(*session, 10);
        return test::feet_of(*session).x - before;
    }

    test::SmallGame small;
    std::filesystem::path tape = small.scratch / "run.replay";
    Puppet* tool = nullptr;
    std::optional<Session> session;
};

}  // namespace

TEST_F(Tools, DrawOverTheGameInTheWindowsOwnPixelsOrInPlaceOfIt) {
    session->frame();
    const Image over = session->screenshot();
    EXPECT_EQ(over.at(2, 2), test::red);
    EXPECT_NE(over.at(3, 3), test::red);
    EXPECT_EQ(over.at(4, 500), test::green);
    tool->hides = true;
    EXPECT_NE(session->screenshot().at(4, 500), test::green);
}

TEST_F(Tools, PauseTheTicks) {
    test::run_frames(*session, 3);
    tool->pauses = true;
    test::run_frames(*session, 5);
    tool->pauses = false;
    session->frame();
    EXPECT_EQ(session->director().stage()->tick(), 4);
}

TEST_F(Tools, KeepPressesFromTheGameButNotReleases) {
    push_right(SDL_KEYDOWN);
    EXPECT_EQ(progress(), 20);
    tool->takes_events = true;
    push_right(SDL_KEYUP);
    EXPECT_EQ(progress(), 0);
    push_right(SDL_KEYDOWN);
    push({.text = {.type = SDL_TEXTINPUT, .text = "é!"}});
    EXPECT_EQ(progress(), 0);
    EXPECT_EQ(tool->typed, "é!");
}

TEST_F(Tools, CanPutOffQuitting) {
    tool->agrees_to_quit = false;
    push({.type = SDL_QUIT});
    EXPECT_TRUE(session->frame());
    session->director().quit();
    test::run_frames(*session, 3);
    EXPECT_TRUE(session->frame());
    tool->workshop.quit();
    EXPECT_FALSE(session->frame());
}

TEST_F(Tools, PlayAnotherLevelFromAnyPoint) {
    auto level = std::make_shared<Level>(session->director().stage()->level());
    level->layers.erase(level->layers.begin());
    tool->workshop.play(level, Vec2{100, 40});
    EXPECT_EQ(test::feet_of(*session), (Vec2{100, 40}));
    test::run_frames(*session, 60);
    EXPECT_EQ(session->director().level_number(), 1);
    EXPECT_NE(session->screenshot().at(4, 500), test::green);
}

TEST_F(Tools, SpoilARecordingWhichThenReplaysAsFarAsItCan) {
    test::run_frames(*session, 7);
    tool->workshop.spoil_recording("a puppet meddled");
    test::run_frames(*session, 7);
    session->finish();
    session.reset();
    Session replay(small.game, {.no_draw = true, .replay = tape});
    EXPECT_THAT(
        [&] { replay.run(); },
        testing::ThrowsMessage<Error>(testing::HasSubstr("beyond tick 7, since a puppet meddled")));
}

}  // namespace sw
