// A stage's layers as a mini-map samples them.
#pragma once

#include <vector>

#include "scrollwork/view/mini_map.hpp"

namespace sw {

/// One for each of the stage's layers; empty for those that the map leaves out. The map has `size`
/// texels for `world`.
[[nodiscard]] std::vector<MiniMap::Source> map_sources(const Stage& stage, Box world, Point size,
                                                       const StreamSettings& streaming);

}  // namespace sw
