// What differs in a program for players. docs/shipping.md says how one is made.
#pragma once

#include <filesystem>

namespace sw {

/// Whether the program was built with `SCROLLWORK_SHIP`. It then has no editor, reloads no files,
/// and ignores the keys for development.
[[nodiscard]] bool is_shipped();

/// Where a shipped game's files are: `data`, beside the program. `GAME_FOLDER` stands for this.
[[nodiscard]] std::filesystem::path shipped_folder();

}  // namespace sw
