#pragma once

#include <cstdint>

namespace sw {

/// Scrambles 64 bits, one to one (the finaliser of SplitMix64).
[[nodiscard]] constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// Random numbers that are the same on every machine for the same seed. Copy it to save its state.
struct Random {
    std::uint64_t state = 0;  ///< Any value is a good seed.

    constexpr std::uint64_t bits() { return mix_bits(state += 0x9e3779b97f4a7c15); }
    /// In [0, 1).
    constexpr double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    /// In [low, high).
    constexpr double between(double low, double high) { return low + (high - low) * fraction(); }
    /// In [0, count); 0 if `count` is not positive.
    constexpr int below(int count) {
        const std::uint64_t range = count > 0 ? static_cast<std::uint64_t>(count) : 0;
        return static_cast<int>((bits() >> 32) * range >> 32);
    }
    constexpr bool chance(double probability) { return fraction() < probability; }
};

}  // namespace sw
