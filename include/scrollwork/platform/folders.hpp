// Where a game may write. Neither folder is created. Each throws if `game` cannot be a folder's
// name, or if the user has no home.
#pragma once

#include <filesystem>
#include <string_view>

namespace sw {

/// For saves and options: `scrollwork/GAME` in `$XDG_DATA_HOME`, `~/.local/share` or `%APPDATA%`.
[[nodiscard]] std::filesystem::path user_data_folder(std::string_view game);

/// For what can be made again: `scrollwork/GAME` in `$XDG_CACHE_HOME`, `~/.cache` or
/// `%LOCALAPPDATA%`.
[[nodiscard]] std::filesystem::path user_cache_folder(std::string_view game);

/// Whether `name` can be the name of one folder on every system.
[[nodiscard]] bool is_folder_name(std::string_view name);

}  // namespace sw
