#include "view/tile_shuffle.hpp"

#include <algorithm>

#include "scrollwork/core/random.hpp"

#include "level/shuffle.hpp"

namespace sw {

TileShuffle::TileShuffle(const Level& level, const FlatLayer& layer, std::uint64_t seed)
    : groups_(read_shuffle(level, layer).gids), seed_(mix_bits(seed + layer.layer->id)) {
    for (std::uint32_t group = 0; group < groups_.size(); ++group) {
        for (const std::uint32_t gid : groups_[group]) members_.push_back({gid, group});
    }
    std::stable_sort(members_.begin(), members_.end(),
                     [](Member a, Member b) { return a.gid < b.gid; });
}

void TileShuffle::apply(TilePlane::Chunk& cells, Point chunk) const {
    Random random{mix_bits(mix_bits(seed_ + chunk.x) + chunk.y)};
    for (Cell& cell : cells) {
        // For every cell, so that an edit moves no other.
        const std::uint64_t luck = random.bits();
        const auto member =
            std::lower_bound(members_.begin(), members_.end(), cell.gid(),
                             [](Member m, std::uint32_t gid) { return m.gid < gid; });
        if (member == members_.end() || member->gid != cell.gid()) continue;
        const std::vector<std::uint32_t>& group = groups_[member->group];
        cell.bits = cell.flips() | group[luck % group.size()];
    }
}

}  // namespace sw
