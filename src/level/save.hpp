// A level's file as text, for those who write it themselves.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "scrollwork/level/level.hpp"

namespace sw {

struct SaveSettings {
    bool one_thread = false;
    /// Whether a level that leaves its Tiled project takes along the defaults of its classes.
    bool states_defaults = true;
};

/// The bytes that `save_level` would write to `file`. It throws if the level may not go there.
[[nodiscard]] std::string level_text(const Level& level, const std::filesystem::path& file,
                                     SaveSettings settings = {});

/// What `load_level` would give if `file` held `bytes`.
[[nodiscard]] Level level_from_text(std::string_view bytes, const std::filesystem::path& file,
                                    const LoadSettings& settings = {});

}  // namespace sw
