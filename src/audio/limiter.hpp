#pragma once

#include "audio/block.hpp"

namespace sw::audio {

/// Turns a mix down just before it would clip, and slowly up again. Quiet sound passes unchanged.
class Limiter {
public:
    static constexpr float ceiling = 0.97F;
    /// How far it looks ahead, and so by how much it delays the sound.
    static constexpr int delay_frames = 64;

    explicit Limiter(int rate);

    void apply(Block& block);

private:
    float recovery_;  // The share of the way back to 1 that the gain goes in `delay_frames`.
    float gain_ = 1;
    float most_for_held_ = 1;
    std::array<Frame, delay_frames> held_{};
};

}  // namespace sw::audio
