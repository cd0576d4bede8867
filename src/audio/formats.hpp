// What the decoders of the two formats share.
#pragma once

#include <cstdint>
#include <fstream>
#include <span>
#include <string>
#include <string_view>

#include "scrollwork/core/error.hpp"

#include "audio/decoder.hpp"

namespace sw::audio {

/// An open sound file.
struct SoundFile {
    std::filesystem::path path;
    std::ifstream stream;
    std::uint64_t size = 0;

    /// Up to `count` bytes, from `offset` on.
    [[nodiscard]] std::string bytes_at(std::uint64_t offset, std::size_t count);
    /// For what is no fault of the format: "CAUSE; export it again".
    [[nodiscard]] Error damaged(std::string_view cause) const;
    /// For a format that the engine does not read.
    [[nodiscard]] Error unsupported(std::string_view format) const;
    void expect_rate(std::int64_t rate) const;
};

[[nodiscard]] std::unique_ptr<Decoder> open_wav(SoundFile file);
[[nodiscard]] std::unique_ptr<Decoder> open_vorbis(SoundFile file);

/// How much of one channel goes to the left and to the right.
using Share = std::array<float, 2>;

/// For the channels of a WAV file, whose mask of speakers may be 0 for the usual ones.
[[nodiscard]] std::vector<Share> wav_shares(int channels, std::uint32_t speakers);
[[nodiscard]] std::vector<Share> vorbis_shares(int channels);

/// Appends `frames` frames, in which `sample(frame, channel)` gives each value.
template <class Sample>
void mix_down(std::span<const Share> shares, std::size_t frames, Sample sample, Planes& out) {
    for (std::size_t frame = 0; frame < frames; ++frame) {
        if (shares.size() == 1) {
            out[0].push_back(sample(frame, 0));
            continue;
        }
        Share sum{};
        for (std::size_t channel = 0; channel < shares.size(); ++channel) {
            const float value = sample(frame, channel);
            sum[0] += shares[channel][0] * value;
            sum[1] += shares[channel][1] * value;
        }
        out[0].push_back(sum[0]);
        out[1].push_back(sum[1]);
    }
}

}  // namespace sw::audio
