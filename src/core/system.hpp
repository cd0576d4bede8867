// The few calls on files and processes in which Windows and POSIX systems differ.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>
#include <system_error>

/// Those that return null, false or -1 for a failure set `errno`.
namespace sw::os {

/// As `fopen`, whatever letters the name has.
[[nodiscard]] std::FILE* open_stream(const std::filesystem::path& file, const char* mode);

/// A descriptor for reading. The file can be renamed or removed while it is open.
[[nodiscard]] int open_to_read(const std::filesystem::path& file);
/// The same for reading and writing a file that must not exist yet.
[[nodiscard]] int create_new(const std::filesystem::path& file);
/// A descriptor that only one holder can have, until it is closed or its process ends. The file is
/// made if need be. On a file system without locks, all who ask get one.
[[nodiscard]] int open_locked(const std::filesystem::path& file);

/// As `pread` and `pwrite`: any thread may call them, and they may do fewer bytes than asked.
[[nodiscard]] std::ptrdiff_t read_at(int descriptor, std::uint64_t offset, std::span<char> into);
[[nodiscard]] std::ptrdiff_t write_at(int descriptor, std::uint64_t offset,
                                      std::span<const char> bytes);

/// Returns once what was written would last through a power cut.
[[nodiscard]] bool flush_to_disk(int descriptor);

/// Puts `draft` in the place of `file` in one step, which lasts through a power cut.
[[nodiscard]] std::error_code move_over(const std::filesystem::path& draft,
                                        const std::filesystem::path& file);

/// Whether it is certain that no process has this number.
[[nodiscard]] bool process_has_ended(int id);

/// The running program, with links resolved; empty if the system does not tell.
[[nodiscard]] std::filesystem::path program_file();

/// The path that an environment variable holds; empty if it is not set.
[[nodiscard]] std::filesystem::path path_in_environment(const char* variable);

}  // namespace sw::os
