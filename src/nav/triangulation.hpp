#pragma once

#include "nav/exact.hpp"

namespace sw::nav {

/// Anticlockwise triangles that fill a frame. Sides 3n, 3n + 1 and 3n + 2 belong to triangle n.
class Triangulation {
public:
    struct Side {
        Index from = 0;     ///< The point at which it starts.
        Index twin = none;  ///< The same line in the neighbouring triangle.
        bool rim = false;   ///< Whether an odd number of loops run along it.
    };

    /// The constrained Delaunay triangulation of loops. Where two edges cross, one is bent through
    /// an end of the other, which suits crossings that only rounding has made.
    explicit Triangulation(const std::vector<Loop>& loops);

    [[nodiscard]] static Index next(Index s) { return s % 3 == 2 ? s - 2 : s + 1; }
    [[nodiscard]] static Index previous(Index s) { return s % 3 == 0 ? s + 2 : s - 1; }
    [[nodiscard]] const std::vector<Side>& sides() const { return sides_; }
    [[nodiscard]] GridPoint start(Index s) const { return points_[sides_[s].from]; }
    /// For each triangle, whether an odd number of loops surround it.
    [[nodiscard]] std::vector<bool> inside() const;

private:
    struct Segment {
        Index from = 0;
        Index to = 0;
    };

    void add_frame();
    void add_point(Index point);
    void add_rim(Segment segment, std::vector<Segment>& later);
    void untangle(Segment segment, Index crossed, std::vector<Segment>& later);
    void clear_way(Segment segment, std::vector<Segment> crossing);
    void make_delaunay();

    void set_side(Index s, Side side);
    void flip(Index s);
    void toggle_rim(Index s);
    [[nodiscard]] Index find_side(Segment segment) const;
    [[nodiscard]] Segment ends(Index s) const { return {sides_[s].from, sides_[next(s)].from}; }

    std::vector<GridPoint> points_;  ///< Sorted, and then the frame's four.
    std::vector<Side> sides_;
    std::vector<Index> leaving_;   ///< For each point, a side that starts there.
    std::vector<Index> suspects_;  ///< Sides that may not be Delaunay.
};

}  // namespace sw::nav
