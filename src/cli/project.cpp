#include "cli/project.hpp"

#include "scrollwork/core/files.hpp"

namespace sw::cli {

bool is_cpp_project(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "CMakeLists.txt";
    if (std::error_code ignored; !is_regular_file(file, ignored)) return false;
    const std::string text = read_file(file);
    return text.find("project(") != std::string::npos && text.find("sw_game(") != std::string::npos;
}

}  // namespace sw::cli
