// The loops of `BoxRing` that touch every box. Each runs with the widest vector instructions that
// the machine has, and gives the same answer with any of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "scrollwork/collision/broad_phase.hpp"

namespace sw {

/// How the corner of a box becomes a place on the ring and a height, both in steps that wrap.
struct RingScale {
    static constexpr std::uint32_t tall = 16;  ///< Steps of height that the largest box covers.
    static constexpr int band_shift = 9;
    static constexpr std::uint32_t band_steps = 1 << band_shift;

    Vec2 largest;  ///< No box on the ring is larger.
    Vec2 steps_per_pixel;
    std::uint32_t wide = 2;         ///< Steps along the ring that the largest box covers.
    std::uint32_t band_stride = 0;  ///< From one band to the next.
    int bucket_shift = 0;

    /// Rounds to a whole number, modulo 2^32, by adding one so large that no fraction is left.
    [[nodiscard]] static std::uint32_t rounded(double steps) {
        const double shifted = steps + 0x1.8p52;
        std::uint64_t bits = 0;
        std::memcpy(&bits, &shifted, sizeof bits);
        return static_cast<std::uint32_t>(bits);
    }
};

/// What is special about a box.
enum RingMark : std::uint8_t { at_band_edge = 1, misfit = 2 };

/// `mark_neighbours` looks this far ahead. The bit after those says to look further.
inline constexpr int ring_lookahead = 12;
/// Arrays have this many spare items, so that loops can run over their ends.
inline constexpr std::size_t ring_padding = 64;

/// Gives each box a key, with its place in the low half and its height in the high one, and marks.
void make_keys(BoxList boxes, const RingScale& scale, std::uint32_t* keys, std::uint8_t* marks);

/// Counts the keys of each bucket, and notes how many came before each key in its own.
void rank_keys(std::span<const std::uint32_t> keys, int bucket_shift, std::uint32_t* counts,
               std::uint32_t* ranks);

/// Puts each key, with its index above it, at its rank from the start of its bucket.
void place_keys(std::span<const std::uint32_t> keys, int bucket_shift, const std::uint32_t* starts,
                const std::uint32_t* ranks, std::uint64_t* entries);

/// Takes the places and heights out of entries whose low halves are keys.
void split_keys(std::span<const std::uint64_t> entries, std::uint16_t* places,
                std::uint16_t* heights);

/// Sets bit k of `nearby` if the entry k + 1 further on may overlap it, and marks those with a bit.
void mark_neighbours(std::size_t count, const std::uint16_t* places, const std::uint16_t* heights,
                     const RingScale& scale, std::uint16_t* nearby, std::uint8_t* marks);

/// Lists the positions of the marks that are not zero, and says how many there are.
std::size_t list_marked(std::span<std::uint8_t> marks, std::uint32_t* positions);

/// Turns counts into the sums of those before them. Their number is a multiple of 4.
void sum_counts(std::span<std::uint32_t> counts);

}  // namespace sw
