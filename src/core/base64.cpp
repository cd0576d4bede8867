#include "core/base64.hpp"

#include <array>
#include <cstdint>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "core/quote.hpp"
#include "core/text.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sw {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Negative for what is not a digit. It stays so when shifted, so one test checks four digits.
constexpr std::array<std::int32_t, 256> base64_values = [] {
    std::array<std::int32_t, 256> values{};
    for (std::int32_t& value : values) value = -1;
    for (int i = 0; i < 64; ++i) values[static_cast<unsigned char>(base64_digits[i])] = i;
    return values;
}();

std::int32_t base64_value(char digit) {
    return base64_values[static_cast<unsigned char>(digit)];
}

/// Decodes groups of four digits from the start of `text` for as long as there are any.
char* take_base64_groups(std::string_view& text, char* out) {
    const char* in = text.data();
    for (const char* const end = in + text.size() / 4 * 4; in != end; in += 4) {
        const std::int32_t group = base64_value(in[0]) << 18 | base64_value(in[1]) << 12 |
                                   base64_value(in[2]) << 6 | base64_value(in[3]);
        if (group < 0) break;
        *out++ = static_cast<char>(group >> 16);
        *out++ = static_cast<char>(group >> 8);
        *out++ = static_cast<char>(group);
    }
    text.remove_prefix(in - text.data());
    return out;
}

#ifdef __x86_64__
/// For the letters from `first` to `last`, their digit's value plus one; else zero.
[[gnu::target("avx2")]] __m256i base64_range(__m256i letters, char first, char last, char value) {
    const __m256i from_first = _mm256_sub_epi8(letters, _mm256_set1_epi8(first));
    const __m256i most = _mm256_set1_epi8(static_cast<char>(last - first));
    const __m256i inside = _mm256_cmpeq_epi8(_mm256_min_epu8(from_first, most), from_first);
    const __m256i base = _mm256_set1_epi8(static_cast<char>(value + 1));
    return _mm256_and_si256(inside, _mm256_add_epi8(from_first, base));
}

/// As `take_base64_groups`, eight groups at a time. `out` must not be ahead of `text`.
[[gnu::target("avx2")]] char* take_base64_blocks(std::string_view& text, char* out) {
    const __m256i byte_order = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0));
    const __m256i word_order = _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 0, 0);
    std::string_view rest = text;
    for (; rest.size() >= 32; rest.remove_prefix(32), out += 24) {
        const __m256i letters = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(rest.data()));
        const __m256i values = _mm256_sub_epi8(
            base64_range(letters, 'A', 'Z', 0) | base64_range(letters, 'a', 'z', 26) |
                base64_range(letters, '0', '9', 52) | base64_range(letters, '+', '+', 62) |
                base64_range(letters, '/', '/', 63),
            _mm256_set1_epi8(1));
        if (_mm256_movemask_epi8(values) != 0) break;
        const __m256i pairs = _mm256_maddubs_epi16(values, _mm256_set1_epi16(0x0140));
        const __m256i groups = _mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00011000));
        const __m256i bytes = _mm256_shuffle_epi8(groups, byte_order);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                            _mm256_permutevar8x32_epi32(bytes, word_order));
    }
    text = rest;
    return out;
}
#endif

char* take_base64_run(std::string_view& text, char* out) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) out = take_base64_blocks(text, out);
#endif
    return take_base64_groups(text, out);
}

}  // namespace

std::string_view decode_base64(std::span<char> digits) {
    std::string_view text(digits.data(), digits.size());
    char* out = digits.data();
    std::uint32_t pending = 0;
    int pending_bits = 0;
    for (;; text.remove_prefix(1)) {
        if (pending_bits == 0) out = take_base64_run(text, out);
        if (text.empty()) break;
        if (const std::int32_t value = base64_value(text[0]); value >= 0) {
            pending = pending << 6 | value;
            pending_bits += 6;
            if (pending_bits < 8) continue;
            pending_bits -= 8;
            *out++ = static_cast<char>(pending >> pending_bits);
        } else if (text[0] != '=' && !trimmed(text.substr(0, 1)).empty()) {
            throw Error(fmt::format("{} is not a base64 digit", in_quotes(text.substr(0, 1))));
        }
    }
    return {digits.data(), static_cast<std::size_t>(out - digits.data())};
}

std::string encode_base64(std::string_view bytes) {
    std::string digits((bytes.size() + 2) / 3 * 4, '=');
    char* out = digits.data();
    for (std::size_t at = 0; at < bytes.size(); at += 3, out += 4) {
        const std::size_t left = bytes.size() - at;
        const auto byte = [&](std::size_t i) { return i < left ? bytes[at + i] & 0xff : 0; };
        const int group = byte(0) << 16 | byte(1) << 8 | byte(2);
        out[0] = base64_digits[group >> 18];
        out[1] = base64_digits[group >> 12 & 63];
        if (left > 1) out[2] = base64_digits[group >> 6 & 63];
        if (left > 2) out[3] = base64_digits[group & 63];
    }
    return digits;
}

}  // namespace sw
