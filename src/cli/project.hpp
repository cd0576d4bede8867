#pragma once

#include <filesystem>

namespace sw::cli {

/// Whether a folder holds a C++ game with a CMake project of its own, as `new` writes one.
[[nodiscard]] bool is_cpp_project(const std::filesystem::path& folder);

}  // namespace sw::cli
