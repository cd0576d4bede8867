#pragma once

#include <cstdint>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Remembers for one tick which squares hold no ground, so that a crowd of small things asks the
/// ground once a square rather than once each.
class OpenAir {
public:
    /// Call it whenever the ground may have changed.
    void forget() {
        if (++round_ != 0) return;
        squares_.assign(squares_.size(), Square{});
        round_ = 1;
    }

    /// True only if `box` is free of ground; false if it is not known to be. `has_ground(Rect)`
    /// answers for an area.
    template <class HasGround>
    [[nodiscard]] bool holds(Box box, HasGround&& has_ground) {
        if (!(box.size().x <= 2 * slack && box.size().y <= 2 * slack)) return false;
        const Point at = floor_to_point(box.center() * (1.0 / side));
        Square& square = squares_[(at.y & (rows - 1)) * columns + (at.x & (columns - 1))];
        if (square.round != round_ || square.at != at) {
            const Rect area{at.x * side - slack, at.y * side - slack, side + 2 * slack,
                            side + 2 * slack};
            square = {at, round_, !has_ground(area)};
        }
        return square.open;
    }

private:
    static constexpr int side = 16;
    static constexpr int slack = 8;  // How far a box may reach from the square of its middle.
    static constexpr int columns = 128;
    static constexpr int rows = 128;

    struct Square {
        Point at;
        std::uint16_t round = 0;
        bool open = false;
    };

    std::vector<Square> squares_{std::size_t{columns} * rows};
    std::uint16_t round_ = 1;
};

}  // namespace sw
