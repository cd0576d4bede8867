#include <chrono>

#include <gmock/gmock.h>

#include "audio/listening.hpp"
#include "audio/streamer.hpp"
#include "support/allocations.hpp"
#include "support/scratch.hpp"

namespace sw::test {
namespace {

struct Streaming : testing::Test {
    Streaming() {
        scratch.write("low.wav", wav_of({sine(500, 960)}));
        scratch.write("high.wav", wav_of({sine(2000, 960)}));
    }

    /// The left side, with the streamer pumped as a game would.
    Signal hear(int frames) {
        Signal heard;
        for (; frames > 0; frames -= 800) {
            streamer.pump();
            const Signal more = listen(mixer, std::min(frames, 800))[0];
            heard.insert(heard.end(), more.begin(), more.end());
        }
        return heard;
    }

    Scratch scratch;
    audio::Mixer mixer{48'000, 4};
    audio::Streamer streamer{mixer.decks(), scratch.folder(), 48'000, false};
};

TEST_F(Streaming, ALoopHasNoGapEvenWhereItIsResampled) {
    scratch.write("a.wav", wav_of({sine(1000, 441 * 3, 0.5, 44'100)}, {.rate = 44'100}));
    streamer.play({.file = "a.wav", .fade_seconds = 0});
    const Signal heard = hear(20'000);
    const Signal exact = sine(1000, 20'000);
    EXPECT_LT(largest_difference(undelayed(heard).subspan(256), std::span(exact).subspan(256)),
              2e-4);
}

TEST_F(Streaming, AVorbisLoopKeepsItsExactLength) {
    scratch.write("a.ogg", vorbis_of({sine(700, 5003), sine(900, 5003)}, 48'000));
    streamer.play({.file = "a.ogg", .fade_seconds = 0});
    const Signal heard = hear(20'000);
    EXPECT_GT(peak_of(heard), 0.45);
    EXPECT_EQ(largest_difference(std::span(heard).subspan(1000), std::span(heard).subspan(6003)),
              0);
}

TEST_F(Streaming, ACrossFadeKeepsThePowerLevel) {
    streamer.play({.file = "low.wav", .fade_seconds = 0});
    hear(1600);
    streamer.play({.file = "high.wav", .fade_seconds = 0.5});
    double before = 0.5;
    for (int tenth = 0; tenth < 10; ++tenth) {
        const Signal heard = hear(2400);
        const double old = height_at(heard, 500);
        EXPECT_NEAR(std::hypot(old, height_at(heard, 2000)), 0.5, 0.01);
        EXPECT_LT(old, before);
        EXPECT_GT(old, 0.01);
        before = old;
    }
    hear(800);
    EXPECT_LT(height_at(hear(2400), 500), 1e-4);
}

TEST_F(Streaming, AskingAgainChangesOnlyTheVolume) {
    Signal rising(24'000);
    for (int i = 0; i < 24'000; ++i) rising[i] = static_cast<float>(i) / 48'000;
    scratch.write("a.wav", wav_of({rising}));
    streamer.play({.file = "a.wav", .fade_seconds = 0});
    hear(9600);
    streamer.play({.file = "a.wav", .volume = 0.5, .fade_seconds = 0.1});
    EXPECT_NEAR(hear(9600).back(), 0.2, 0.002);
    streamer.play({.file = "a.wav", .fade_seconds = 0, .take = 1});
    EXPECT_NEAR(hear(4800).back(), 0.1, 0.01);
    streamer.play({});
    streamer.play({.file = "a.wav", .fade_seconds = 0, .take = 1});
    EXPECT_NEAR(hear(4800).back(), 0.1, 0.01) << "however short the silence, it starts again";
}

TEST_F(Streaming, AFolderPlaysInOrderWhateverEachFormatIs) {
    scratch.write("list/2.wav", wav_of({Signal(2205, 0.2F)}, {.rate = 22'050}));
    scratch.write("list/1.wav", wav_of({Signal(4800, 0.1F), Signal(4800)}));
    scratch.write("list/3.WAV", wav_of({Signal(4800, 0.3F)}));
    scratch.write("list/notes.txt", "no music");
    streamer.play({.file = "list", .fade_seconds = 0});
    const Signal both = hear(20'000);
    const std::span<const float> heard = undelayed(both);
    EXPECT_EQ(heard[4799], 0.1F);
    EXPECT_NEAR(heard[7200], 0.2, 1e-3);
    EXPECT_EQ(heard[9600], 0.3F);
    EXPECT_EQ(heard[14'399], 0.3F);
    EXPECT_EQ(heard[14'400], 0.1F);
    EXPECT_TRUE(streamer.take_problems().empty());
}

TEST_F(Streaming, MusicThatDoesNotLoopEnds) {
    streamer.play({.file = "low.wav", .fade_seconds = 0, .loop = false});
    EXPECT_GT(peak_of(hear(1024)), 0.49);
    EXPECT_EQ(peak_of(hear(2000)), 0);
}

TEST_F(Streaming, ABrokenTrackIsReportedOnceAndLeftOut) {
    scratch.write("list/1.ogg", "OggS, but no more");
    scratch.write("list/2.wav", wav_of({sine(500, 960)}));
    streamer.play({.file = "list", .fade_seconds = 0});
    EXPECT_NEAR(height_at(hear(9600), 500), 0.5, 0.01);
    const std::vector<Problem> problems = streamer.take_problems();
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems[0].place.file, scratch / "list/1.ogg");

    streamer.play({.file = "lost.ogg", .fade_seconds = 0});
    hear(800);
    EXPECT_EQ(peak_of(hear(1600)), 0);
    EXPECT_EQ(streamer.take_problems().size(), 1);
}

TEST_F(Streaming, QuickChangesEndOnTheLastWithNoClick) {
    scratch.write("steady.wav", wav_of({Signal(960, 0.25F)}));
    streamer.play({.file = "steady.wav", .fade_seconds = 0});
    hear(800);
    Signal heard;
    for (int take = 1; take < 20; ++take) {
        streamer.play({.file = "steady.wav", .fade_seconds = 0.2, .take = take});
        const Signal more = hear(800);
        heard.insert(heard.end(), more.begin(), more.end());
    }
    EXPECT_GT(peak_of(heard), 0.1);
    EXPECT_LT(largest_step(heard), 0.001);
    streamer.play({.file = "high.wav", .fade_seconds = 0});
    hear(8000);
    EXPECT_NEAR(peak_of(hear(800)), 0.5, 1e-6);
    streamer.play({.fade_seconds = 0});
    hear(800);
    EXPECT_EQ(peak_of(hear(800)), 0);
}

TEST_F(Streaming, TheMusicBusIsItsOwn) {
    streamer.play({.file = "low.wav", .fade_seconds = 0});
    mixer.set_gains({.music = 0.5F, .effects = 0});
    hear(800);
    EXPECT_NEAR(peak_of(hear(800)), 0.25, 1e-6);
}

TEST_F(Streaming, ThreeThreadsPlayAndNeitherTheGamesNorTheAudioOneAllocates) {
    const audio::Clip clip{{sine(5000, 600, 0.1)}};
    const std::array<Asset, 2> tracks{"low.wav", "high.wav"};
    audio::Mixer shared(48'000, 4);
    audio::Streamer worker(shared.decks(), scratch.folder(), 48'000, true);
    std::atomic<int> hertz_heard = 0;
    std::atomic<bool> over = false;
    std::thread device([&] {
        Signal samples(2 * 480);
        Signal left(480);
        const std::size_t allocations = allocations_in([&] {
            while (!over) {
                shared.mix(samples);
                for (std::size_t i = 0; i < left.size(); ++i) left[i] = samples[2 * i];
                for (const int hertz : {500, 2000}) {
                    if (height_at(left, hertz) > 0.49) hertz_heard = hertz;
                }
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
        });
        EXPECT_EQ(allocations, 0);
    });
    const std::size_t allocations = allocations_in([&] {
        for (int change = 0; change < 8; ++change) {
            const int hertz = change % 2 == 0 ? 500 : 2000;
            worker.play({.file = tracks[change % 2], .fade_seconds = 0.02});
            for (int tick = 0; tick < 20'000 && hertz_heard != hertz; ++tick) {
                shared.play({.clip = &clip, .vary = 0.1, .loop = tick % 3 == 0});
                shared.carry_on(audio::Group::level);
                shared.set_gains({.effects = 0.5F});
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
            EXPECT_EQ(hertz_heard, hertz);
        }
    });
    over = true;
    device.join();
    EXPECT_EQ(allocations, 0);
    shared.stop(audio::Group::level);
    listen(shared, 512);
    EXPECT_EQ(clip.uses, 0);
}

}  // namespace
}  // namespace sw::test
