#include <gtest/gtest.h>

#include "app/small_game.hpp"

namespace sw {
namespace {

/// A drawn run whose hero has walked to x = 60 and stopped.
struct Reloading : testing::Test {
    Reloading() { test::run_frames(session, 30); }

    /// Long enough for a saved file to be noticed.
    void wait() { test::run_frames(session, 40); }
    Color floor_color() { return session.screenshot().at(4, 500); }
    bool shows_error() { return session.screenshot().at(2, 2).r > 100; }

    test::SmallGame small;
    Session session{small.game,
                    {.headless = true,
                     .frames = 9999,
                     .input = small.scratch.write(
                         "keys", "0 right 1\n20 right 0\n200 right 1\n201 right 0\n")}};
};

}  // namespace

TEST_F(Reloading, AnImageChangesAndTheWorldGoesOn) {
    save_png(Image({16, 16}, test::blue), small.scratch / "tile.png");
    wait();
    EXPECT_EQ(floor_color(), test::blue);
    EXPECT_EQ(session.director().stage()->tick(), 70);
}

TEST_F(Reloading, ALevelStartsAfreshWithThePlayerWhereTheyWere) {
    small.write_room("one.tmx", "", "0");
    wait();
    EXPECT_NE(floor_color(), test::green);
    EXPECT_EQ(test::feet_of(session).x, 60);
}

TEST_F(Reloading, TuningAppliesAtOnce) {
    small.write_settings("[tuning]\npixels = 7");
    test::run_frames(session, 200);
    EXPECT_EQ(test::feet_of(session).x, 67);
    EXPECT_EQ(session.director().stage()->tick(), 230);
}

TEST_F(Reloading, ABrokenFileShowsItsErrorAndChangesNothingUntilItIsMended) {
    const std::string png = read_file(small.scratch / "tile.png");
    const std::vector<std::pair<std::string, std::string>> breakages{
        {"one.tmx", "<map"},
        {"game.toml", "[tuning]\npixels = 'fast'"},
        {"tile.png", png.substr(0, 45)}};
    for (const auto& [name, bytes] : breakages) {
        const std::string good = read_file(small.scratch / name);
        const std::int64_t tick = session.director().stage()->tick();
        small.scratch.write(name, bytes);
        wait();
        EXPECT_TRUE(shows_error()) << name;
        EXPECT_EQ(floor_color(), test::green) << name;
        small.scratch.write(name, good);
        wait();
        EXPECT_FALSE(shows_error()) << name;
        EXPECT_EQ(session.director().stage()->tick(), tick + 80) << name;
    }
}

}  // namespace sw
