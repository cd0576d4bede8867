// Test sounds, and measures of what was heard.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <span>
#include <string>
#include <vector>

namespace sw::test {

using Signal = std::vector<float>;

inline Signal sine(double hertz, int frames, double height = 0.5, int rate = 48'000) {
    Signal signal(frames);
    for (int i = 0; i < frames; ++i) {
        signal[i] = static_cast<float>(height * std::sin(2 * std::numbers::pi * hertz * i / rate));
    }
    return signal;
}

/// The height of the sine of that frequency in a signal.
inline double height_at(std::span<const float> signal, double hertz, int rate = 48'000) {
    const auto size = static_cast<double>(signal.size());
    std::complex<double> sum;
    for (int i = 0; i < static_cast<int>(signal.size()); ++i) {
        const double window = 1 - std::cos(2 * std::numbers::pi * i / size);
        sum += window * signal[i] * std::polar(1.0, 2 * std::numbers::pi * hertz * i / rate);
    }
    return 2 * std::abs(sum) / size;
}

inline float peak_of(std::span<const float> signal) {
    float peak = 0;
    for (const float sample : signal) peak = std::max(peak, std::abs(sample));
    return peak;
}

/// A click is a large one.
inline float largest_step(std::span<const float> signal) {
    float step = 0;
    for (std::size_t i = 1; i < signal.size(); ++i) {
        step = std::max(step, std::abs(signal[i] - signal[i - 1]));
    }
    return step;
}

/// Over the length that they share. NaN counts as the largest.
inline float largest_difference(std::span<const float> a, std::span<const float> b) {
    float most = 0;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        const float difference = std::abs(a[i] - b[i]);
        most = std::isnan(difference) ? INFINITY : std::max(most, difference);
    }
    return most;
}

inline std::string low_byte_first(std::uint64_t number, int byte_count) {
    std::string bytes;
    for (; byte_count > 0; --byte_count, number >>= 8) bytes += static_cast<char>(number);
    return bytes;
}

inline std::string riff_chunk(const std::string& name, const std::string& body) {
    return name + low_byte_first(body.size(), 4) + body + std::string(body.size() % 2, '\0');
}

struct WavFormat {
    int rate = 48'000;
    int bits = 32;
    int tag = 3;  ///< 1 for PCM, 3 for float.
    bool extensible = false;
    std::uint32_t speakers = 0;
    std::string first_chunks;
};

inline std::string wav_sample(double value, const WavFormat& format) {
    std::uint64_t bits = 0;
    const auto single = static_cast<float>(value);
    if (format.tag != 3) {
        bits = std::llround(std::ldexp(value, format.bits - 1)) + (format.bits == 8 ? 128 : 0);
    } else if (format.bits == 64) {
        std::memcpy(&bits, &value, sizeof value);
    } else {
        std::memcpy(&bits, &single, sizeof single);
    }
    return low_byte_first(bits, format.bits / 8);
}

inline std::string wav_of(const std::vector<Signal>& channels, const WavFormat& format = {}) {
    const std::size_t frame_bytes = channels.size() * format.bits / 8;
    std::string head = low_byte_first(format.extensible ? 0xfffe : format.tag, 2) +
                       low_byte_first(channels.size(), 2) + low_byte_first(format.rate, 4) +
                       low_byte_first(format.rate * frame_bytes, 4) +
                       low_byte_first(frame_bytes, 2) + low_byte_first(format.bits, 2);
    if (format.extensible) {
        head += low_byte_first(22, 2) + low_byte_first(format.bits, 2) +
                low_byte_first(format.speakers, 4) + low_byte_first(format.tag, 4) +
                low_byte_first(0x00100000, 4) + low_byte_first(0x719b3800aa000080, 8);
    }
    std::string data;
    for (std::size_t i = 0; i < channels[0].size(); ++i) {
        for (const Signal& channel : channels) data += wav_sample(channel[i], format);
    }
    return riff_chunk(
        "RIFF", "WAVE" + format.first_chunks + riff_chunk("fmt ", head) + riff_chunk("data", data));
}

}  // namespace sw::test
