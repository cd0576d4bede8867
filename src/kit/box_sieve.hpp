#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Names those of a few hundred boxes that may overlap another, in a few word operations and in a
/// fixed amount of memory, however they are spread.
///
/// Each axis is cut into slots. For each slot it keeps, one bit a box, which start at or before it
/// and which end at or after it. The boxes that overlap another are the AND of four such sets.
class BoxSieve {
public:
    explicit BoxSieve(std::size_t most_boxes);

    /// At most `most_boxes` of them.
    void assign(std::span<const Box> boxes);

    /// Calls `visit(index)` in rising order for every box that overlaps `box`, and a few more.
    template <class Visit>
    void each_near(Box box, Visit&& visit) const {
        if (!overlaps(box, bounds_)) return;
        const Point low = slot_of(box.min);
        const Point high = slot_of(box.max);
        const std::uint64_t* left = row(starts_x, high.x);
        const std::uint64_t* right = row(ends_x, low.x);
        const std::uint64_t* top = row(starts_y, high.y);
        const std::uint64_t* bottom = row(ends_y, low.y);
        for (std::size_t word = 0; word < words_; ++word) {
            std::uint64_t bits = left[word] & right[word] & top[word] & bottom[word];
            for (; bits != 0; bits &= bits - 1) visit(word * 64 + std::countr_zero(bits));
        }
    }

private:
    static constexpr int slots = 256;
    enum Table : std::uint8_t { starts_x, ends_x, starts_y, ends_y, table_count };

    [[nodiscard]] Point slot_of(Vec2 point) const {
        const Vec2 at = (point - bounds_.min) * slots_a_pixel_;
        const auto slot = [](double value) {
            return static_cast<int>(std::max(0.0, std::min(value, slots - 1.0)));
        };
        return {slot(at.x), slot(at.y)};
    }
    [[nodiscard]] std::size_t start_of(Table table, int slot) const {
        return static_cast<std::size_t>(table * slots + slot) * words_;
    }
    [[nodiscard]] const std::uint64_t* row(Table table, int slot) const {
        return &bits_[start_of(table, slot)];
    }

    Box bounds_ = Box::none();
    Vec2 slots_a_pixel_;
    std::size_t words_ = 0;
    std::vector<std::uint64_t> bits_;
};

}  // namespace sw
