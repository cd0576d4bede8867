#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/bulk_memory.hpp"

namespace sw {

using SourceText = std::basic_string<char, std::char_traits<char>, BulkAllocator<char>>;

/// The text of an XML or JSON file as UTF-8, whether it is gzipped, UTF-16 or declares Latin-1.
/// A UTF-8 byte order mark stays.
[[nodiscard]] SourceText read_source_text(const std::filesystem::path& file);
/// The same for bytes that have been read from `file`.
[[nodiscard]] SourceText source_text_of(SourceText bytes, const std::filesystem::path& file);

}  // namespace sw
