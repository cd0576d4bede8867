#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>

namespace sw::audio {

/// Writes 16-bit stereo as it comes. A file that was never finished can still be played.
class WavWriter {
public:
    /// Throws if the file cannot be made.
    WavWriter(std::filesystem::path file, int rate);

    /// Left and right by turns. It does not allocate.
    void write(std::span<const float> samples);
    /// States the length. Throws if anything could not be written.
    void finish();

private:
    void put(std::uint32_t number, int byte_count);
    void put_header(std::uint32_t data_bytes);
    void note_failure();
    void expect_written();

    std::filesystem::path file_;
    int rate_;
    std::ofstream stream_;
    std::uint64_t data_bytes_ = 0;
    int failure_ = 0;  // The first `errno`.
};

}  // namespace sw::audio
