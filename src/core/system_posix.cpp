#ifndef _WIN32

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/auxv.h>
#endif

#include "core/system.hpp"

namespace sw::os {

std::FILE* open_stream(const std::filesystem::path& file, const char* mode) {
    return std::fopen(file.c_str(), mode);
}

int open_to_read(const std::filesystem::path& file) {
    return open(file.c_str(), O_RDONLY | O_CLOEXEC);
}

int create_new(const std::filesystem::path& file) {
    return open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

int open_locked(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
        return descriptor;
    }
    close(descriptor);
    errno = EWOULDBLOCK;
    return -1;
}

std::ptrdiff_t read_at(int descriptor, std::uint64_t offset, std::span<char> into) {
    return pread(descriptor, into.data(), into.size(), static_cast<off_t>(offset));
}

std::ptrdiff_t write_at(int descriptor, std::uint64_t offset, std::span<const char> bytes) {
    return pwrite(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
}

bool flush_to_disk(int descriptor) {
    return fsync(descriptor) == 0;
}

std::error_code move_over(const std::filesystem::path& draft, const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::rename(draft, file, error);
    if (error) return error;
    // Some file systems cannot flush a folder, and the file is whole anyway.
    const int folder = open_to_read(file.has_parent_path() ? file.parent_path() : ".");
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return {};
}

bool process_has_ended(int id) {
    return kill(id, 0) != 0 && errno == ESRCH;
}

std::filesystem::path program_file() {
#ifdef __linux__
    std::error_code error;
    std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    // A sandbox may have no /proc.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the system gives the address as a number.
    const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
    if (error && started_as != nullptr) program = std::filesystem::canonical(started_as, error);
    return program;
#elif defined(__EMSCRIPTEN__)
    return "/game";  // A page has a file system to itself.
#else
    return {};
#endif
}

std::filesystem::path path_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

}  // namespace sw::os

#endif
