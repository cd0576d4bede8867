// Finds the baked form of a level's image, and makes it on first use.
#pragma once

#include <vector>

#include "scrollwork/view/streaming.hpp"

#include "image/tile_store.hpp"

namespace sw {

struct OpenBake {
    TileStore store;
    bool is_cached = false;  ///< Whether its file is the engine's own, to remove if it goes bad.
};

/// Errors name the link. If the cache cannot be written, it bakes into a temporary file and adds a
/// warning.
[[nodiscard]] OpenBake open_bake(const ImageLink& image, const StreamSettings& settings,
                                 std::vector<Problem>& warnings);

}  // namespace sw
