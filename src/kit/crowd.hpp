#pragma once

#include "scrollwork/kit/crowd_walker.hpp"
#include "scrollwork/world/world.hpp"

#include "terrain/state.hpp"

namespace sw {

/// `CrowdWalker::progress` counts two to this power to a ground pixel.
inline constexpr int progress_shift = 12;
inline constexpr int progress_fraction = (1 << progress_shift) - 1;
/// `CrowdWalker::fallen` stops counting about here.
inline constexpr int most_fallen = 1 << 30;

/// A walker's settings in ground pixels.
struct WalkerBuild {
    int pace = 0;  ///< Progress in a tick.
    int fall_pace = 0;
    int step = 0;
    int height = 1;
};

[[nodiscard]] WalkerBuild build_of(const CrowdWalker& walker, int pixel_size);

/// The whole rule for one tick of one walker.
[[nodiscard]] Vec2 advance(CrowdWalker& self, const WalkerBuild& build, Vec2 feet,
                           const TerrainState& terrain);

/// The same for each awake entity that has a `CrowdWalker`, but several times as fast.
void move_crowd(World& world, const TerrainState& terrain);

}  // namespace sw
