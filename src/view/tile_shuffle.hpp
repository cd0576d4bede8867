#pragma once

#include <cstdint>
#include <vector>

#include "scrollwork/level/level.hpp"

namespace sw {

/// Swaps a layer's interchangeable tiles at random, the same way for the same seed and cell.
class TileShuffle {
public:
    TileShuffle() = default;
    /// Reads the layer's `shuffle` property: groups of gids such as `1-4; 9,10,11`.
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

/// Empty if the property names tiles of the level in the right form; otherwise what is wrong.
[[nodiscard]] std::optional<Problem> shuffle_problem(const Level& level, const FlatLayer& layer);

}  // namespace sw
