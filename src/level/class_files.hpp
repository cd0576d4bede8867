#pragma once

#include <filesystem>
#include <vector>

namespace sw::tiled {

/// The project, and its file of object types, that give a map the defaults of its classes. It is
/// empty if they declare none. Throws if the project cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> class_files(const std::filesystem::path& map);

}  // namespace sw::tiled
