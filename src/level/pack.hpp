// Compression with the libraries and settings that Tiled uses, so that the bytes are the same.
// `effort` is the library's level; without one, it is what Tiled takes by default.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sw {

[[nodiscard]] std::string pack_zlib(std::string_view bytes, std::optional<int> effort = {});
[[nodiscard]] std::string pack_gzip(std::string_view bytes, std::optional<int> effort = {});
[[nodiscard]] std::string pack_zstd(std::string_view bytes, std::optional<int> effort = {});

}  // namespace sw
