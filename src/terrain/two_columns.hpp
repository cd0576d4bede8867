// Reads two neighbouring columns out of eight rows of a zone.
#pragma once

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "core/vectorised.hpp"
#include "terrain/zone.hpp"

namespace sw {

/// Bit n is from row n.
struct TwoColumns {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    friend constexpr bool operator==(TwoColumns, TwoColumns) = default;
};

/// Column `x` and the one after it.
SW_LOOP inline TwoColumns two_columns(const RowBits* rows, int x) {
#ifdef __x86_64__
    const __m128i shift = _mm_cvtsi32_si128(zone_side - 2 - x);
    const auto tops_of_four = [&](const RowBits* first) SW_LOOP {
        const auto* pairs = reinterpret_cast<const __m128i*>(first);
        return _mm_castps_si128(
            _mm_shuffle_ps(_mm_castsi128_ps(_mm_sll_epi64(_mm_loadu_si128(pairs), shift)),
                           _mm_castsi128_ps(_mm_sll_epi64(_mm_loadu_si128(pairs + 1), shift)),
                           _MM_SHUFFLE(3, 1, 3, 1)));
    };
    const __m128i tops = _mm_packs_epi32(_mm_srai_epi32(tops_of_four(rows), 24),
                                         _mm_srai_epi32(tops_of_four(rows + 4), 24));
    const __m128i bytes = _mm_packs_epi16(tops, tops);
    return {static_cast<std::uint8_t>(_mm_movemask_epi8(_mm_add_epi8(bytes, bytes))),
            static_cast<std::uint8_t>(_mm_movemask_epi8(bytes))};
#else
    TwoColumns bits;
    for (int n = 0; n < 8; ++n) {
        bits.first |= static_cast<std::uint32_t>(rows[n] >> x & 1) << n;
        bits.second |= static_cast<std::uint32_t>(rows[n] >> x >> 1 & 1) << n;
    }
    return bits;
#endif
}

#ifdef __x86_64__
SW_AVX512 inline TwoColumns two_columns_avx512(const RowBits* rows, int x) {
    const __m512i eight = _mm512_loadu_si512(rows);
    const __m512i bit = _mm512_set1_epi64(static_cast<std::int64_t>(column_bit(x)));
    return {_mm512_test_epi64_mask(eight, bit),
            _mm512_test_epi64_mask(eight, _mm512_add_epi64(bit, bit))};
}
#endif

}  // namespace sw
