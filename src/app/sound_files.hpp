// Where a game's sounds are named, and whether they can be played.
#pragma once

#include "scrollwork/level/level.hpp"

#include "app/setting.hpp"
#include "app/settings.hpp"

namespace sw {

/// Reads the table `[sound]` of game.toml.
[[nodiscard]] SoundSettings read_sound_settings(const Setting& table);

/// What cues call `file` in the game whose folder that is.
[[nodiscard]] Asset asset_of(const std::filesystem::path& file,
                             const std::filesystem::path& folder);

/// Where the level's property `music` leads: empty for silence, and none if it has no such.
[[nodiscard]] std::optional<std::filesystem::path> music_of(const Level& level);

/// The effects that a game decodes at load.
[[nodiscard]] std::vector<std::filesystem::path> effect_files(const SoundSettings& settings,
                                                              const std::filesystem::path& folder);

/// Each of these decodes in full, and gives a problem for each file that is missing or broken.
[[nodiscard]] std::vector<Problem> check_music(const std::filesystem::path& file_or_folder);
[[nodiscard]] std::vector<Problem> check_level_music(const Level& level);
[[nodiscard]] std::vector<Problem> check_game_sounds(const GameSettings& settings);

}  // namespace sw
