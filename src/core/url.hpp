#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sw {

/// With each `%HH` of a link made a byte.
[[nodiscard]] std::string percent_decoded(std::string_view link);

/// The path in a `file:` URL, still escaped. Any other link comes back as it is.
[[nodiscard]] std::string_view without_file_scheme(std::string_view link);

/// Where a URL in the file `from` leads. Throws, with no place, if that is over a network.
[[nodiscard]] std::filesystem::path file_of_url(const std::filesystem::path& from,
                                                std::string_view link);

/// The content of a `data:` URL, from what follows that word. An error carries no place.
[[nodiscard]] std::string data_url_bytes(std::string_view url);

}  // namespace sw
