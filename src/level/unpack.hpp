// Decompression. Errors carry no place: the caller knows it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace sw {

[[nodiscard]] bool is_gzip(std::string_view bytes);

/// Unpacks zlib or gzip data into `out`. Gives the size, or nothing if it does not fit.
[[nodiscard]] std::optional<std::size_t> unpack_deflate(std::string_view packed,
                                                        std::span<std::byte> out);

/// The same for Zstandard.
[[nodiscard]] std::optional<std::size_t> unpack_zstd(std::string_view packed,
                                                     std::span<std::byte> out);

}  // namespace sw
