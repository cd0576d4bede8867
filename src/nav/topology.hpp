#pragma once

#include "nav/exact.hpp"

namespace sw::nav {

class Triangulation;

/// A side of a polygon, which lies to its left.
struct Edge {
    GridPoint from;
    Index next = 0;
    Index twin = none;    ///< The same line in the neighbouring polygon; none at a wall.
    Index corner = none;  ///< The corner at `from`, if there is one.
    Index polygon = 0;
};

/// A strictly convex polygon: the edges from `first` up to `end`.
struct Polygon {
    Index first = 0;
    Index end = 0;
    Index island = none;  ///< Shared by polygons that are joined through edges.
};

/// A point of the rim with a half turn or more of ground about it. Paths turn nowhere else.
struct Corner {
    GridPoint at;
    GridPoint first_wall;  ///< The ground spans anticlockwise from this direction
    GridPoint last_wall;   ///< to this one.
    Index edge = 0;        ///< The first wall.
};

/// Convex polygons and how they join. Those that meet only at a point are not joined there.
struct Topology {
    std::vector<Edge> edges;
    std::vector<Polygon> polygons;
    std::vector<Corner> corners;
    Index island_count = 0;

    [[nodiscard]] GridPoint to(Index edge) const { return edges[edges[edge].next].from; }
    [[nodiscard]] Index island(Index edge) const { return polygons[edges[edge].polygon].island; }
    [[nodiscard]] Index previous(Index edge) const {
        const Polygon& polygon = polygons[edges[edge].polygon];
        return (edge == polygon.first ? polygon.end : edge) - 1;
    }
    /// The next edge anticlockwise that starts where `edge` does; none beyond a wall.
    [[nodiscard]] Index turn(Index edge) const { return edges[previous(edge)].twin; }
    /// Of the edges that turning can reach, the first: a wall, or else the lowest numbered.
    [[nodiscard]] Index fan_start(Index edge) const;

    /// Calls `visit(edge)` for `start` and each edge that turning reaches from it.
    template <class Visit>
    void for_each_in_fan(Index start, const Visit& visit) const {
        Index edge = start;
        do {
            visit(edge);
            edge = turn(edge);
        } while (edge != none && edge != start);
    }
};

/// Merges the triangles that are inside into convex polygons.
[[nodiscard]] Topology make_topology(const Triangulation& triangles);

}  // namespace sw::nav
