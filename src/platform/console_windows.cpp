#include "platform/console_windows.hpp"

#ifdef _WIN32

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <string>

#include <io.h>
#include <windows.h>

#include "core/system.hpp"

namespace sw {
namespace {

/// Null unless the program's starter has redirected it.
HANDLE given_handle(DWORD channel) {
    HANDLE handle = GetStdHandle(channel);
    return handle != nullptr && GetFileType(handle) != FILE_TYPE_UNKNOWN ? handle : nullptr;
}

HANDLE open_for_output(const wchar_t* name, DWORD creation, DWORD flags) {
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, creation,
                       flags, nullptr);
}

/// Returns `to`.
HANDLE redirect(std::FILE* stream, HANDLE to) {
    // The stream has no descriptor to replace until it has been opened on something.
    if (to == INVALID_HANDLE_VALUE || std::freopen("NUL", "w", stream) == nullptr) return to;
    _dup2(_open_osfhandle(reinterpret_cast<std::intptr_t>(to), 0), _fileno(stream));
    std::setvbuf(stream, nullptr, _IONBF, 0);
    return to;
}

HANDLE open_device(const wchar_t* name) {
    return open_for_output(name, OPEN_EXISTING, 0);
}

/// A file that goes when the program ends.
HANDLE open_log() {
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH + 1> name{};
    GetTempPathW(MAX_PATH, folder.data());
    GetTempFileNameW(folder.data(), L"log", 0, name.data());
    return open_for_output(name.data(), CREATE_ALWAYS,
                           FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
}

std::wstring last_lines(HANDLE log) {
    constexpr DWORD most_bytes = 1500;
    const DWORD size = GetFileSize(log, nullptr);
    if (size == INVALID_FILE_SIZE) return {};
    OVERLAPPED place{};
    place.Offset = size - std::min(size, most_bytes);
    std::string text(most_bytes, '\0');
    DWORD count = 0;
    ReadFile(log, text.data(), most_bytes, &count, &place);
    text.resize(count);
    if (size > most_bytes && text.find('\n') + 1 < text.size()) text.erase(0, text.find('\n') + 1);
    const auto length = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
    return wide;
}

void show_failure(HANDLE log) {
    const std::wstring title = os::program_file().stem().native();
    const std::wstring text = L"The game has stopped.\n\n" + last_lines(log);
    MessageBoxW(nullptr, text.c_str(), title.c_str(), MB_ICONERROR | MB_SETFOREGROUND);
}

}  // namespace

int with_messages_shown(const std::function<int()>& run) {
    HANDLE output = given_handle(STD_OUTPUT_HANDLE);
    HANDLE errors = given_handle(STD_ERROR_HANDLE);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    const UINT code_page = GetConsoleOutputCP();
    if (has_console) SetConsoleOutputCP(CP_UTF8);
    const bool is_unheard = errors == nullptr && !has_console;
    if (output == nullptr)
        output = redirect(stdout, open_device(has_console ? L"CONOUT$" : L"NUL"));
    if (errors == nullptr)
        errors = redirect(stderr, has_console ? open_device(L"CONOUT$") : open_log());
    // For Python, which has another C library. Attaching can overwrite even redirected ones.
    SetStdHandle(STD_OUTPUT_HANDLE, output);
    SetStdHandle(STD_ERROR_HANDLE, errors);

    int status = 1;
    try {
        status = run();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }

    std::fflush(nullptr);
    if (has_console) SetConsoleOutputCP(code_page);
    if (status != 0 && is_unheard) show_failure(errors);
    return status;
}

}  // namespace sw

#endif
