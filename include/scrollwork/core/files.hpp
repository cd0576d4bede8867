#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace sw {

/// The bytes of a file. Throws if it cannot be read, is not a plain file or is over `max_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& file,
                                    std::size_t max_bytes = std::size_t{1} << 30);

/// Internal: the same into what `room` gives for a size. Returns how much was read.
[[nodiscard]] std::size_t read_file_into(const std::filesystem::path& file, std::size_t max_bytes,
                                         const std::function<char*(std::size_t)>& room);

/// Replaces a file in one step: after a crash or a full disk it is wholly old or wholly new.
/// Throws if it cannot. A device or a pipe, such as /dev/stdout, is simply written to.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Paths to and from UTF-8, whatever the system's own encoding is.
[[nodiscard]] std::filesystem::path to_path(std::string_view utf8);
[[nodiscard]] std::string to_utf8(const std::filesystem::path& path);

/// Where `link`, as written in the file `from`, leads. Either kind of slash separates folders.
[[nodiscard]] std::filesystem::path follow_link(const std::filesystem::path& from,
                                                std::string_view link);

}  // namespace sw
