#include "level/unpack.hpp"

#include <memory>
#include <new>

#include <fmt/format.h>
#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "scrollwork/core/error.hpp"

namespace sw {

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
