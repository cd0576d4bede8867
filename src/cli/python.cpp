#include "cli/python.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include "scrollwork/core/error.hpp"

#include "platform/program_folder.hpp"

namespace sw::cli {

bool is_python_game(const std::filesystem::path& path) {
    std::error_code ignored;
    return path.extension() == ".py" || exists(path / "main.py", ignored);
}

void run_python(const std::vector<std::string>& arguments) {
    const std::filesystem::path script = program_folder().parent_path() / "lib/scrollwork/start.py";
    if (std::error_code ignored; !exists(script, ignored)) {
        throw Error({script},
                    "this part of Scrollwork is missing; the command cannot be copied alone, so "
                    "install it, or make a link to it");
    }
    const char* chosen = std::getenv("SCROLLWORK_PYTHON");
    std::vector<std::string> words{chosen != nullptr && *chosen != '\0' ? chosen : SW_PYTHON,
                                   script.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    (void)std::fflush(nullptr);
    execvp(pointers.front(), pointers.data());
    throw Error({words.front()},
                fmt::format("cannot start Python ({}); run \"sudo apt-get install python3\", or "
                            "set SCROLLWORK_PYTHON to an interpreter",
                            std::generic_category().message(errno)));
}

}  // namespace sw::cli
