#include "collision/ring_loops.hpp"

#include <algorithm>
#include <array>
#include <bit>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "core/vectorised.hpp"

namespace sw {
namespace {

SW_LOOP inline void key_loop(const BoxList::Block& __restrict boxes, std::uint32_t first,
                             std::uint32_t count, RingScale scale, std::uint32_t* __restrict keys,
                             std::uint8_t* __restrict marks) {
    for (std::size_t i = 0; i < count; ++i) {
        const double width = boxes.right[i] - boxes.left[i];
        const double height = boxes.bottom[i] - boxes.top[i];
        // Not `&&`, which would be a branch.
        const int fits = int{width >= 0} & int{width <= scale.largest.x} & int{height >= 0} &
                         int{height <= scale.largest.y};
        const std::uint32_t x = RingScale::rounded(boxes.left[i] * scale.steps_per_pixel.x);
        const std::uint32_t y = RingScale::rounded(boxes.top[i] * scale.steps_per_pixel.y);
        const std::uint32_t place = x + (y >> RingScale::band_shift) * scale.band_stride;
        const bool at_edge = (y + RingScale::tall) % RingScale::band_steps < RingScale::tall;
        // Misfits are strewn about, since many may share one corner.
        keys[i] = fits != 0 ? y << 16 | (place & 0xffff)
                            : (first + static_cast<std::uint32_t>(i)) * 0x9e3779b9;
        marks[i] = static_cast<std::uint8_t>(fits == 0 ? misfit : at_edge ? at_band_edge : 0);
    }
}

SW_LOOP inline void neighbour_loop(std::size_t count, const std::uint16_t* __restrict places,
                                   const std::uint16_t* __restrict heights, std::uint16_t wide,
                                   std::uint16_t in_bucket, std::uint16_t* __restrict nearby,
                                   std::uint8_t* __restrict marks) {
    using Steps = std::uint16_t;
    const auto span = static_cast<Steps>(2 * wide);
    for (std::size_t i = 0; i < count; ++i) {
        const auto left = static_cast<Steps>(places[i] - wide);
        const auto top = static_cast<Steps>(heights[i] - RingScale::tall);
        const auto last = static_cast<Steps>(std::min(places[i], static_cast<Steps>(~wide)) + wide);
        Steps mark = places[i + ring_lookahead + 1] <= static_cast<Steps>(last | in_bucket)
                         ? 1 << ring_lookahead
                         : 0;
#pragma GCC unroll 16
        for (int k = 0; k < ring_lookahead; ++k) {
            const bool beside = static_cast<Steps>(places[i + k + 1] - left) <= span;
            const bool level = static_cast<Steps>(heights[i + k + 1] - top) <= 2 * RingScale::tall;
            mark |= static_cast<Steps>(beside && level ? 1 << k : 0);
        }
        nearby[i] = mark;
        marks[i] = mark != 0 ? 1 : 0;
    }
}

/// Calls `write(i, where(i))` for each i, working out several places before it writes to any. Many
/// processors let no load pass a store whose address is not known yet.
template <class Where, class Write>
SW_LOOP inline void in_batches(std::size_t count, Where where, Write write) {
    constexpr std::size_t batch = 8;
    std::size_t first = 0;
    for (; first + batch <= count; first += batch) {
        std::array<std::uint32_t, batch> places{};
        for (std::size_t i = 0; i < batch; ++i) {
            std::uint32_t place = where(first + i);
            asm("" : "+r"(place));  // In a plain register: here vectors would only be slower.
            places[i] = place;
        }
        asm volatile("" ::: "memory");
        for (std::size_t i = 0; i < batch; ++i) write(first + i, places[i]);
    }
    for (; first < count; ++first) write(first, where(first));
}

/// A bit for each of 64 marks that is not zero.
SW_LOOP inline std::uint64_t marked_bits(const std::uint8_t* marks) {
    std::uint64_t clear = 0;
#ifdef __x86_64__
    for (int i = 0; i < 64; i += 16) {
        const __m128i some = _mm_loadu_si128(reinterpret_cast<const __m128i*>(marks + i));
        const int zeros = _mm_movemask_epi8(_mm_cmpeq_epi8(some, _mm_setzero_si128()));
        clear |= static_cast<std::uint64_t>(zeros) << i;
    }
#else
    for (int i = 0; i < 64; ++i) clear |= std::uint64_t{marks[i] == 0} << i;
#endif
    return ~clear;
}

#ifdef __x86_64__
SW_AVX512 std::size_t list_marked_avx512(std::span<const std::uint8_t> marks,
                                         std::uint32_t* positions) {
    __m512i numbers = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    std::size_t count = 0;
    for (std::size_t first = 0; first < marks.size(); first += 16) {
        const __m128i some = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&marks[first]));
        const __mmask16 marked = _mm_test_epi8_mask(some, some);
        _mm512_storeu_si512(positions + count, _mm512_maskz_compress_epi32(marked, numbers));
        count += std::popcount(marked);
        numbers = _mm512_add_epi32(numbers, _mm512_set1_epi32(16));
    }
    return count;
}
#endif

}  // namespace

