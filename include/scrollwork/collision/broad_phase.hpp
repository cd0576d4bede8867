#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Two things meet only if the mask of each has the bit of the other's layer.
struct CollisionFilter {
    std::uint8_t layer = 0;  ///< From 0 to 31.
    std::uint32_t mask = 0xffffffff;

    [[nodiscard]] constexpr bool accepts(CollisionFilter other) const {
        return (mask >> (other.layer & 31) & other.mask >> (layer & 31) & 1) != 0;
    }
};

/// The indices of two boxes that overlap.
struct BoxPair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    friend constexpr auto operator<=>(BoxPair, BoxPair) = default;
};

/// Finds which of many boxes overlap. They may have any mix of sizes, lie anywhere within 10^10
/// pixels of the origin, and move any distance between calls. Boxes that only touch are no pair.
///
/// It remembers nothing, and the same boxes give the same pairs in the same order on any machine.
/// The pairs last until the next call.
class BroadPhase {
public:
    /// Nothing is allocated later unless there are more boxes or pairs than this.
    explicit BroadPhase(std::size_t most_boxes = 0, std::size_t most_pairs = 0);
    BroadPhase(BroadPhase&&) noexcept;
    BroadPhase& operator=(BroadPhase&&) noexcept;
    ~BroadPhase();

    /// Each pair once, with `first < second`.
    [[nodiscard]] std::span<const BoxPair> pairs(std::span<const Box> boxes);
    /// The same with a filter for each box. Throws if they differ in number.
    [[nodiscard]] std::span<const BoxPair> pairs(std::span<const Box> boxes,
                                                 std::span<const CollisionFilter> filters);
    /// The pairs of one box from `firsts` and one from `seconds`.
    [[nodiscard]] std::span<const BoxPair> pairs_between(std::span<const Box> firsts,
                                                         std::span<const Box> seconds);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sw
