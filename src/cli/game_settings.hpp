#pragma once

#include <filesystem>

#include "app/settings.hpp"

namespace sw::cli {

/// Reads a game.toml without running the game. If there is code beside it, or it lies in a
/// package, any action that it binds is taken to be one that the code names.
[[nodiscard]] GameSettings load_settings_alone(const std::filesystem::path& file);

}  // namespace sw::cli
