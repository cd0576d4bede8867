// The files that a level links to.
#pragma once

#include <filesystem>
#include <string>

#include "scrollwork/level/level.hpp"

namespace sw::editor {

/// However the two are spelt. An empty path is no file.
[[nodiscard]] bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// A link from the level's file.
[[nodiscard]] std::string link_to(const Level& level, const std::filesystem::path& file);

/// Throws if the file is no image.
[[nodiscard]] ImageLink link_to_image(const Level& level, const std::filesystem::path& file);

/// Throws if the file is no tileset of Tiled's.
[[nodiscard]] Tileset link_to_tileset(const Level& level, const std::filesystem::path& file);

}  // namespace sw::editor
