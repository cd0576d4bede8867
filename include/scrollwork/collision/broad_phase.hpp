#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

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

/// Boxes for a `BroadPhase` to read where they lie. What it is made from must outlive it.
class BoxList {
public:
    /// Internal: a few boxes at a time, side by side for vector instructions.
    struct alignas(64) Block {
        static constexpr std::size_t room = 128;
        std::array<double, room> left;
        std::array<double, room> top;
        std::array<double, room> right;
        std::array<double, room> bottom;
    };

    BoxList() = default;
    BoxList(std::span<const Box> boxes) : BoxList(boxes.size(), boxes.data(), 0) {}
    BoxList(const std::vector<Box>& boxes) : BoxList(std::span(boxes)) {}
    /// Box `i` is `box_of(i)`. That is quicker than filling an array first.
    template <class BoxOf>
    BoxList(std::size_t count, const BoxOf& box_of) : BoxList(count, &box_of, 0) {}

    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] Box operator[](std::size_t i) const { return one_(source_, i); }
    /// Internal.
    void read(std::size_t first, std::size_t count, Block& block) const {
        many_(source_, first, count, block);
    }

private:
    static Box take(const Box* boxes, std::size_t i) { return boxes[i]; }
    template <class BoxOf>
    static Box take(const BoxOf* box_of, std::size_t i) {
        return (*box_of)(i);
    }

    template <class Source>
    [[gnu::always_inline]] static inline void fill(const void* from, std::size_t first,
                                                   std::size_t count, Block& __restrict block) {
        for (std::size_t i = 0; i < count; ++i) {
            const Box box = take(static_cast<const Source*>(from), first + i);
            block.left[i] = box.min.x;
            block.top[i] = box.min.y;
            block.right[i] = box.max.x;
            block.bottom[i] = box.max.y;
        }
    }
#ifdef __x86_64__
    template <class Source>
    [[gnu::target("avx2")]] static void fill_wide(const void* from, std::size_t first,
                                                  std::size_t count, Block& __restrict block) {
        fill<Source>(from, first, count, block);
    }
#endif

    template <class Source>
    BoxList(std::size_t count, const Source* source, int /*tag*/)
        : count_(count),
          source_(source),
          one_([](const void* from, std::size_t i) {
              return take(static_cast<const Source*>(from), i);
          }),
          many_(fill<Source>) {
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2")) many_ = fill_wide<Source>;
#endif
    }

    std::size_t count_ = 0;
    const void* source_ = nullptr;
    Box (*one_)(const void*, std::size_t) = nullptr;
    void (*many_)(const void*, std::size_t, std::size_t, Block&) = nullptr;
};

/// Finds which of many boxes overlap. They may have any mix of sizes, lie anywhere within 10^10
/// pixels of the origin, and move any distance between calls. Boxes that only touch are no pair.
///
/// It remembers nothing, and the same boxes give the same pairs in the same order on any machine.
/// The pairs last until the next call.
class BroadPhase {
public:
    /// Makes room for so many boxes and overlaps. Beyond that it allocates, and loses no pair.
    explicit BroadPhase(std::size_t max_boxes = 0, std::size_t max_pairs = 0);
    BroadPhase(BroadPhase&&) noexcept;
    BroadPhase& operator=(BroadPhase&&) noexcept;
    ~BroadPhase();

    /// Each pair once, with `first < second`.
    [[nodiscard]] std::span<const BoxPair> pairs(BoxList boxes);
    /// The same with a filter for each box. Throws if they differ in number.
    [[nodiscard]] std::span<const BoxPair> pairs(BoxList boxes,
                                                 std::span<const CollisionFilter> filters);
    /// The pairs of one box from `firsts` and one from `seconds`.
    [[nodiscard]] std::span<const BoxPair> pairs_between(BoxList firsts, BoxList seconds);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sw
