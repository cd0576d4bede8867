#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>

namespace sw {

struct FileContent {
    std::filesystem::path file;
    std::string_view bytes;
};

struct WriteFailure {
    std::filesystem::path file;
    std::error_code error;
};

/// Like `write_file`, for files that belong together: none is replaced until all are on the disk.
[[nodiscard]] std::optional<WriteFailure> write_files(std::span<const FileContent> files);

/// Removes the drafts of `file`, and of files named `file.SUFFIX`, that `write_file` left behind in
/// processes that have ended.
void remove_stale_drafts(const std::filesystem::path& file);

}  // namespace sw
