#include "image/tile_cache.hpp"

#include <algorithm>
#include <limits>

#include "core/chunk_window.hpp"

namespace sw {
namespace {

/// Calls `visit` for what shows in place of a damaged tile: its parent, or the top's children.
template <class Visit>
void for_each_replacement(TileKey key, Visit&& visit) {
    if (!key.is_top()) return visit(key.parent());
    if (key.tile.level == 0) return;
    const Point count = key.source->store.pyramid().tiles(key.tile.level - 1);
    for_each_point({0, 0, count.x, count.y}, [&](Point at) {
        const TileKey child{key.source, {key.tile.level - 1, at}};
        if (child.slot() != TileSource::damaged) visit(child);
    });
}

}  // namespace

TileCache::TileCache(int capacity, int workers, TexelOrder order, Upload upload)
    : upload_(std::move(upload)), slots_(capacity), loader_(workers, order) {
    wishes_.reserve(TileLoader::max_requests);
}

void TileCache::pin(TileKey key) {
    require(key);
    if (key.slot() < 0) return;
    slots_[key.slot()].used = std::numeric_limits<std::int64_t>::max();
    ++pinned_;
}

void TileCache::begin_round() {
    ++round_;
    wanted_ = 0;
    wishes_.clear();
}

bool TileCache::want(TileKey key) {
    const int slot = key.slot();
    if (slot == TileSource::damaged) {
        bool fits = true;
        for_each_replacement(key, [&](TileKey other) { fits = want(other) && fits; });
        return fits;
    }
    if (slot >= 0 ? slots_[slot].used >= round_ : slot != TileSource::absent) return true;
    if (slot < 0 && std::find(wishes_.begin(), wishes_.end(), key) != wishes_.end()) return true;
    if (wanted_ == room()) return false;
    if (slot >= 0) {
        slots_[slot].used = round_;
    } else if (wishes_.size() < TileLoader::max_requests && key.source->is_ready(key.tile)) {
        wishes_.push_back(key);
    } else {
        return true;  // Its turn comes in a later round.
    }
    ++wanted_;
    return true;
}

void TileCache::require(TileKey key) {
    if (key.slot() == TileSource::absent) take(loader_.load_now(key));
    if (key.slot() != TileSource::damaged) return;
    for_each_replacement(key, [&](TileKey other) { require(other); });
}

void TileCache::require_nearest(TileKey key) {
    while (key.slot() == TileSource::absent && !key.is_top() && !key.source->is_ready(key.tile)) {
        key = key.parent();
    }
    require(key);
}

void TileCache::serve(int budget) {
    std::erase_if(wishes_, [](TileKey key) { return key.slot() != TileSource::absent; });
    dropped_ += loader_.ask_for(wishes_);
    for (; budget > 0; --budget) {
        const TileLoader::Request* request = loader_.next_done();
        if (request == nullptr) return;
        take(*request);
    }
}

void TileCache::take(const TileLoader::Request& request) {
    const TileKey key = request.key;
    if (key.slot() != TileSource::absent) return;
    if (!request.intact) {
        key.slot() = TileSource::damaged;
        if (!key.source->first_damage) key.source->first_damage = key.tile;
        return;
    }
    const auto oldest = std::min_element(
        slots_.begin(), slots_.end(), [](const Slot& a, const Slot& b) { return a.used < b.used; });
    if (oldest->used >= round_) return;
    if (oldest->key.source != nullptr) {
        oldest->key.slot() = TileSource::absent;
    } else {
        ++held_;
    }
    *oldest = {key, round_};
    key.slot() = static_cast<std::int16_t>(oldest - slots_.begin());
    upload_(key.slot(), request.pixels);
    ++uploaded_;
}

int TileCache::use(TileKey key) {
    const int slot = key.slot();
    if (slot >= 0) slots_[slot].used = std::max(slots_[slot].used, round_);
    return slot;
}

}  // namespace sw
