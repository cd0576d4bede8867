#include <gmock/gmock.h>

#include "app/small_game.hpp"
#include "audio/clip.hpp"
#include "support/allocations.hpp"
#include "support/signals.hpp"

namespace sw::test {
namespace {

using testing::HasSubstr;

/// Its sounds are steady values, so that a sample says which of them are playing.
struct GameSound : testing::Test, SmallGame {
    GameSound() {
        write_steady("sounds/half.wav", 0.5F, 8);
        write_steady("sounds/more/quarter.wav", 0.25F, 8);
        write_steady("music/calm.wav", 0.125F, 1);
        write_steady("music/wild.wav", 0.0625F, 1);
        game.system([this](Stage& stage) {
            if (in_level) in_level(stage);
        });
        testing::internal::CaptureStderr();
    }

    void write_steady(std::string_view name, float value, int ticks) {
        scratch.write(name, wav_of({Signal(800 * ticks, value)}));
    }
    void give_music(std::string_view room, std::string_view link) {
        std::string map = read_file(scratch / room);
        scratch.write(room, map.insert(map.find('>') + 1, fmt::format(R"(<properties>
            <property name="music" type="file" value="{}"/></properties>)",
                                                                      link)));
    }
    void start(std::string_view script = "") {
        RunSettings run = scripted(script);
        run.record_sound = scratch / "heard.wav";
        session.emplace(game, run);
    }
    /// Ends the run, and gives one side's last sample in each tick, in 64ths.
    std::vector<int> heard(int side = 0) {
        if (session) session->finish();
        session.reset();
        const auto clip = audio::load_clip(scratch / "heard.wav", 48'000);
        std::vector<int> values;
        for (std::size_t at = 799; at < clip->samples[side].size(); at += 800) {
            values.push_back(static_cast<int>(std::lround(clip->samples[side][at] * 64)));
        }
        return values;
    }
    /// What has gone to standard error since the last call.
    static std::string said() {
        std::string text = testing::internal::GetCapturedStderr();
        testing::internal::CaptureStderr();
        return text;
    }
    void TearDown() override {
        session.reset();
        EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    }

    std::function<void(Stage&)> in_level;
    std::optional<Session> session;
};

TEST_F(GameSound, ACueIsHeardInItsOwnTickAndAllocatesNothing) {
    in_level = [](Stage& stage) {
        if (stage.tick() == 2) stage.cue(Sound{"sounds/more/quarter.wav"});
    };
    start();
    run_frames(*session, 1);
    EXPECT_EQ(allocations_in([&] { run_frames(*session, 11); }), 0);
    EXPECT_EQ(heard(), (std::vector{0, 16, 16, 16, 16, 16, 16, 16, 16, 0, 0, 0}));
}

TEST_F(GameSound, APlacedSoundIsHeardFromTheCamera) {
    in_level = [](Stage& stage) {
        constexpr std::array<Vec2, 5> offsets{{{0, 30}, {80, 0}, {-160, 0}, {0, 112}, {241, 0}}};
        const Vec2 place = stage.camera().center + offsets[(stage.tick() - 1) / 2];
        stage.cue(Sound{.file = "sounds/half.wav", .position = place, .loop = true});
    };
    start();
    run_frames(*session, 10);
    const std::vector<int> left = heard(0);
    const std::vector<int> right = heard(1);
    const auto sides = [&](int nth) { return std::pair(left[2 * nth + 1], right[2 * nth + 1]); };
    EXPECT_EQ(sides(0), std::pair(32, 32));
    EXPECT_EQ(sides(1), std::pair(11, 32));
    EXPECT_EQ(sides(2), std::pair(8, 3));
    EXPECT_EQ(sides(3), std::pair(8, 8));
    EXPECT_EQ(sides(4), std::pair(0, 0));
}

TEST_F(GameSound, TheLevelsSoundsPauseWithItAndAScenesDoNot) {
    in_level = [](Stage& stage) {
        if (stage.tick() == 1) stage.cue(Sound{"sounds/half.wav"});
    };
    game.scene("menu", {.enter = [](Director& it) { it.cue(Sound{"sounds/more/quarter.wav"}); }});
    start();
    session->director().push("menu");
    run_frames(*session, 21);
    session->director().pop();
    run_frames(*session, 12);
    const std::vector<int> values = heard();
    EXPECT_EQ(values[3], 16);
    EXPECT_EQ(values[19], 0);
    // Of its 8 ticks, one had played, and the fades out and in take most of another.
    EXPECT_EQ(std::count(values.begin() + 20, values.end(), 32), 6);
}

TEST_F(GameSound, WhatEndsALevelRingsOnButItsLoopsStop) {
    in_level = [](Stage& stage) {
        stage.cue(Sound{.file = "sounds/more/quarter.wav", .loop = true});
        if (stage.tick() < 3) return;
        stage.cue(Sound{"sounds/half.wav"});
        stage.lose();
    };
    start();
    run_frames(*session, 7);
    EXPECT_EQ(heard(), (std::vector{16, 16, 48, 32, 32, 32, 32}));
}

TEST_F(GameSound, ALevelsPropertyStartsItsMusicAndARestartReturnsToIt) {
    give_music("one.tmx", "music/calm.wav");
    in_level = [](Stage& stage) {
        if (stage.tick() >= 70) stage.cue(Music{.file = "music/wild.wav", .fade_seconds = 0});
    };
    game.scene("menu", {});
    start();
    run_frames(*session, 80);
    session->director().restart(cut);
    run_frames(*session, 65);
    session->director().go_to("menu", cut);
    run_frames(*session, 65);
    const std::vector<int> values = heard();
    EXPECT_EQ(values[19], 4);
    EXPECT_EQ(values[65], 8);
    EXPECT_EQ(values[75], 4);
    EXPECT_EQ(values[144], 8);
    EXPECT_EQ(values.back(), 0);
}

TEST_F(GameSound, ARestartPlaysWhatTheStartCuesAndNothingOfTheLastTry) {
    game.on_start([](Stage& stage) { stage.cue(Sound{"sounds/more/quarter.wav"}); });
    in_level = [](Stage& stage) {
        if (stage.tick() == 11) stage.cue(Sound{"sounds/half.wav"});
    };
    start();
    run_frames(*session, 10);
    session->director().restart(cut);
    run_frames(*session, 3);
    const std::vector<int> values = heard();
    EXPECT_EQ(values[9], 0);
    EXPECT_EQ(values.back(), 16);
}

TEST_F(GameSound, ALevelsMusicEndsWithItAlsoAfterAScenesMusicAndARestart) {
    give_music("one.tmx", "music/calm.wav");
    game.scene("menu", {});
    start();
    session->director().cue(Music{"music/wild.wav"});
    run_frames(*session, 2);
    session->director().restart(cut);
    run_frames(*session, 70);
    session->director().go_to("menu", cut);
    run_frames(*session, 65);
    const std::vector<int> values = heard();
    EXPECT_EQ(values[70], 8);
    EXPECT_EQ(values.back(), 0);
}

TEST_F(GameSound, MusicCrossesToTheNextLevelsOrGoesOnIfThatNamesNone) {
    give_music("two.tmx", "music/wild.wav");
    start();
    session->director().cue(Music{.file = "music/calm.wav", .fade_seconds = 0});
    for (const int level : {1, 2}) {
        run_frames(*session, 1);
        session->director().play(level, {}, cut);
        run_frames(*session, 69);
    }
    const std::vector<int> values = heard();
    EXPECT_EQ(values[69], 8);
    EXPECT_EQ(values[110], 7);  // Some of each.
    EXPECT_EQ(values.back(), 4);
}

TEST_F(GameSound, VolumesAreSlidersOverTheirBuses) {
    start();
    Director& director = session->director();
    director.cue(Music{.file = "music/calm.wav", .fade_seconds = 0});
    director.cue(Sound{"sounds/half.wav"});
    for (const Volumes volumes : {Volumes{1, 1, 0.5}, {1, -3, 7}, {0.5, 1, 1}}) {
        director.set_volumes(volumes);
        run_frames(*session, 2);
    }
    EXPECT_EQ(director.volumes(), (Volumes{0.5, 1, 1}));
    EXPECT_EQ(heard(), (std::vector{16, 16, 32, 32, 10, 10}));
}

TEST_F(GameSound, EachMissingOrBrokenFileIsOneNotice) {
    scratch.write("sounds/bad.ogg", "OggS");
    in_level = [](Stage& stage) {
        for (const char* name : {"sounds/bad.ogg", "sounds/lost.wav", "./sounds/half.wav"}) {
            stage.cue(Sound{.file = name, .loop = true});
        }
        stage.cue(Music{stage.tick() % 2 == 0 ? "music/lost.ogg" : ""});
    };
    for (const bool silent : {false, true}) {
        if (silent) {
            session.emplace(game, scripted(""));
        } else {
            start();
        }
        run_frames(*session, 30);
        session->finish();
        session.reset();
        const std::string text = said();
        EXPECT_EQ(std::count(text.begin(), text.end(), '\n'), 3) << text;
        EXPECT_THAT(text, testing::ContainsRegex("sounds/bad.ogg: .*cut short"));
        EXPECT_THAT(text, testing::ContainsRegex("sounds/lost.wav: .*no such sound"));
        EXPECT_THAT(text, testing::ContainsRegex("music/lost.ogg: .*no such sound"));
    }
    EXPECT_EQ(heard().back(), 32);
}

TEST_F(GameSound, ASilentRunAllocatesNothingForItsCues) {
    in_level = [](Stage& stage) {
        stage.cue(Sound{"sounds/half.wav"});
        stage.cue(Music{stage.tick() < 5 ? "music/calm.wav" : "music/wild.wav"});
    };
    session.emplace(game, scripted(""));
    run_frames(*session, 1);
    EXPECT_EQ(allocations_in([&] { run_frames(*session, 10); }), 0);
}

TEST_F(GameSound, ASoundElsewherePlaysWithAWarningUnlessItsFolderIsListed) {
    write_steady("voices/hi.wav", 0.25F, 8);
    in_level = [](Stage& stage) { stage.cue(Sound{.file = "voices/hi.wav", .loop = true}); };
    for (const bool listed : {false, true}) {
        if (listed) write_settings("[sound]\nfolders = ['voices']\nvoices = 8");
        start();
        run_frames(*session, 3);
        EXPECT_EQ(heard().back(), 16);
        EXPECT_EQ(said().find("held up a tick") == std::string::npos, listed);
    }
    write_settings("[sound]\nfolders = ['vioces']");
    EXPECT_THAT(error_of([&] { start(); }), HasSubstr("game.toml:6: each of sound.folders"));
}

TEST_F(GameSound, SoundsAndMusicReloadWhenSavedAndABrokenSaveChangesNothing) {
    give_music("one.tmx", "music/calm.wav");
    in_level = [](Stage& stage) { stage.cue(Sound{.file = "sounds/half.wav", .loop = true}); };
    start();
    run_frames(*session, 70);
    write_steady("sounds/half.wav", 0.25F, 2);
    run_frames(*session, 40);
    scratch.write("sounds/half.wav", "RIFF");
    run_frames(*session, 40);
    EXPECT_THAT(said(), HasSubstr("half.wav: this is neither"));
    write_steady("music/next.wav", 0.0625F, 2);
    std::filesystem::rename(scratch / "music/next.wav", scratch / "music/calm.wav");
    run_frames(*session, 100);
    const std::vector<int> values = heard();
    EXPECT_EQ(values[69], 40);
    EXPECT_EQ(values[109], 24);
    EXPECT_EQ(values[149], 24);
    EXPECT_EQ(values.back(), 20);
}

}  // namespace
}  // namespace sw::test
