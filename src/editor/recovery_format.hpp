// A recovery file is the line "scrollwork recovery 1" and then parts. A part is a line with its
// name and its size in bytes, those bytes, and a line break. The parts are: file, stamp and map;
// then file, stamp and png for each painted image; then end.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "editor/file_stamp.hpp"
#include "editor/level_file.hpp"

namespace sw::editor {

/// The files that the work started from, by their absolute paths.
using FileStamps = std::map<std::filesystem::path, FileStamp>;

/// `file` is the level's, and absolute.
[[nodiscard]] std::string recovery_bytes(const std::filesystem::path& file,
                                         const RecoveredWork& work, const FileStamps& stamps);

/// The work in `recovery` on the level `file`. What it started from is put into `stamps`.
[[nodiscard]] RecoveredWork read_recovery(const std::filesystem::path& recovery,
                                          const std::filesystem::path& file,
                                          const LoadSettings& settings, FileStamps& stamps);

/// Absolute, and without "..".
[[nodiscard]] std::filesystem::path full_path(const std::filesystem::path& file);

}  // namespace sw::editor
