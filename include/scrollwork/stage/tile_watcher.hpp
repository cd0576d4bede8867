#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

class Stage;

/// One chunk of one tile layer.
struct LayerChunk {
    int layer = 0;
    Point chunk;

    friend constexpr bool operator==(LayerChunk, LayerChunk) = default;
};

/// Tells one observer which tiles have changed, be it by `set_tile` or by a move in time.
class TileWatcher {
public:
    /// It starts out knowing the tiles as the level has them.
    explicit TileWatcher(const Stage& stage);

    /// The chunks that may differ from when it last looked, each once. It allocates nothing.
    [[nodiscard]] std::span<const LayerChunk> changes();

private:
    struct Seen {
        LayerChunk where;
        std::uint64_t hash = 0;
    };

    const Stage* stage_;
    std::uint64_t hash_ = 0;
    std::vector<Seen> seen_;
    std::vector<LayerChunk> changes_;
};

}  // namespace sw
