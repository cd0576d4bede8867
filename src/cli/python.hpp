#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sw::cli {

/// Whether it is a script, or a folder with a main.py.
[[nodiscard]] bool is_python_game(const std::filesystem::path& path);

/// Hands the process over to Python, to run the subcommand that `arguments` start with. The
/// interpreter is `$SCROLLWORK_PYTHON`, or else the one of the build. Throws if it cannot start.
[[noreturn]] void run_python(const std::vector<std::string>& arguments);

}  // namespace sw::cli
