#pragma once

#include <atomic>

#include "audio/decoder.hpp"

namespace sw::audio {

/// An effect, decoded at the mixer's rate.
struct Clip {
    Planes samples;
    /// How many voices, and requests for one, point at it. It must stay until this is 0.
    mutable std::atomic<int> uses = 0;
};

/// Longer sounds belong in a stream: a minute of stereo takes 23 MB.
inline constexpr int longest_clip_seconds = 120;

/// Throws if the file cannot be decoded, or is too long.
[[nodiscard]] std::unique_ptr<Clip> load_clip(const std::filesystem::path& file, int rate);

}  // namespace sw::audio
