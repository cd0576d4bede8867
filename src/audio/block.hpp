#pragma once

#include <array>
#include <cmath>

namespace sw::audio {

/// One moment of stereo sound, or a gain for each side.
struct Frame {
    float left = 0;
    float right = 0;
};

/// Sound is mixed this many frames at a time. Every change of gain is spread over one block, about
/// 5 ms, which is too slow to click and too quick to be heard as a fade.
inline constexpr int block_frames = 256;
using Block = std::array<Frame, block_frames>;

/// Adds `sound` to `sum`, at a gain that goes in a straight line from `from` to `to`.
inline void add_ramped(const Block& sound, Frame from, Frame to, Block& sum) {
    for (int i = 0; i < block_frames; ++i) {
        const float along = static_cast<float>(i) / block_frames;
        sum[i].left += sound[i].left * (from.left + (to.left - from.left) * along);
        sum[i].right += sound[i].right * (from.right + (to.right - from.right) * along);
    }
}

/// Like `std::clamp`, but `fallback` for NaN, which would spread through the whole mix.
[[nodiscard]] inline double held(double value, double low, double high, double fallback) {
    return std::isnan(value) ? fallback : std::fmin(std::fmax(value, low), high);
}

}  // namespace sw::audio
