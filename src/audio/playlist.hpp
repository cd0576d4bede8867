#pragma once

#include <optional>

#include "scrollwork/core/error.hpp"

#include "audio/block.hpp"
#include "audio/resampler.hpp"

namespace sw::audio {

/// Tracks, one after another with no gap, as stereo at one rate.
class Playlist {
public:
    Playlist(std::vector<std::filesystem::path> tracks, bool loop, int rate)
        : tracks_(std::move(tracks)), loop_(loop), rate_(rate) {}

    /// Appends the next piece, which may be empty. False once the last has been appended. A track
    /// that turns out to be broken is added to `problems` and left out from then on.
    bool read(std::vector<Frame>& out, std::vector<Problem>& problems);

private:
    bool decode(Planes& out);

    std::vector<std::filesystem::path> tracks_;
    bool loop_;
    int rate_;
    std::size_t track_ = 0;
    std::unique_ptr<Decoder> decoder_;
    std::optional<Resampler> resampler_;  // Lasts from track to track, so that it leaves no seam.
};

}  // namespace sw::audio
