#pragma once

#include <cstdint>
#include <vector>

#include "scrollwork/level/level.hpp"

namespace sw {

/// Swaps a layer's interchangeable tiles at random, the same way for the same seed and cell.
class TileShuffle {
public:
    TileShuffle() = default;
    /// Reads the layer's `shuffle` property.
    TileShuffle(const Level& level, const FlatLayer& layer, std::uint64_t seed);

    [[nodiscard]] bool empty() const { return members_.empty(); }
    void apply(TilePlane::Chunk& cells, Point chunk) const;

private:
    struct Member {
        std::uint32_t gid;
        std::uint32_t group;
    };

    std::vector<Member> members_;  // By gid.
    std::vector<std::vector<std::uint32_t>> groups_;
    std::uint64_t seed_ = 0;
};

}  // namespace sw
