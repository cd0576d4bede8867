#ifdef _WIN32

#include <algorithm>
#include <cerrno>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include "core/system.hpp"

namespace sw::os {
namespace {

/// In the terms of `errno`, so that a message reads the same on every system.
std::error_code last_windows_error() {
    const std::error_condition condition =
        std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    const bool is_known = condition.category() == std::generic_category();
    return {is_known ? condition.value() : EIO, std::generic_category()};
}

int fail() {
    errno = last_windows_error().value();
    return -1;
}

int open_shared(const std::filesystem::path& file, DWORD access, DWORD creation) {
    HANDLE handle =
        CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return fail();
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), 0);
    if (descriptor < 0) CloseHandle(handle);
    return descriptor;
}

HANDLE handle_of(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// Makes one call of `ReadFile` or `WriteFile`.
template <class Bytes, class Call>
std::ptrdiff_t transfer_at(int descriptor, std::uint64_t offset, Bytes bytes, Call call) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
    DWORD done = 0;
    if (call(handle_of(descriptor), bytes.data(), count, &done, &place)) return done;
    return GetLastError() == ERROR_HANDLE_EOF ? 0 : fail();
}

}  // namespace

std::FILE* open_stream(const std::filesystem::path& file, const char* mode) {
    return _wfopen(file.c_str(), std::filesystem::path(mode).c_str());
}

int open_to_read(const std::filesystem::path& file) {
    return open_shared(file, GENERIC_READ, OPEN_EXISTING);
}

int create_new(const std::filesystem::path& file) {
    return open_shared(file, GENERIC_READ | GENERIC_WRITE, CREATE_NEW);
}

int open_locked(const std::filesystem::path& file) {
    return _wsopen(file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW,
                   _S_IREAD | _S_IWRITE);
}

std::ptrdiff_t read_at(int descriptor, std::uint64_t offset, std::span<char> into) {
    return transfer_at(descriptor, offset, into, ReadFile);
}

std::ptrdiff_t write_at(int descriptor, std::uint64_t offset, std::span<const char> bytes) {
    return transfer_at(descriptor, offset, bytes, WriteFile);
}

bool flush_to_disk(int descriptor) {
    return FlushFileBuffers(handle_of(descriptor)) || fail() == 0;
}

std::error_code move_over(const std::filesystem::path& draft, const std::filesystem::path& file) {
    constexpr DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    // Virus scanners and indexers hold a new file for a moment.
    for (DWORD wait_ms = 1; !MoveFileExW(draft.c_str(), file.c_str(), how); wait_ms *= 2) {
        const DWORD why = GetLastError();
        const bool may_be_held = why == ERROR_ACCESS_DENIED || why == ERROR_SHARING_VIOLATION;
        if (!may_be_held || wait_ms > 256) return last_windows_error();
        Sleep(wait_ms);
    }
    return {};
}

bool process_has_ended(int id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id));
    if (process == nullptr) return GetLastError() == ERROR_INVALID_PARAMETER;
    const bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

std::filesystem::path program_file() {
    constexpr DWORD longest_path = 32'768;
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return name;
}

std::filesystem::path path_in_environment(const char* variable) {
    // Not `_wgetenv`: Python has another C library, with another copy of the environment.
    const std::filesystem::path name(variable);
    std::wstring value(GetEnvironmentVariableW(name.c_str(), nullptr, 0), L'\0');
    value.resize(
        GetEnvironmentVariableW(name.c_str(), value.data(), static_cast<DWORD>(value.size())));
    return value;
}

}  // namespace sw::os

#endif
