// Two sieves that tell, in a few loads, whether a small thing near the view can be touching
// anything. They only save work: what passes them is tested exactly.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// The square of the world that the sieves cover. A spot is a pixel of it.
struct Vicinity {
    static constexpr int side = 4096;

    Vec2 corner;
    int slack = 0;  ///< A thing at a spot may reach this far from it.

    friend constexpr bool operator==(Vicinity, Vicinity) = default;
};

/// Knows for each strip of columns and of rows which boxes come near it, one bit a box. Those near
/// a spot are the AND of two such sets, and the memory is fixed however they crowd.
class BoxSieve {
public:
    explicit BoxSieve(std::size_t max_boxes) { bits_.reserve(2 * strips * words_for(max_boxes)); }

    /// At most `max_boxes` of them, anywhere.
    void assign(std::span<const Box> boxes, Vicinity vicinity);

    /// It does not branch on the answer.
    [[nodiscard]] bool any_near(Point spot) const {
        const std::uint64_t* across = column(spot.x >> strip_bits);
        const std::uint64_t* down = row(spot.y >> strip_bits);
        using Pair = std::uint64_t __attribute__((vector_size(16), aligned(8), may_alias));
        const auto common = [&](std::size_t at) {
            return *reinterpret_cast<const Pair*>(across + at) &
                   *reinterpret_cast<const Pair*>(down + at);
        };
        Pair any{};
        for (std::size_t at = 0; at < words_; at += 4) any |= common(at) | common(at + 2);
        return (any[0] | any[1]) != 0;
    }
    /// Calls `visit(index)` in rising order.
    template <class Visit>
    void each_near(Point spot, Visit&& visit) const {
        const std::uint64_t* across = column(spot.x >> strip_bits);
        const std::uint64_t* down = row(spot.y >> strip_bits);
        each_bit([&](std::size_t at) { return across[at] & down[at]; }, visit);
    }
    /// The same for all that overlap a box of any size and place, and a few more.
    template <class Visit>
    void each_near(Box box, Visit&& visit) const {
        const Rect under = strips_under(box);
        each_bit([&](std::size_t at) { return word_within(under, at); }, visit);
    }

private:
    static constexpr int strip_bits = 1;
    static constexpr int strips = Vicinity::side >> strip_bits;

    [[nodiscard]] static std::size_t words_for(std::size_t boxes) {
        return (boxes + 255) / 256 * 4;
    }
    [[nodiscard]] const std::uint64_t* column(int x) const { return bits_.data() + x * words_; }
    [[nodiscard]] const std::uint64_t* row(int y) const { return column(strips + y); }
    /// What lies beyond the vicinity counts as in its outermost strips.
    [[nodiscard]] Rect strips_under(Box box) const;
    [[nodiscard]] std::uint64_t word_within(Rect under, std::size_t at) const;

    template <class WordAt, class Visit>
    void each_bit(WordAt word_at, Visit& visit) const {
        // Which words have any is gathered first, since a branch on each would be mispredicted.
        for (std::size_t first = 0; first < words_; first += 4) {
            unsigned filled = 0;
            for (unsigned i = 0; i < 4; ++i) filled |= (word_at(first + i) != 0 ? 1U : 0U) << i;
            for (; filled != 0; filled &= filled - 1) {
                const std::size_t at = first + std::countr_zero(filled);
                for (std::uint64_t bits = word_at(at); bits != 0; bits &= bits - 1)
                    visit(at * 64 + std::countr_zero(bits));
            }
        }
    }

    Vec2 corner_;
    std::size_t words_ = 0;  // In each set.
    std::vector<std::uint64_t> bits_;
};

/// Remembers which squares are far from any ground, so that a crowd asks once a square.
class OpenAir {
public:
    /// Call it whenever the ground may have changed.
    void forget(Vicinity vicinity) {
        vicinity_ = vicinity;
        squares_.assign(squares_.size(), unknown);
    }

    [[nodiscard]] bool is_known_open(Point spot) const { return squares_[square_of(spot)] == open; }
    /// Asks `has_ground(Rect)` if need be.
    template <class HasGround>
    [[nodiscard]] bool is_open(Point spot, HasGround&& has_ground) {
        Square& square = squares_[square_of(spot)];
        if (square == unknown) {
            const Point first =
                floor_to_point(vicinity_.corner) + Point{spot.x & -side, spot.y & -side};
            const int slack = vicinity_.slack;
            const Rect area{first.x - slack, first.y - slack, side + 2 * slack, side + 2 * slack};
            square = has_ground(area) ? grounded : open;
        }
        return square == open;
    }

private:
    enum Square : std::uint8_t { unknown, open, grounded };

    static constexpr int side = 16;
    static constexpr unsigned across = Vicinity::side / side;

    [[nodiscard]] static unsigned square_of(Point spot) {
        return static_cast<unsigned>(spot.y) / side * across + static_cast<unsigned>(spot.x) / side;
    }

    Vicinity vicinity_;
    std::vector<Square> squares_ = std::vector<Square>(std::size_t{across} * across, unknown);
};

}  // namespace sw
