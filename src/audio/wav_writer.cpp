#include "audio/wav_writer.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <system_error>

#include "scrollwork/core/error.hpp"

namespace sw::audio {
namespace {

/// Readers take this for "up to the end of the file".
constexpr std::uint32_t unknown_wav_size = 0x7fff0000;

}  // namespace

WavWriter::WavWriter(std::filesystem::path file, int rate)
    : file_(std::move(file)), rate_(rate), stream_(file_, std::ios::binary) {
    put_header(unknown_wav_size);
    expect_written();
}

void WavWriter::write(std::span<const float> samples) {
    for (const float sample : samples) {
        put(static_cast<std::uint32_t>(std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767)), 2);
    }
    data_bytes_ += 2 * samples.size();
    note_failure();
}

void WavWriter::finish() {
    expect_written();
    if (data_bytes_ >= unknown_wav_size || !stream_.seekp(0)) return;  // A pipe cannot go back.
    put_header(static_cast<std::uint32_t>(data_bytes_));
    stream_.seekp(0, std::ios::end);
    expect_written();
}

void WavWriter::put(std::uint32_t number, int byte_count) {
    for (; byte_count > 0; --byte_count, number >>= 8) stream_.put(static_cast<char>(number));
}

void WavWriter::put_header(std::uint32_t data_bytes) {
    constexpr int frame_bytes = 4;
    stream_ << "RIFF";
    put(36 + data_bytes, 4);
    stream_ << "WAVEfmt ";
    put(16, 4);
    put(1, 2);  // PCM.
    put(2, 2);  // Channels.
    put(rate_, 4);
    put(rate_ * frame_bytes, 4);
    put(frame_bytes, 2);
    put(16, 2);  // Bits.
    stream_ << "data";
    put(data_bytes, 4);
}

void WavWriter::note_failure() {
    if (!stream_ && failure_ == 0) failure_ = errno;
}

void WavWriter::expect_written() {
    if (stream_.flush()) return;
    note_failure();
    throw Error({file_}, "cannot write the sound: " + std::generic_category().message(failure_));
}

}  // namespace sw::audio
