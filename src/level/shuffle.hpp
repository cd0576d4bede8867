#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scrollwork/level/level.hpp"

namespace sw {

/// What a tile layer's `shuffle` property says: groups of gids such as `1-4; 9,10,11`.
struct ShuffleGroups {
    std::vector<std::vector<std::uint32_t>> gids;  ///< Empty if there is a `problem`.
    std::optional<Problem> problem;
};

[[nodiscard]] ShuffleGroups read_shuffle(const Level& level, const FlatLayer& layer);

}  // namespace sw
