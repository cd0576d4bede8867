#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Finds room for rectangles on a page, one at a time. Each goes into the tightest hole that
/// earlier ones left, or else as near the top as it can. Tallest first packs best, but any order
/// works.
class Packer {
public:
    explicit Packer(Point size);

    /// The top left corner of the room taken, or nothing if there is none. An empty rectangle takes
    /// no room.
    [[nodiscard]] std::optional<Point> place(Point size);
    /// Enlarges the page. What was placed stays where it is, and no side ever shrinks.
    void grow(Point larger_size);
    [[nodiscard]] Point size() const { return size_; }

private:
    /// A level stretch of the outline of the used space. All below `y` is free.
    struct Ledge {
        int x;
        int right;
        int y;
    };

    std::optional<Point> place_in_hole(Point size);
    std::optional<Point> place_on_outline(Point size);
    void cover(std::size_t first_ledge, Rect taken);
    void keep_hole(Rect hole);

    Point size_;
    std::vector<Ledge> outline_;  ///< Left to right, across the whole page.
    std::vector<Rect> holes_;     ///< Free space that the outline has passed.
};

}  // namespace sw
