#include "collision/ring_loops.hpp"

#include <algorithm>
#include <bit>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

// One loop is compiled once for each set of instructions, so it must be inlined into each.
#define SW_LOOP __attribute__((always_inline))

namespace sw {
namespace {

#ifdef __x86_64__
template <class Loop>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,bmi,popcnt")]] auto with_avx512(Loop loop) {
    return loop();
}

template <class Loop>
[[gnu::target("avx2,bmi,popcnt")]] auto with_avx2(Loop loop) {
    return loop();
}
#endif

template <class Loop>
auto vectorised(Loop loop) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        return with_avx512(loop);
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return with_avx2(loop);
#endif
    return loop();
}

SW_LOOP inline void key_loop(const Box* __restrict boxes, std::uint32_t count, RingScale scale,
                             std::uint32_t* __restrict keys, std::uint8_t* __restrict marks) {
    for (std::size_t i = 0; i < count; ++i) {
        const double width = boxes[i].max.x - boxes[i].min.x;
        const double height = boxes[i].max.y - boxes[i].min.y;
        // Not `&&`, which would be a branch.
        const int fits = int{width >= 0} & int{width <= scale.largest.x} & int{height >= 0} &
                         int{height <= scale.largest.y};
        const std::uint32_t x = RingScale::rounded(boxes[i].min.x * scale.steps_per_pixel.x);
        const std::uint32_t y = RingScale::rounded(boxes[i].min.y * scale.steps_per_pixel.y);
        const std::uint32_t place = x + (y >> RingScale::band_shift) * RingScale::band_stride;
        const bool at_edge = (y + RingScale::tall) % RingScale::band_steps < RingScale::tall;
        // Misfits are strewn about, since many may share one corner.
        keys[i] =
            fits != 0 ? y << 16 | (place & 0xffff) : static_cast<std::uint32_t>(i) * 0x9e3779b9;
        marks[i] = static_cast<std::uint8_t>(fits == 0 ? misfit : at_edge ? at_band_edge : 0);
    }
}

SW_LOOP inline void neighbour_loop(std::size_t count, const std::uint16_t* __restrict places,
                                   const std::uint16_t* __restrict heights, std::uint16_t wide,
                                   std::uint16_t in_bucket, std::uint8_t* __restrict marks) {
    using Steps = std::uint16_t;
    const auto span = static_cast<Steps>(2 * wide);
    for (std::size_t i = 0; i < count; ++i) {
        const auto left = static_cast<Steps>(places[i] - wide);
        const auto top = static_cast<Steps>(heights[i] - RingScale::tall);
        const auto last = static_cast<Steps>(std::min(places[i], static_cast<Steps>(~wide)) + wide);
        Steps mark = places[i + ring_lookahead + 1] <= static_cast<Steps>(last | in_bucket)
                         ? 1 << ring_lookahead
                         : 0;
        for (int k = 0; k < ring_lookahead; ++k) {
            const bool beside = static_cast<Steps>(places[i + k + 1] - left) <= span;
            const bool level = static_cast<Steps>(heights[i + k + 1] - top) <= 2 * RingScale::tall;
            mark |= static_cast<Steps>(beside && level ? 1 << k : 0);
        }
        marks[i] = static_cast<std::uint8_t>(mark);
    }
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

}  // namespace

void make_keys(std::span<const Box> boxes, const RingScale& scale, std::uint32_t* keys,
               std::uint8_t* marks) {
    vectorised([&]() SW_LOOP {
        key_loop(boxes.data(), static_cast<std::uint32_t>(boxes.size()), scale, keys, marks);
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
                     const RingScale& scale, std::uint8_t* marks) {
    vectorised([&]() SW_LOOP {
        neighbour_loop(count, places, heights, static_cast<std::uint16_t>(scale.wide),
                       static_cast<std::uint16_t>((1 << scale.bucket_shift) - 1), marks);
    });
}

std::size_t list_marked(std::span<std::uint8_t> marks, std::uint32_t* positions) {
    std::fill_n(marks.data() + marks.size(), ring_padding, std::uint8_t{0});
    return vectorised([=]() SW_LOOP {
        std::size_t count = 0;
        for (std::uint32_t first = 0; first < marks.size(); first += 64) {
            std::uint64_t bits = marked_bits(&marks[first]);
            std::uint32_t* out = positions + count;
            count += std::popcount(bits);
            // Writing a few too many is cheaper than a branch that cannot be predicted.
            do {
                for (int i = 0; i < 6; ++i, bits &= bits - 1) {
                    *out++ = first + std::countr_zero(bits);
                }
            } while (bits != 0);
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
