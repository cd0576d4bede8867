#include "audio/resampler.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <numeric>

namespace sw::audio {
namespace {

/// Blackman's window, from -1 to 1.
double window_at(double x) {
    return 0.42 + 0.5 * std::cos(std::numbers::pi * x) + 0.08 * std::cos(2 * std::numbers::pi * x);
}

using Four = float __attribute__((vector_size(16)));

Four four(const float* from) {
    Four values;
    std::memcpy(&values, from, sizeof values);
    return values;
}

/// The number of weights is a multiple of 4.
float weighted_sum(const float* samples, std::span<const float> weights) {
    const auto part = [&](std::size_t tap) { return four(samples + tap) * four(&weights[tap]); };
    Four sums{};
    std::size_t tap = 0;
    for (; tap + 16 <= weights.size(); tap += 16) {
        sums += (part(tap) + part(tap + 4)) + (part(tap + 8) + part(tap + 12));
    }
    for (; tap < weights.size(); tap += 4) sums += part(tap);
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

}  // namespace

SincFilter::SincFilter(double step, int reach)
    : reach_(2 * static_cast<int>(std::ceil(reach * std::max(step, 1.0) / 2))) {
    // The window smears the cut-off, which is lowered until all that is past half the rate is gone.
    const double cut_off = (1 - 2.75 / reach) / std::max(step, 1.0);
    weights_.reserve(std::size_t{2} * reach_ * (phases + 1));
    for (int phase = 0; phase <= phases; ++phase) {
        for (int tap = 1 - reach_; tap <= reach_; ++tap) {
            const double distance = tap - static_cast<double>(phase) / phases;
            const double angle = std::numbers::pi * distance * cut_off;
            const double sinc = angle == 0 ? 1 : std::sin(angle) / angle;
            weights_.push_back(static_cast<float>(cut_off * sinc * window_at(distance / reach_)));
        }
    }
}

inline SincFilter::Rows SincFilter::rows_around(double fraction) const {
    const int taps = 2 * reach_;
    const int phase = static_cast<int>(fraction * phases);
    const float* below = weights_.data() + phase * taps;
    return {below, below + taps, static_cast<float>(fraction * phases - phase)};
}

float SincFilter::at(const float* sample, double fraction) const {
    const int taps = 2 * reach_;
    const auto [below, above, blend] = rows_around(fraction);
    const float* first = sample + 1 - reach_;
    Four lower{};
    Four upper{};
    for (int tap = 0; tap < taps; tap += 4) {
        lower += four(first + tap) * four(below + tap);
        upper += four(first + tap) * four(above + tap);
    }
    const Four sums = lower + blend * (upper - lower);
    return sums[0] + sums[1] + sums[2] + sums[3];
}

void SincFilter::weigh(double fraction, std::span<float> weights) const {
    const auto [below, above, blend] = rows_around(fraction);
    for (std::size_t tap = 0; tap < weights.size(); tap += 4) {
        const Four some = four(below + tap) + blend * (four(above + tap) - four(below + tap));
        std::memcpy(&weights[tap], &some, sizeof some);
    }
}

Resampler::Resampler(int from_rate, int to_rate)
    : from_rate_(from_rate),
      to_rate_(to_rate),
      filter_(static_cast<double>(from_rate) / to_rate, 32),
      weights_(std::size_t{2} * filter_.reach()) {}

void Resampler::feed(const Planes& piece, Planes& out) {
    for (std::size_t side = 0; side < piece.size() && !piece[side].empty(); ++side) {
        std::vector<float>& samples = from_rate_ == to_rate_ ? out[side] : waiting_[side];
        if (from_rate_ != to_rate_ && samples.empty()) samples.resize(filter_.reach() - 1);
        samples.insert(samples.end(), piece[side].begin(), piece[side].end());
    }
    drain(out);
}

void Resampler::finish(Planes& out) {
    for (std::vector<float>& samples : waiting_) {
        if (!samples.empty()) samples.resize(samples.size() + filter_.reach());
    }
    drain(out);
    waiting_ = {};
    phase_ = 0;
}

void Resampler::drain(Planes& out) {
    const auto known = static_cast<std::int64_t>(waiting_[0].size()) - 2 * filter_.reach() + 1;
    const std::int64_t count =
        std::max<std::int64_t>(known * to_rate_ - phase_ + from_rate_ - 1, 0) / from_rate_;
    // Every `period` frames, the same fraction comes round again, and so do its weights.
    const std::int64_t period = to_rate_ / std::gcd(from_rate_, to_rate_);
    const std::int64_t stride = period * from_rate_ / to_rate_;
    std::size_t sides = 0;
    for (; sides < out.size() && !waiting_[sides].empty(); ++sides) {
        out[sides].resize(out[sides].size() + count);
    }
    for (std::int64_t first = 0; first < std::min(period, count); ++first) {
        const std::int64_t phase = phase_ + first * from_rate_;
        filter_.weigh(static_cast<double>(phase % to_rate_) / to_rate_, weights_);
        for (std::size_t side = 0; side < sides; ++side) {
            const std::span<float> made = std::span(out[side]).last(count);
            for (std::int64_t i = first, at = phase / to_rate_; i < count;
                 i += period, at += stride) {
                made[i] = weighted_sum(&waiting_[side][at], weights_);
            }
        }
    }
    phase_ += count * from_rate_;
    const std::int64_t used = phase_ / to_rate_;
    phase_ %= to_rate_;
    for (std::vector<float>& samples : waiting_) {
        if (!samples.empty()) samples.erase(samples.begin(), samples.begin() + used);
    }
}

}  // namespace sw::audio
