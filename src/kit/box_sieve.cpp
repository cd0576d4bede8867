#include "kit/box_sieve.hpp"

#include <algorithm>

namespace sw {

BoxSieve::BoxSieve(std::size_t most_boxes) {
    bits_.reserve((most_boxes + 63) / 64 * slots * table_count);
}

void BoxSieve::assign(std::span<const Box> boxes) {
    bounds_ = Box::none();
    for (const Box& box : boxes) bounds_ = merged(bounds_, box);
    slots_a_pixel_ = Vec2{slots, slots} / bounds_.grown({1, 1}).size();
    words_ = (boxes.size() + 63) / 64;
    bits_.assign(words_ * slots * table_count, 0);

    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const auto mark = [&](Table table, int slot) {
            bits_[start_of(table, slot) + i / 64] |= std::uint64_t{1} << i % 64;
        };
        const Point low = slot_of(boxes[i].min);
        const Point high = slot_of(boxes[i].max);
        mark(starts_x, low.x);
        mark(starts_y, low.y);
        mark(ends_x, high.x);
        mark(ends_y, high.y);
    }
    const std::size_t span = (slots - 1) * words_;
    for (const Table table : {starts_x, starts_y}) {
        std::uint64_t* first = bits_.data() + start_of(table, 0);
        for (std::size_t at = 0; at < span; ++at) first[at + words_] |= first[at];
    }
    for (const Table table : {ends_x, ends_y}) {
        std::uint64_t* first = bits_.data() + start_of(table, 0);
        for (std::size_t at = span; at-- > 0;) first[at] |= first[at + words_];
    }
}

}  // namespace sw
