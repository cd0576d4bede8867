// Calls a game's ordinary `main` with its arguments in UTF-8, as every other system does.
#ifdef _WIN32

#include <string>
#include <vector>

#include <windows.h>

#include "platform/console_windows.hpp"

// C++ forbids calling it by its own name.
extern "C" int game_main(int argc, char** argv) __asm__("main");

// Linking with -municode makes this the start.
int wmain(int argc, wchar_t** argv) {
    std::vector<std::string> texts(argc);
    std::vector<char*> arguments(argc + 1);
    for (int i = 0; i < argc; ++i) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, argv[i], -1, nullptr, 0, nullptr, nullptr);
        texts[i].resize(size);
        arguments[i] = texts[i].data();
        WideCharToMultiByte(CP_UTF8, 0, argv[i], -1, arguments[i], size, nullptr, nullptr);
    }
    return sw::with_messages_shown([&] { return game_main(argc, arguments.data()); });
}

#endif
