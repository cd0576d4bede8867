#include <gmock/gmock.h>

#include "scrollwork/core/angle.hpp"

#include "app/small_game.hpp"
#include "support/allocations.hpp"

namespace sw {
namespace {

struct Spark {
    Vec2 velocity;

    void fields(Fields& list) { list("velocity", velocity); }
};

struct Burnout {};

/// Adds heavy spawning, messages, tile changes and scrolling, all by chance.
void add_fireworks(Game& game) {
    game.component<Spark>({.room = 2000, .every = 2});
    game.prefab("spark", Spark{}, Body{{2, 2}}, Look{.cell = {1}});
    game.system([](Stage& stage) {
        World& world = stage.world();
        Random& random = world.random();
        stage.follow({});
        const auto ticks = static_cast<double>(stage.tick());
        stage.camera().follow({256 + 200 * direction(ticks).x, 32});
        for (int i = 0; i < 8; ++i) {
            const Entity spark = stage.spawn("spark", stage.camera().center);
            world.get<Spark>(spark).velocity = direction(random.between(0, 360)) * 90;
            world.send_after({1 + random.below(20)}, spark, Burnout{});
        }
        world.each_due<Spark, Placement>([](const Spark& spark, Placement& at, double seconds) {
            at.position += spark.velocity * seconds;
        });
        const Point cell{random.below(32), 0};
        stage.set_tile(0, cell, {static_cast<std::uint32_t>(random.below(2))});
    });
    game.on<Burnout>([](Stage& stage, Entity to, const Burnout&) { stage.world().destroy(to); });
    game.draw_hud([](const Stage& stage, Canvas& canvas) {
        std::array<char, 32> text{};
        const auto* end = fmt::format_to(text.data(), "Tick {}", stage.tick());
        canvas.text({text.data(), static_cast<std::size_t>(end - text.data())}, {2, 2},
                    {.size = 4});
    });
}

/// Records a walk through the door to a win, and returns the final hash.
std::uint64_t record_walk(test::SmallGame& small) {
    RunSettings run = small.scripted("0 right 1\n3 jump 1\n220 right 0\n");
    run.frames.reset();
    run.record = small.scratch / "walk.replay";
    run.seed = 77;
    Session session(small.game, run);
    session.run();
    EXPECT_EQ(session.director().stage()->outcome(), Outcome::won);
    return session.director().stage()->hash();
}

}  // namespace

TEST(Replay, OnePinnedHashHoldsDrawnOrNotAtAnyFrameRate) {
    test::SmallGame small;
    add_fireworks(small.game);
    // The same in every build: this runs under g++ optimised, and under clang unoptimised.
    constexpr std::uint64_t pinned = 0xc7cb954429c9ce38;
    EXPECT_EQ(record_walk(small), pinned);

    Random random{8};
    for (const bool drawn : {false, true}) {
        for (const double rate : {24.0, 60.0, 143.9, 0.0}) {
            if (drawn && rate > 100) continue;
            Session session(
                small.game,
                {.headless = drawn, .no_draw = !drawn, .replay = small.scratch / "walk.replay"});
            while (session.frame(rate > 0 ? 1 / rate : random.between(0, 0.4))) {
            }
            EXPECT_EQ(session.director().stage()->hash(), pinned) << rate << " a second";
        }
    }
}

TEST(Replay, ItStartsFromItsOwnSavedStateAndSavesNothing) {
    test::SmallGame small;
    small.game.scene("title", {.tick = [](Director& director, const InputRecord&) {
                         director.play(1, {}, cut);
                     }});
    (void)record_walk(small);
    const std::uint64_t second_hash = record_walk(small);
    std::filesystem::remove_all(small.scratch / "data");
    Session session(small.game, {.no_draw = true, .replay = small.scratch / "walk.replay"});
    EXPECT_GT(session.director().board<test::Tally>().best, 100);
    session.run();
    EXPECT_EQ(session.director().stage()->hash(), second_hash);
    EXPECT_FALSE(std::filesystem::exists(small.scratch / "data"));
}

TEST(Replay, WhatDiffersIsNamed) {
    using testing::HasSubstr;
    test::SmallGame small;
    (void)record_walk(small);
    const auto replay = [&] {
        return test::error_of([&] {
            Session(small.game, {.no_draw = true, .replay = small.scratch / "walk.replay"}).run();
        });
    };
    small.write_room("two.tmx", R"(<object id="2" name="porch" x="301" y="48"><point/></object>)");
    EXPECT_THAT(replay(), testing::ContainsRegex("at tick 10.: two.tmx has changed"));
    small.game.system([](Stage& stage) {
        if (stage.tick() == 42) stage.world().random().bits();
    });
    EXPECT_THAT(replay(), HasSubstr("walk.replay: the replay diverges at tick 41"));
    small.write_settings("[tuning]\npixels = 3");
    EXPECT_THAT(replay(), HasSubstr("settings or actions have changed"));
}

TEST(Replay, ARunThatEndsEarlyHasDiverged) {
    test::SmallGame small;
    RunSettings run = small.scripted("5 pause 1\n6 pause 0\n9 pause 1\n30 pause 0\n");
    run.frames.reset();
    run.record = small.scratch / "a.replay";
    Session(small.game, run).run();
    small.game.scene("pause",
                     {.tick = [](Director& director, const InputRecord&) { director.quit(); }});
    EXPECT_THAT(
        test::error_of([&] { Session(small.game, {.no_draw = true, .replay = run.record}).run(); }),
        testing::HasSubstr("diverges at tick 6"));
}

TEST(Session, NothingIsAllocatedInTicksAndFrames) {
    test::SmallGame small;
    add_fireworks(small.game);
    small.scratch.write("game.toml",
                        "levels = ['one.tmx']\n[display]\nsize = [700, 40]\n[rewind]\n");
    RunSettings run = small.scripted("500 pause 1\n501 pause 0\n520 pause 1\n");
    run.no_draw = false;
    run.headless = true;
    run.record = small.scratch / "long.replay";
    Session session(small.game, run);
    // A driver may allocate, and compiles its code when it first meets each kind of draw.
    test::run_frames(session, 600);
#ifdef NDEBUG
    constexpr int frames = 10'000;
#else
    constexpr int frames = 300;
#endif
    EXPECT_EQ(test::allocations_in([&] { test::run_frames(session, frames); }), 0U);
    EXPECT_GT(session.director().stage()->tick(), frames + 500);
    EXPECT_GT(session.director().stage()->world().count<Spark>(), 50);
}

}  // namespace sw
