// Telling whether another program has changed a file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace sw::editor {

/// What a file was like at some time.
struct FileStamp {
    std::int64_t size = -1;  ///< Negative if there was no file.
    std::int64_t time = 0;
    std::int64_t digest = 0;  ///< Of its bytes; 0 if they were not read.
};

/// Without a digest.
[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& file);
/// Of a file that holds `bytes`.
[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& file, std::string_view bytes);
/// With a digest, if the file can be read.
[[nodiscard]] FileStamp read_stamp(const std::filesystem::path& file);

/// A file that is gone has not changed, since there is nothing in it to lose. Nor has one that was
/// written again with the same bytes, if `known` has a digest. `seen` saves reading it each time.
[[nodiscard]] bool has_changed(const std::filesystem::path& file, const FileStamp& known,
                               FileStamp& seen);

}  // namespace sw::editor
