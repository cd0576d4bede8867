#pragma once

#include <memory>

#include "scrollwork/app/game.hpp"

#include "app/settings.hpp"

namespace sw {

/// A game as its code and its files together describe it.
struct GameFiles {
    GameSettings settings;
    std::string saves_name;                   ///< Of its folder among the user's data.
    Rules rules;                              ///< With the prefabs of game.toml.
    std::filesystem::path folder;             ///< What assets and recorded paths are relative to.
    std::shared_ptr<const Level> only_level;  ///< Of a game that has no game.toml.
    Blackboard::Part tuning;                  ///< The game's struct, as game.toml fills it.
    bool states_display = true;               ///< Otherwise the display is a guess.
};

/// Reads game.toml, or the one level that stands in for it. Throws at any mistake, and changes
/// nothing.
[[nodiscard]] GameFiles read_game_files(const Game& game);

/// Adds the `[prefabs]` of game.toml. Throws at a wrong name or value.
void add_prefabs(Rules& rules, const GameSettings& settings);

/// Settings for a level that is played by itself. A game whose source is empty has no others.
void describe_level(GameFiles& files, const Level& level);

/// Copies the files' tuning values to the struct that the game reads.
void apply_tuning(const Game& game, const GameFiles& files);

/// Whether a level has a player, and something for it to walk on.
[[nodiscard]] bool is_playable(const Level& level);

/// Loads a level, and prints its warnings.
[[nodiscard]] std::shared_ptr<const Level> read_level(const std::filesystem::path& file,
                                                      const GameSettings& settings);

}  // namespace sw
