// Files that keep a player's progress. docs/saves-and-replays.md describes them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/core/error.hpp"

namespace sw {

struct LoadedSave {
    std::optional<std::string> bytes;  ///< Empty for a fresh start.
    std::uint32_t version = 0;         ///< That with which they were written.
    /// False if the file is from a newer version or cannot be read: `write_save` will refuse.
    bool writable = true;
    std::vector<Problem> problems;  ///< To be shown to the player.
};

/// Reads a save of `version` or older, and never throws. A damaged one is set aside, and its backup
/// takes its place.
[[nodiscard]] LoadedSave load_save(const std::filesystem::path& file, std::uint32_t version = 1);

/// Replaces a save in one step, keeps the old one as its backup, and makes the folders that lead to
/// it. Throws if it cannot, or if the file there is from a newer version; the save is then as it
/// was. Returns a report of each damaged file that it set aside.
std::vector<Problem> write_save(const std::filesystem::path& file, std::string_view bytes,
                                std::uint32_t version = 1);

}  // namespace sw
