#include <gtest/gtest.h>

#include "audio/listening.hpp"
#include "support/allocations.hpp"

namespace sw::test {
namespace {

using audio::block_frames;
using audio::Clip;
using audio::Group;

struct Mixing : testing::Test {
    /// The left side, once any change of gain is over.
    Signal settled(int frames = 8 * block_frames) {
        listen(mixer, 2 * block_frames);
        return listen(mixer, frames)[0];
    }

    Clip tone{{sine(1000, 48'000)}};
    Clip quarter{{Signal(48'000, 0.25F)}};
    Clip eighth{{Signal(48'000, 0.125F)}};
    Clip sixteenth{{Signal(48'000, 0.0625F)}};
    audio::Mixer mixer{48'000, 2};
};

TEST_F(Mixing, AnEffectComesOutSampleForSampleAndThenIsLetGo) {
    const Clip stereo{{sine(440, 1000), sine(700, 1000)}};
    mixer.play({&stereo});
    EXPECT_EQ(stereo.uses, 1);
    const audio::Planes heard = listen(mixer, 1500);
    EXPECT_EQ(largest_difference(undelayed(heard[0]), stereo.samples[0]), 0);
    EXPECT_EQ(largest_difference(undelayed(heard[1]), stereo.samples[1]), 0);
    EXPECT_EQ(peak_of(undelayed(heard[0]).subspan(1000)), 0);
    EXPECT_EQ(stereo.uses, 0);
}

TEST_F(Mixing, TheSizeOfTheDevicesBufferChangesNothing) {
    audio::Mixer other(48'000, 2);
    mixer.play({.clip = &tone, .pitch = 1.3});
    other.play({.clip = &tone, .pitch = 1.3});
    Signal pieces;
    for (const int frames : {1, 441, 255, 303}) {
        const Signal piece = listen(other, frames)[0];
        pieces.insert(pieces.end(), piece.begin(), piece.end());
    }
    EXPECT_EQ(pieces, listen(mixer, 1000)[0]);
}

TEST_F(Mixing, VolumeAndPanScaleEachSide) {
    mixer.play({.clip = &quarter, .volume = 2, .pan = -1});
    mixer.play({.clip = &eighth, .pan = 0.5});
    const audio::Planes heard = listen(mixer, 100);
    EXPECT_NEAR(heard[0].back(), 0.5 + 0.125 * 0.5412, 1e-4);
    EXPECT_NEAR(heard[1].back(), 0.125, 1e-6);
}

TEST_F(Mixing, PitchMovesTheToneAndAddsNoOther) {
    for (const double pitch : {0.125, 0.5, 1.06, 2.0, 8.0}) {
        mixer.stop(Group::level);
        mixer.play({.clip = &tone, .pitch = pitch});
        const Signal heard = listen(mixer, 8 * block_frames)[0];
        const Signal exact = sine(1000 * pitch, 8 * block_frames);
        EXPECT_LT(largest_difference(undelayed(heard).subspan(block_frames),
                                     std::span(exact).subspan(block_frames)),
                  5e-4)
            << pitch;
    }
}

TEST_F(Mixing, AToneRaisedPastHearingDoesNotFoldBack) {
    const Clip shrill{{sine(15'000, 48'000)}};
    mixer.play({.clip = &shrill, .pitch = 2});
    EXPECT_LT(peak_of(settled()), 1e-3);
}

TEST_F(Mixing, VariedPitchesDifferWithinTheirShare) {
    const Clip brief{{Signal(1000, 0.5F)}};
    std::vector<std::ptrdiff_t> lengths;
    for (int i = 0; i < 12; ++i) {
        mixer.play({.clip = &brief, .vary = 0.1});
        const Signal heard = listen(mixer, 6 * block_frames)[0];
        lengths.push_back(
            std::count_if(heard.begin(), heard.end(), [](float x) { return x > 0.25; }));
    }
    std::sort(lengths.begin(), lengths.end());
    EXPECT_GE(lengths.front(), 908);
    EXPECT_LE(lengths.back(), 1112);
    EXPECT_GT(lengths.back() - lengths.front(), 50);
}

TEST_F(Mixing, NumbersThatAreNoneDoNoHarm) {
    mixer.play({.clip = &quarter, .volume = NAN, .pitch = -INFINITY});
    mixer.play({.clip = &eighth, .pitch = NAN, .vary = NAN, .pan = NAN});
    EXPECT_EQ(settled().back(), 0.125F);
}

TEST_F(Mixing, OneEffectCuedManyTimesAtOnceSoundsOnceAtItsLoudest) {
    for (const double volume : {1.0, 2.0, 0.5}) mixer.play({.clip = &eighth, .volume = volume});
    EXPECT_EQ(settled().back(), 0.25F);
    mixer.play({&eighth});
    EXPECT_EQ(settled().back(), 0.375F);
    EXPECT_EQ(eighth.uses, 2);
}

TEST_F(Mixing, AtTheLimitTheLowestPriorityGivesWayWithoutAClick) {
    mixer.play({.clip = &eighth, .priority = 5});
    mixer.play({.clip = &quarter, .priority = 1});
    settled();
    mixer.play({.clip = &sixteenth, .priority = 0});
    EXPECT_EQ(settled().back(), 0.375F);
    EXPECT_EQ(sixteenth.uses, 0);

    const Clip silent{{Signal(4000)}};
    mixer.play({.clip = &silent, .priority = 1});
    const Signal heard = listen(mixer, 2 * block_frames)[0];
    EXPECT_EQ(heard.front(), 0.375F);
    EXPECT_EQ(heard.back(), 0.125F);
    EXPECT_LT(largest_step(heard), 0.001);
    EXPECT_EQ(quarter.uses, 0);
}

TEST_F(Mixing, AmongEqualsTheOlderGivesWayAndALoopDoesNot) {
    mixer.play({&quarter});
    settled();
    mixer.play({.clip = &eighth, .loop = true});
    mixer.play({&sixteenth});
    EXPECT_EQ(settled().back(), 0.1875F);
    mixer.play({&quarter});
    EXPECT_EQ(settled().back(), 0.375F);
}

TEST_F(Mixing, ALoopHasNoSeamAtAnyPitch) {
    const Clip cycle{{sine(1000, 48)}};
    for (const double pitch : {1.0, 1.37}) {
        mixer.stop(Group::level);
        mixer.play({.clip = &cycle, .pitch = pitch, .loop = true});
        const Signal heard = listen(mixer, 8 * block_frames)[0];
        const Signal exact = sine(1000 * pitch, 8 * block_frames);
        EXPECT_LT(largest_difference(undelayed(heard).subspan(block_frames),
                                     std::span(exact).subspan(block_frames)),
                  5e-4);
    }
}

TEST_F(Mixing, ALoopFollowsItsCuesAndFadesWhenTheyStop) {
    Signal heard;
    const auto tick = [&] {
        mixer.carry_on(Group::level);
        const Signal more = listen(mixer, 8 * block_frames)[0];
        heard.insert(heard.end(), more.begin(), more.end());
        return Signal(more.begin() + 2 * block_frames, more.end());
    };
    mixer.play({.clip = &tone, .pitch = 0.25, .loop = true});
    EXPECT_NEAR(height_at(tick(), 250), 0.5, 0.01);
    mixer.play({.clip = &tone, .volume = 0.5, .pitch = 0.5, .loop = true});
    EXPECT_NEAR(height_at(tick(), 500), 0.25, 0.01);
    EXPECT_EQ(peak_of(tick()), 0);
    EXPECT_LT(largest_step(heard), 0.02);  // The steepest that these tones are by themselves.
    EXPECT_EQ(tone.uses, 0);
}

TEST_F(Mixing, LoopsOfOneClipAreToldApartByTheirSource) {
    for (const int source : {1, 2, 1}) {
        mixer.play({.clip = &eighth, .loop = true, .source = static_cast<std::uint64_t>(source)});
    }
    EXPECT_EQ(settled().back(), 0.25F);
}

TEST_F(Mixing, APausedGroupWaitsWhereItIsAndLeavesItsVoicesToTheOther) {
    const Clip brief{{Signal(6 * block_frames, 0.25F)}};
    mixer.play({.clip = &brief, .priority = 9});
    mixer.play({.clip = &eighth, .priority = 9});
    listen(mixer, block_frames);
    mixer.pause(Group::level);
    mixer.play({.clip = &sixteenth, .group = Group::scene});
    EXPECT_EQ(settled(20 * block_frames).back(), 0.0625F);
    mixer.carry_on(Group::level);
    EXPECT_EQ(settled(block_frames).back(), 0.4375F);
    mixer.pause(Group::level);
    mixer.stop(Group::level);
    mixer.carry_on(Group::level);
    EXPECT_EQ(settled().back(), 0.0625F);
}

TEST_F(Mixing, BusesScaleWhatIsOnThemSmoothly) {
    mixer.play({&quarter});
    settled();
    mixer.set_gains({.master = 0.5F, .music = 0, .effects = 0.5F});
    const Signal heard = listen(mixer, 2 * block_frames)[0];
    EXPECT_EQ(heard.back(), 0.0625F);
    EXPECT_LT(largest_step(heard), 0.002);
}

TEST_F(Mixing, TheLimiterKeepsALoudMixWholeAndThenLetsGo) {
    const Clip loud{{sine(1000, 4800, 1)}};
    mixer.play({.clip = &loud, .volume = 4});
    const Signal heard = listen(mixer, 4800)[0];
    EXPECT_LE(peak_of(heard), audio::Limiter::ceiling + 1e-6);
    EXPECT_GT(height_at(heard, 1000), 0.95);
    EXPECT_LT(height_at(heard, 3000), 0.002);  // Clipping would make this about 0.4.
    mixer.play({&quarter});
    EXPECT_LT(settled().back(), 0.15);
    EXPECT_NEAR(settled(40'000).back(), 0.25, 0.002);
}

TEST_F(Mixing, AFloodIsRefusedAndNothingAllocates) {
    Signal samples(2 * block_frames);
    int refused = 0;
    const std::size_t allocations = allocations_in([&] {
        for (int i = 0; i < 3000; ++i) {
            refused += mixer.play({.clip = &tone, .pitch = 1 + i * 0.001}) ? 0 : 1;
        }
        mixer.mix(samples);
        EXPECT_EQ(tone.uses, 2);
        mixer.stop(Group::level);
        mixer.mix(samples);
    });
    EXPECT_EQ(allocations, 0);
    EXPECT_EQ(refused, 3000 - 1792);
    EXPECT_EQ(tone.uses, 0);
}

}  // namespace
}  // namespace sw::test
