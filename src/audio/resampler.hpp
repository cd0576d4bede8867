#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "audio/decoder.hpp"

namespace sw::audio {

/// Finds the value of a sound between its samples, with a windowed sinc.
class SincFilter {
public:
    /// For reading up to `step` samples apart, which takes out what would then alias. `reach` is
    /// how many samples it looks at on each side, for a step of 1 or less.
    SincFilter(double step, int reach);

    [[nodiscard]] int reach() const { return reach_; }
    /// The value `fraction` past `*sample`. It reads from `sample[1 - reach]` to `sample[reach]`.
    [[nodiscard]] float at(const float* sample, double fraction) const;
    /// Writes the `2 * reach` weights that `at` gives to those samples.
    void weigh(double fraction, std::span<float> weights) const;

private:
    static constexpr int phases = 128;

    /// The rows of weights on each side of a fraction, and how far it is towards the second.
    struct Rows {
        const float* below;
        const float* above;
        float blend;
    };
    [[nodiscard]] Rows rows_around(double fraction) const;

    int reach_;
    std::vector<float> weights_;  // A row for each of `phases + 1` fractions.
};

/// Changes the rate of a sound that comes in pieces. It adds no delay and no length.
class Resampler {
public:
    Resampler(int from_rate, int to_rate);

    [[nodiscard]] int from_rate() const { return from_rate_; }
    /// Appends all that `piece` makes known. Each piece must have the same channels.
    void feed(const Planes& piece, Planes& out);
    /// Appends the rest, once nothing more follows.
    void finish(Planes& out);

private:
    void drain(Planes& out);

    int from_rate_;
    int to_rate_;
    SincFilter filter_;
    std::vector<float> weights_;  // Of one fraction at a time.
    Planes waiting_;              // From the filter's reach before the next frame to be made.
    std::int64_t phase_ = 0;  // Of that frame, in `to_rate_`ths of a sample, so it never drifts.
};

}  // namespace sw::audio
