#include "scrollwork/stage/tile_watcher.hpp"

#include <algorithm>
#include <tuple>

#include "stage/state.hpp"

namespace sw {

TileWatcher::TileWatcher(const Stage& stage) : stage_(&stage) {
    const std::size_t capacity = stage.state_->tiles.use().capacity;
    seen_.reserve(capacity);
    changes_.reserve(2 * capacity);
}

std::span<const LayerChunk> TileWatcher::changes() {
    // Hashes serve as revisions: unlike counters, they stay true when time goes back and forks.
    const TileOverlay& tiles = stage_->state_->tiles;
    changes_.clear();
    if (tiles.hash() == hash_) return {};
    hash_ = tiles.hash();

    const auto slots = tiles.slots();
    seen_.resize(std::max(seen_.size(), slots.size()));
    for (std::size_t at = 0; at < seen_.size(); ++at) {
        const Seen now = at < slots.size() ? Seen{slots[at].where, slots[at].hash} : Seen{};
        if (now.hash == seen_[at].hash) continue;
        if (seen_[at].hash != 0) changes_.push_back(seen_[at].where);
        if (now.hash != 0) changes_.push_back(now.where);
        seen_[at] = now;
    }
    std::sort(changes_.begin(), changes_.end(), [](LayerChunk a, LayerChunk b) {
        return std::tie(a.layer, a.chunk.y, a.chunk.x) < std::tie(b.layer, b.chunk.y, b.chunk.x);
    });
    changes_.erase(std::unique(changes_.begin(), changes_.end()), changes_.end());
    return changes_;
}

}  // namespace sw
