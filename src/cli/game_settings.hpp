#pragma once

#include <filesystem>

#include "app/settings.hpp"

namespace sw::cli {

/// Whether the game of that game.toml has code of its own, or is a packed one.
[[nodiscard]] bool has_code(const std::filesystem::path& file);

/// Reads a game.toml without running the game. If there is code beside it, or it lies in a
/// package, any action that it binds is taken to be one that the code names.
[[nodiscard]] GameSettings load_settings_alone(const std::filesystem::path& file);

}  // namespace sw::cli
