#include "level/unpack.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <new>

#include <fmt/format.h>
#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "scrollwork/core/error.hpp"

#include "core/text.hpp"
#include "level/findings.hpp"

namespace sw {
namespace {

/// Negative for what is not a digit. It stays so when shifted, so one test checks four digits.
constexpr std::array<std::int32_t, 256> base64_values = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::int32_t, 256> values{};
    for (std::int32_t& value : values) value = -1;
    for (int i = 0; i < 64; ++i) values[static_cast<unsigned char>(digits[i])] = i;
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

}  // namespace

std::string decode_base64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    char* out = bytes.data();
    std::uint32_t pending = 0;
    int pending_bits = 0;
    for (;; text.remove_prefix(1)) {
        if (pending_bits == 0) out = take_base64_groups(text, out);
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
    bytes.resize(out - bytes.data());
    return bytes;
}

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

std::optional<std::size_t> unpack_deflate(std::string_view packed, std::span<std::byte> out) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
        libdeflate_alloc_decompressor(), &libdeflate_free_decompressor);
    if (!state) throw std::bad_alloc();
    const bool gzip = is_gzip(packed);
    std::size_t size = 0;
    const auto unpack = gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    switch (unpack(state.get(), packed.data(), packed.size(), out.data(), out.size(), &size)) {
        case LIBDEFLATE_SUCCESS: return size;
        case LIBDEFLATE_INSUFFICIENT_SPACE: return std::nullopt;
        default:
            throw Error(fmt::format("the {} data is damaged or cut off", gzip ? "gzip" : "zlib"));
    }
}

std::optional<std::size_t> unpack_zstd(std::string_view packed, std::span<std::byte> out) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) == 0) return size;
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return std::nullopt;
    throw Error("the zstd data is damaged or cut off");
}

}  // namespace sw
