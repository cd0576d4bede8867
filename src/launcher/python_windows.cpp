// Starts a Python game's Windows package, in this process, so that the game has its icon and its
// name. tools/packer/windows/python.py compiles this, with PYTHON_DLL and START_MODULE defined.
#ifdef _WIN32

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include <windows.h>

int main() {
    constexpr DWORD longest_path = 32'768;
    std::wstring program(longest_path, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
    const std::filesystem::path folder = std::filesystem::path(program).parent_path() / "python";

    AddDllDirectory(folder.c_str());  // Extension modules need some of its libraries too.
    HMODULE python =
        LoadLibraryExW((folder / PYTHON_DLL).c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (python == nullptr) {
        std::fprintf(stderr,
                     "python/" PYTHON_DLL
                     ": cannot load this (error %lu); unpack the whole game again, and start it "
                     "from there\n",
                     GetLastError());
        return 1;
    }

    // As a module, since after a script's SystemExit Python would end the process by itself.
    std::wstring options[] = {L"-B", L"-Xutf8", L"-m", L"" START_MODULE};
    std::vector<wchar_t*> words{program.data()};
    for (std::wstring& option : options) words.push_back(option.data());
    int count = 0;
    wchar_t** given = CommandLineToArgvW(GetCommandLineW(), &count);
    if (count > 1) words.insert(words.end(), given + 1, given + count);

    using Main = int (*)(int, wchar_t**);
    const auto run = reinterpret_cast<Main>(GetProcAddress(python, "Py_Main"));
    return run(static_cast<int>(words.size()), words.data());
}

#endif