void make_keys(BoxList boxes, const RingScale& scale, std::uint32_t* keys, std::uint8_t* marks) {
    vectorised([&]() SW_LOOP {
        BoxList::Block block;
        for (std::uint32_t first = 0; first < boxes.size(); first += BoxList::Block::room) {
            const std::size_t count = std::min(boxes.size() - first, BoxList::Block::room);
            boxes.read(first, count, block);
            key_loop(block, first, static_cast<std::uint32_t>(count), scale, keys + first,
                     marks + first);
        }
    });
}

void rank_keys(std::span<const std::uint32_t> keys, int bucket_shift, std::uint32_t* counts,
               std::uint32_t* ranks) {
    vectorised([=]() SW_LOOP {
        in_batches(
            keys.size(), [=](std::size_t i) SW_LOOP { return (keys[i] & 0xffff) >> bucket_shift; },
            [=](std::size_t i, std::uint32_t bucket) SW_LOOP { ranks[i] = counts[bucket]++; });
    });
}

void place_keys(std::span<const std::uint32_t> keys, int bucket_shift, const std::uint32_t* starts,
                const std::uint32_t* ranks, std::uint64_t* entries) {
    vectorised([=]() SW_LOOP {
        in_batches(
            keys.size(),
            [=](std::size_t i) SW_LOOP {
                const std::uint32_t at = starts[(keys[i] & 0xffff) >> bucket_shift] + ranks[i];
                // Stores that miss the cache wait in line, but these fetches overlap.
                __builtin_prefetch(entries + at, 1);
                return at;
            },
            [=](std::uint64_t i, std::uint32_t at) SW_LOOP { entries[at] = i << 32 | keys[i]; });
    });
}

void split_keys(std::span<const std::uint64_t> entries, std::uint16_t* places,
                std::uint16_t* heights) {
    vectorised([=]() SW_LOOP {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const auto key = static_cast<std::uint32_t>(entries[i]);
            places[i] = static_cast<std::uint16_t>(key);
            heights[i] = static_cast<std::uint16_t>(key >> 16);
        }
    });
    std::fill_n(places + entries.size(), ring_padding, std::uint16_t{0xffff});
}

void mark_neighbours(std::size_t count, const std::uint16_t* places, const std::uint16_t* heights,
                     const RingScale& scale, std::uint16_t* nearby, std::uint8_t* marks) {
    vectorised([&]() SW_LOOP {
        neighbour_loop(count, places, heights, static_cast<std::uint16_t>(scale.wide),
                       static_cast<std::uint16_t>((1 << scale.bucket_shift) - 1), nearby, marks);
    });
}

std::size_t list_marked(std::span<std::uint8_t> marks, std::uint32_t* positions) {
    std::fill_n(marks.data() + marks.size(), ring_padding, std::uint8_t{0});
#ifdef __x86_64__
    if (has_avx512()) return list_marked_avx512(marks, positions);
#endif
    return vectorised([=]() SW_LOOP {
        std::size_t count = 0;
        std::array<std::uint64_t, 64> words{};
        for (std::uint32_t first = 0; first < marks.size();) {
            const std::size_t some = std::min((marks.size() - first + 63) / 64, words.size());
            for (std::size_t i = 0; i < some; ++i) words[i] = marked_bits(&marks[first + 64 * i]);
            for (std::uint64_t bits : std::span(words).first(some)) {
                std::uint32_t* out = positions + count;
                count += std::popcount(bits);
                // Writing a few too many is cheaper than a branch that cannot be predicted.
                do {
                    for (int i = 0; i < 6; ++i, bits &= bits - 1)
                        *out++ = first + std::countr_zero(bits);
                } while (bits != 0);
                first += 64;
            }
        }
        return count;
    });
}

void sum_counts(std::span<std::uint32_t> counts) {
    using Four = std::uint32_t __attribute__((vector_size(16)));
    Four before{};
    for (std::size_t i = 0; i < counts.size(); i += 4) {
        Four own{};
        std::memcpy(&own, &counts[i], sizeof own);
        Four sums = own + __builtin_shufflevector(Four{}, own, 3, 4, 5, 6);
        sums += __builtin_shufflevector(Four{}, sums, 2, 3, 4, 5);
        own = before + sums - own;
        std::memcpy(&counts[i], &own, sizeof own);
        before += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
    }
}

}  // namespace sw
