#include <gmock/gmock.h>

#include "audio/clip.hpp"
#include "audio/listening.hpp"
#include "audio/wav_writer.hpp"
#include "support/optimised.hpp"
#include "support/scratch.hpp"

namespace sw::test {
namespace {

using testing::HasSubstr;

struct Decoding : testing::Test {
    audio::Planes decoded(const std::string& bytes, int rate = 48'000) {
        return audio::load_clip(scratch.write("sound", bytes), rate)->samples;
    }
    std::string fault(const std::string& bytes) {
        return error_of([&] { return decoded(bytes); });
    }

    Scratch scratch;
    Signal low = sine(440, 4801);
    Signal high = sine(1500, 4801, 0.25);
};

TEST_F(Decoding, EverySampleFormatGivesTheSameSound) {
    for (const bool extensible : {false, true}) {
        for (const auto& [tag, bits] :
             {std::pair{1, 8}, {1, 16}, {1, 24}, {1, 32}, {3, 32}, {3, 64}}) {
            const audio::Planes planes =
                decoded(wav_of({low, high}, {.bits = bits, .tag = tag, .extensible = extensible}));
            ASSERT_EQ(planes[1].size(), high.size());
            const double half_step = std::ldexp(1, -std::min(bits, 23));
            EXPECT_LE(largest_difference(planes[0], low), half_step) << bits;
            EXPECT_LE(largest_difference(planes[1], high), half_step) << bits;
        }
    }
}

TEST_F(Decoding, OddChunksAreSkippedWithOrWithoutTheirPadding) {
    const std::string padded = riff_chunk("LIST", "odd");
    for (const std::string& first : {padded, padded.substr(0, padded.size() - 1)}) {
        const audio::Planes planes = decoded(wav_of({low}, {.first_chunks = first}) + padded);
        EXPECT_EQ(planes[0], low);
        EXPECT_TRUE(planes[1].empty());
    }
}

TEST_F(Decoding, TheFormatMayFollowTheSamples) {
    const std::string wav = wav_of({low});
    EXPECT_EQ(decoded(wav.substr(0, 12) + wav.substr(36) + wav.substr(12, 24))[0], low);
}

TEST_F(Decoding, AWavThatWasWrittenToAPipeRunsToItsEnd) {
    for (const std::uint32_t size : {0U, 0x7ffff000U, 0xffffffffU}) {
        EXPECT_EQ(decoded(wav_of({low}).replace(40, 4, low_byte_first(size, 4)))[0], low);
    }
}

TEST_F(Decoding, FloatsThatAreNoSoundAreTamed) {
    EXPECT_EQ(decoded(wav_of({{NAN, INFINITY, -1e30F, 0.5F}}))[0], (Signal{0, 16, -16, 0.5F}));
}

TEST_F(Decoding, SurroundIsMixedDownByItsSpeakers) {
    std::vector<Signal> six;
    for (int channel = 1; channel <= 6; ++channel) six.push_back(sine(500 * channel, 4800, 0.1));
    const auto expect_left = [](const audio::Planes& planes, const std::vector<double>& shares) {
        for (int i = 0; i < static_cast<int>(shares.size()); ++i) {
            EXPECT_NEAR(height_at(planes[0], 500 * (i + 1)), 0.1 * shares[i], 0.005) << i;
        }
    };
    expect_left(decoded(wav_of(six)), {1, 0, 0.707, 0, 0.707, 0});
    expect_left(decoded(vorbis_of(six, 48'000)), {1, 0.707, 0, 0.707, 0, 0});
    six.resize(3);
    expect_left(decoded(wav_of(six, {.extensible = true, .speakers = 0xb})), {1, 0, 0});
}

TEST_F(Decoding, VorbisKeepsItsLengthAndItsSides) {
    const audio::Planes planes = decoded(vorbis_of({low, high}, 48'000));
    ASSERT_EQ(planes[0].size(), low.size());
    EXPECT_LT(largest_difference(planes[0], low), 0.03);
    EXPECT_LT(largest_difference(planes[1], high), 0.03);
}

TEST_F(Decoding, ChainedVorbisPlaysThroughUnlessItsFormatChanges) {
    const std::string first = vorbis_of({sine(440, 30'000)}, 48'000);
    EXPECT_EQ(decoded(first + vorbis_of({sine(880, 30'000)}, 48'000, 2))[0].size(), 60'000);
    EXPECT_THAT(fault(first + vorbis_of({high}, 44'100, 2)), HasSubstr("differ in their rate"));
}

TEST_F(Decoding, AnyRateComesOutAtThePitchAndLengthThatItHad) {
    for (const int rate : {8000, 11'025, 22'050, 44'100, 47'999, 96'000, 192'000}) {
        const int frames = rate / 5;
        const Signal got = decoded(wav_of({sine(3000, frames, 0.5, rate)}, {.rate = rate}))[0];
        ASSERT_NEAR(static_cast<double>(got.size()), 48'000.0 * frames / rate, 1) << rate;
        const Signal exact = sine(3000, 9000);
        // 68 dB below the tone, away from its two abrupt ends.
        EXPECT_LT(largest_difference(std::span(got).subspan(400), std::span(exact).subspan(400)),
                  2e-4)
            << rate;
    }
}

TEST_F(Decoding, WhatIsTooHighForTheMixerIsRemovedAndNotFolded) {
    const Signal got = decoded(wav_of({sine(25'000, 9600, 0.5, 96'000)}, {.rate = 96'000}))[0];
    EXPECT_LT(peak_of(std::span(got).subspan(100, 4600)), 2e-4);
}

TEST_F(Decoding, ABadFileIsNamedWithItsFault) {
    const std::string wav = wav_of({low});
    const std::string ogg = vorbis_of({sine(440, 48'000)}, 48'000);
    std::string holed = ogg;
    holed[holed.size() - 1500] ^= 1;
    EXPECT_EQ(fault(""), (scratch / "sound").string() + ": the file is empty; export it again");
    EXPECT_THAT(fault("hello"), HasSubstr("neither WAV nor Ogg Vorbis"));
    EXPECT_THAT(fault("ID3\4"), HasSubstr("this is MP3, which the engine does not play; convert"));
    EXPECT_THAT(fault("OggS" + std::string(24, 0) + "OpusHead"), HasSubstr("Ogg Opus"));
    EXPECT_THAT(fault(wav_of({low}, {.bits = 8, .tag = 0x11})), HasSubstr("ADPCM"));
    EXPECT_THAT(fault(wav_of({low}, {.rate = 0})), HasSubstr("its rate is 0 Hz"));
    EXPECT_THAT(fault(wav_of({Signal()})), HasSubstr("no samples"));
    EXPECT_THAT(fault(wav.substr(0, 144)), HasSubstr("with 100 of its 19204 bytes"));
    EXPECT_THAT(fault(wav.substr(0, 36)), HasSubstr("without a \"data\" chunk"));
    EXPECT_THAT(fault(ogg.substr(0, ogg.size() - 9)), HasSubstr("cut short"));
    EXPECT_THAT(fault(holed), HasSubstr("s from its start"));
    EXPECT_THAT(error_of([&] { return audio::open_decoder(scratch / "no.ogg"); }),
                HasSubstr("no.ogg: there is no such sound"));
    EXPECT_THAT(error_of([&] { return audio::open_decoder(scratch.folder()); }),
                HasSubstr("plain, readable file"));
}

TEST_F(Decoding, AnEffectOfMinutesIsRefused) {
    const std::string wav = wav_of({Signal(121'000)}, {.rate = 1000, .bits = 8, .tag = 1});
    EXPECT_THAT(error_of([&] { return decoded(wav, 1000); }), HasSubstr("up to 120 s"));
}

TEST_F(Decoding, ADamagedFileGivesAnErrorOrASoundAndNothingWorse) {
    Random random;
    const Signal brief = sine(440, 200);
    int refused = 0;
    for (const std::string& whole :
         {wav_of({brief, brief}, {.bits = 24, .tag = 1}), wav_of({brief}, {.extensible = true}),
          vorbis_of({brief}, 48'000)}) {
        for (int round = 0; round < (optimised ? 150 : 30); ++round) {
            std::string bytes = whole.substr(0, round % 4 == 0 ? 70 + round : whole.size());
            bytes[random.below(70)] = static_cast<char>(random.bits());
            const std::string message = error_of([&] {
                EXPECT_LE(peak_of(decoded(bytes)[0]), 100);
                return 0;
            });
            refused += message != "no error" ? 1 : 0;
        }
    }
    EXPECT_GT(refused, 30);
}

TEST_F(Decoding, WhatTheWriterWritesReadsBackFinishedOrNot) {
    for (const bool finished : {false, true}) {
        {
            audio::WavWriter writer(scratch / "out.wav", 48'000);
            writer.write(Signal{0.5F, -0.25F, 2, -2});
            if (finished) writer.finish();
        }
        const audio::Planes planes = audio::load_clip(scratch / "out.wav", 48'000)->samples;
        EXPECT_THAT(planes[0], testing::Pointwise(testing::FloatNear(1e-4F), {0.5F, 1.0F}));
        EXPECT_THAT(planes[1], testing::Pointwise(testing::FloatNear(1e-4F), {-0.25F, -1.0F}));
    }
}

}  // namespace
}  // namespace sw::test
