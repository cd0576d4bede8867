#include "audio/limiter.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace sw::audio {

Limiter::Limiter(int rate) {
    constexpr float recovery_seconds = 0.15F;
    recovery_ = 1 - std::exp(-delay_frames / (recovery_seconds * static_cast<float>(rate)));
}

void Limiter::apply(Block& block) {
    static_assert(block_frames % delay_frames == 0);
    for (int start = 0; start < block_frames; start += delay_frames) {
        const std::span<Frame> coming(&block[start], delay_frames);
        float peak = ceiling;
        for (const Frame frame : coming) {
            peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
        }
        // Both ends of the ramp are low enough for the frames that it covers, so all of it is.
        const float most = ceiling / peak;
        const float goal = std::min({gain_ + (1 - gain_) * recovery_, most_for_held_, most});
        for (int i = 0; i < delay_frames; ++i) {
            const float gain = gain_ + (goal - gain_) * static_cast<float>(i) / delay_frames;
            const Frame frame = std::exchange(held_[i], coming[i]);
            coming[i] = {frame.left * gain, frame.right * gain};
        }
        gain_ = goal;
        most_for_held_ = most;
    }
}

}  // namespace sw::audio
