#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/collision/broad_phase.hpp"

#include "collision/ring_loops.hpp"

namespace sw {

/// Boxes of about one size, sorted so that those which overlap come close together.
///
/// The plane is cut into bands, 32 boxes tall, and the bands are wound onto a ring of 65,536
/// places. However the boxes are spread over the world, the ring is about evenly filled, so one
/// counting sort orders it and each box is compared with only the next few. A box at the lower
/// edge of its band has a copy in the band below.
class BoxRing {
public:
    void reserve(std::size_t boxes);
    /// Takes in most of `boxes`, which must last while the ring is used.
    void build(BoxList boxes);
    /// Those left out for their size, in order.
    [[nodiscard]] std::span<const std::uint32_t> misfits() const { return misfits_; }
    /// Adds each pair of boxes on the ring, in either order.
    void add_pairs(std::vector<BoxPair>& pairs);
    /// Adds a pair of `index` and each box on the ring that overlaps `box`.
    void add_pairs_with(Box box, std::uint32_t index, std::vector<BoxPair>& pairs) const;

private:
    static constexpr std::uint32_t copy_bit = 1U << 31;

    void choose_scale();
    void sort();
    [[nodiscard]] std::uint32_t box_at(std::size_t entry) const {
        return static_cast<std::uint32_t>(entries_[entry] >> 32);
    }
    /// The entries from `start_at(a)` up to `end_at(b)` include those with places from a to b.
    [[nodiscard]] std::uint32_t start_at(std::uint32_t place) const {
        return starts_[place >> scale_.bucket_shift];
    }
    [[nodiscard]] std::uint32_t end_at(std::uint32_t place) const {
        return starts_[(place >> scale_.bucket_shift) + 1];
    }
    void confirm(std::vector<BoxPair>& pairs, std::size_t start) const;
    void add_pairs_in(std::size_t entry, std::size_t first, std::size_t last, int turn,
                      std::vector<BoxPair>& pairs) const;

    BoxList boxes_;
    RingScale scale_;
    std::size_t room_ = 0;
    std::size_t count_ = 0;  // Of entries.

    // By box.
    std::vector<std::uint32_t> keys_;
    std::vector<std::uint32_t> ranks_;  // In its bucket.
    std::vector<std::uint8_t> box_marks_;
    std::vector<std::uint32_t> misfits_;
    // By bucket.
    std::vector<std::uint32_t> starts_;  // With spare ones at the end.
    // By entry.
    std::vector<std::uint64_t> entries_;  // A box's index, above its key.
    std::vector<std::uint16_t> places_;
    std::vector<std::uint16_t> heights_;
    std::vector<std::uint16_t> nearby_;
    std::vector<std::uint8_t> entry_marks_;
    std::vector<std::uint32_t> marked_;
};

}  // namespace sw
