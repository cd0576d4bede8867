#include "scrollwork/core/chunk_index.hpp"

#include <algorithm>

namespace sw::detail {

void ChunkIndex::add(Point chunk) {
    if (2 * (positions_.size() + 1) > slots_.size()) reserve(2 * positions_.size() + 1);
    slots_[slot_of(chunk)] = {chunk, static_cast<std::uint32_t>(positions_.size())};
    positions_.push_back(chunk);
}

void ChunkIndex::remove(Point chunk) {
    std::size_t hole = slot_of(chunk);
    const std::uint32_t number = slots_[hole].number;
    positions_[number] = positions_.back();
    slots_[slot_of(positions_.back())].number = number;
    positions_.pop_back();

    // Close the gap, so that no search stops early at it.
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = (hole + 1) & mask; slots_[at].number != absent; at = (at + 1) & mask) {
        if (((at - home_of(slots_[at].chunk)) & mask) >= ((at - hole) & mask)) {
            slots_[hole] = slots_[at];
            hole = at;
        }
    }
    slots_[hole] = {};
}

void ChunkIndex::reserve(std::size_t count) {
    positions_.reserve(count);
    if (2 * count <= slots_.size()) return;
    int bits = 3;
    while ((std::size_t{1} << bits) < 2 * count) ++bits;
    shift_ = 64 - bits;
    slots_.assign(std::size_t{1} << bits, {});
    for (std::uint32_t number = 0; number < positions_.size(); ++number) {
        slots_[slot_of(positions_[number])] = {positions_[number], number};
    }
}

void ChunkIndex::clear() {
    std::fill(slots_.begin(), slots_.end(), Slot{});
    positions_.clear();
}

}  // namespace sw::detail
