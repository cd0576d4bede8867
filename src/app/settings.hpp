// What a game's game.toml says. docs/game-toml.md describes the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "scrollwork/gfx/display.hpp"
#include "scrollwork/input/action_names.hpp"
#include "scrollwork/input/bindings.hpp"
#include "scrollwork/level/level.hpp"
#include "scrollwork/level/property.hpp"
#include "scrollwork/stage/stage.hpp"
#include "scrollwork/ui/theme.hpp"
#include "scrollwork/view/streaming.hpp"

namespace sw {

/// The newest `version` of game.toml that this engine reads.
inline constexpr int settings_version = 1;

/// The components that objects of one class get.
struct PrefabSettings {
    std::string class_name;
    Properties components;  ///< Each is named for a component, and its `members` are the fields.
    int line = 0;
};

/// The table `[sound]`.
struct SoundSettings {
    std::vector<std::string> folders{"sounds"};  ///< Of the effects that are decoded at load.
    int voices = 32;                             ///< How many effects sound at once.
};

struct GameSettings {
    std::filesystem::path file;  ///< What the lines of properties refer to; empty if there is none.
    std::string name = "game";   ///< Of the folder for its saves.
    std::string title = "Scrollwork";
    std::vector<std::filesystem::path> levels;  ///< Where the file's links lead.
    Display display;
    Theme theme;
    ActionNames actions;
    Bindings bindings = Bindings::standard();
    std::vector<RoleName> roles;
    std::vector<PrefabSettings> prefabs;  ///< These and all properties are sorted by name.
    Properties tuning;
    RewindSettings rewind;
    StreamSettings streaming;
    SoundSettings sound;
    TerrainSettings terrain;
    WakeNear wake_near = StageSettings{}.wake_near;
    double wake_margin = StageSettings{}.wake_margin;
};

/// Reads a game.toml. `actions` are those that the game's code has named already. Throws at the
/// first mistake, of which a key that the engine does not know is one.
[[nodiscard]] GameSettings load_settings(const std::filesystem::path& file,
                                         ActionNames actions = {});

/// A hash of what can change the simulation: not of the names, bindings, comments or layout.
[[nodiscard]] std::uint64_t settings_fingerprint(const GameSettings& settings);

/// Writes the actions in which `bindings` differ from the game's own, and the folders that lead to
/// the file. Throws if it cannot.
void save_user_bindings(const std::filesystem::path& file, const GameSettings& settings,
                        const Bindings& bindings);

/// The game's bindings, with those in `file`, if it exists, laid over them. What cannot be read is
/// left out and added to `problems`, so that the game still starts.
[[nodiscard]] Bindings load_user_bindings(const std::filesystem::path& file,
                                          const GameSettings& settings,
                                          std::vector<Problem>& problems);

}  // namespace sw
