// Finds without graphics what would be wrong with a game's art, effects and theme once it is drawn.
#pragma once

#include "scrollwork/level/level.hpp"
#include "scrollwork/stage/stage.hpp"
#include "scrollwork/ui/theme.hpp"

namespace sw {

/// The first mistake in a particles.toml, or else each image, clip and font that it cannot have.
[[nodiscard]] std::vector<Problem> check_particles(const std::filesystem::path& file);

/// The level's emitters that name no kind of `file`, which need not exist. None if that is broken.
[[nodiscard]] std::vector<Problem> check_emitters(const Level& level,
                                                  const std::filesystem::path& file);

/// As `check_objects`, and with the images, sheets, meshes and clips that the objects' looks name.
/// The assets of the rules are relative to `folder`.
[[nodiscard]] ObjectProblems check_objects_and_looks(const Level& level, const Rules& rules,
                                                     const std::filesystem::path& folder);

/// The same for the looks of prefabs. The problems are put down to `file`.
[[nodiscard]] ObjectProblems check_prefab_looks(const Rules& rules,
                                                const std::filesystem::path& folder,
                                                const std::filesystem::path& file);

/// The shaders of the map and its layers that are missing, or that no driver would be given.
[[nodiscard]] std::vector<Problem> check_shaders(const Level& level);

/// Each of its fonts and pictures that cannot be read.
[[nodiscard]] std::vector<Problem> check_theme(const Theme& theme);

/// Reads a skinned mesh and its textures.
[[nodiscard]] std::vector<Problem> check_rig(const std::filesystem::path& file);

}  // namespace sw
