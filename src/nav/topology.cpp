#include "nav/topology.hpp"

#include <algorithm>

#include "nav/triangulation.hpp"

namespace sw::nav {
namespace {

/// Keeps the cost of crossing one polygon small.
constexpr int max_polygon_sides = 16;

/// A triangle's side as part of a polygon. Both links are none if it is part of none.
struct RingLink {
    Index next = none;
    Index previous = none;
};

int ring_size(const std::vector<RingLink>& links, Index first) {
    int size = 1;
    for (Index s = links[first].next; s != first; s = links[s].next) ++size;
    return size;
}

/// Removes inner sides, the longest first, wherever that leaves a strictly convex polygon.
std::vector<RingLink> merge_triangles(const Triangulation& triangles) {
    const std::vector<Triangulation::Side>& sides = triangles.sides();
    const std::vector<bool> inside = triangles.inside();
    std::vector<RingLink> links(sides.size());
    std::vector<std::pair<Wide, Index>> inner;
    for (Index s = 0; s < sides.size(); ++s) {
        if (!inside[s / 3]) continue;
        links[s] = {Triangulation::next(s), Triangulation::previous(s)};
        if (sides[s].rim || sides[s].twin < s) continue;
        inner.emplace_back(-squared_distance(triangles.start(s), triangles.start(sides[s].twin)),
                           s);
    }
    std::sort(inner.begin(), inner.end());

    const auto stays_convex = [&](Index s, Index twin) {
        return side(triangles.start(links[s].previous), triangles.start(s),
                    triangles.start(links[links[twin].next].next)) > 0;
    };
    const auto bypass = [&](Index s, Index twin) {
        links[links[s].previous].next = links[twin].next;
        links[links[twin].next].previous = links[s].previous;
    };
    for (const auto& [rank, s] : inner) {
        const Index twin = sides[s].twin;
        if (!stays_convex(s, twin) || !stays_convex(twin, s)) continue;
        if (ring_size(links, s) + ring_size(links, twin) - 2 > max_polygon_sides) continue;
        bypass(s, twin);
        bypass(twin, s);
        links[s] = links[twin] = {};
    }
    return links;
}

void find_islands(Topology& mesh) {
    std::vector<Index> pending;
    const auto claim = [&](Index polygon) {
        if (mesh.polygons[polygon].island != none) return;
        mesh.polygons[polygon].island = mesh.island_count;
        pending.push_back(polygon);
    };
    for (Index seed = 0; seed < mesh.polygons.size(); ++seed) {
        if (mesh.polygons[seed].island != none) continue;
        for (claim(seed); !pending.empty();) {
            const Polygon polygon = mesh.polygons[pending.back()];
            pending.pop_back();
            for (Index e = polygon.first; e < polygon.end; ++e) {
                if (mesh.edges[e].twin != none) claim(mesh.edges[mesh.edges[e].twin].polygon);
            }
        }
        ++mesh.island_count;
    }
}

void find_corners(Topology& mesh) {
    for (Index wall = 0; wall < mesh.edges.size(); ++wall) {
        if (mesh.edges[wall].twin != none) continue;
        Index last = wall;
        mesh.for_each_in_fan(wall, [&](Index edge) { last = edge; });
        const GridPoint at = mesh.edges[wall].from;
        const Corner corner{at, mesh.to(wall) - at, mesh.edges[mesh.previous(last)].from - at,
                            wall};
        if (exact_cross(corner.first_wall, corner.last_wall) > 0) continue;
        const auto number = static_cast<Index>(mesh.corners.size());
        mesh.for_each_in_fan(wall, [&](Index edge) { mesh.edges[edge].corner = number; });
        mesh.corners.push_back(corner);
    }
}

}  // namespace

Index Topology::fan_start(Index edge) const {
    Index lowest = edge;
    for (Index e = edge;;) {
        if (edges[e].twin == none) return e;
        e = edges[edges[e].twin].next;
        if (e == edge) return lowest;
        lowest = std::min(lowest, e);
    }
}

Topology make_topology(const Triangulation& triangles) {
    const std::vector<RingLink> links = merge_triangles(triangles);
    Topology mesh;
    std::vector<Index> edge_of(links.size(), none);
    for (Index first = 0; first < links.size(); ++first) {
        if (links[first].next == none || edge_of[first] != none) continue;
        const auto polygon = static_cast<Index>(mesh.polygons.size());
        for (Index s = first; edge_of[s] == none; s = links[s].next) {
            edge_of[s] = static_cast<Index>(mesh.edges.size());
            mesh.edges.push_back({triangles.start(s), edge_of[s] + 1, none, none, polygon});
        }
        mesh.edges.back().next = edge_of[first];
        mesh.polygons.push_back({edge_of[first], static_cast<Index>(mesh.edges.size())});
    }
    for (Index s = 0; s < links.size(); ++s) {
        if (edge_of[s] != none) mesh.edges[edge_of[s]].twin = edge_of[triangles.sides()[s].twin];
    }
    find_islands(mesh);
    find_corners(mesh);
    return mesh;
}

}  // namespace sw::nav
