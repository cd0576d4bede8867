#pragma once

#include <memory>
#include <span>
#include <vector>

#include "scrollwork/terrain/terrain.hpp"

#include "stage/annex.hpp"

namespace sw {

/// Whether a layer's picture is ground, and so is shown by the terrain rather than as it is.
[[nodiscard]] bool is_terrain_layer(const FlatLayer& layer, std::span<const RoleName> names);

/// The number of the layer in whose place the terrain is drawn.
[[nodiscard]] int front_terrain_layer(const Stage& stage);

/// The terrain of a level, which is empty if it has no such layer. Throws at a mistake in the
/// level's settings or images, and adds to `warnings` what it passes over.
[[nodiscard]] std::unique_ptr<TerrainState> load_terrain(Memory& memory, const Level& level,
                                                         std::span<const FlatLayer> layers,
                                                         const StageSettings& settings,
                                                         std::vector<Problem>& warnings);

/// Makes a stage's terrain a part of its state, its ground, its ticks and its cues.
void attach_terrain(Stage& stage);

}  // namespace sw
