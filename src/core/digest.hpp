// Hashes that are the same on every machine.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include "scrollwork/core/handles.hpp"
#include "scrollwork/core/random.hpp"

namespace sw {

/// Takes in values one after another; their order matters.
class Digest {
public:
    constexpr explicit Digest(std::uint64_t seed = 0) : state_(seed) {}

    constexpr Digest& add(std::uint64_t word) {
        state_ = ((state_ ^ word) + 1) * 0x9e3779b97f4a7c15;
        state_ ^= state_ >> 29;
        return *this;
    }
    constexpr Digest& add(Entity entity) {
        return add(std::uint64_t{entity.generation} << 32 | entity.index);
    }
    /// Machines disagree about the bits of a NaN, so all of them count as one.
    Digest& add_real(double number) {
        std::uint64_t word = 0;
        std::memcpy(&word, &number, sizeof word);
        constexpr std::uint64_t infinity = 0x7ff0000000000000;
        return add(word << 1 > infinity << 1 ? infinity + 1 : word);
    }
    constexpr Digest& add(std::string_view bytes) {
        for (const char byte : bytes) add(static_cast<unsigned char>(byte));
        return add(bytes.size());
    }
    /// Well enough mixed that a sum of values is a good hash of a set.
    [[nodiscard]] constexpr std::uint64_t value() const { return mix_bits(state_); }

private:
    std::uint64_t state_;
};

}  // namespace sw
