#include "nav/sight.hpp"

namespace sw::nav {
namespace {

/// Of the edges that start where `edge` does, one whose polygon lies towards `to`.
Index facing(const Topology& mesh, Index edge, GridPoint to) {
    const GridPoint at = mesh.edges[edge].from;
    Index found = none;
    mesh.for_each_in_fan(mesh.fan_start(edge), [&](Index spoke) {
        const GridPoint before = mesh.edges[mesh.previous(spoke)].from;
        if (side(at, mesh.to(spoke), to) >= 0 && side(before, at, to) >= 0) found = spoke;
    });
    return found;
}

/// The edge through which the segment leaves the polygon of `member`; none if it ends there.
Index way_out(const Topology& mesh, Index member, GridPoint from, GridPoint to) {
    const Polygon& polygon = mesh.polygons[mesh.edges[member].polygon];
    for (Index e = polygon.first; e < polygon.end; ++e) {
        const GridPoint a = mesh.edges[e].from;
        const GridPoint b = mesh.to(e);
        if (side(a, b, to) < 0 && side(from, to, a) <= 0 && side(from, to, b) >= 0) return e;
    }
    return none;
}

}  // namespace

bool line_of_sight(const Topology& mesh, Spot from, GridPoint to) {
    for (Index entry = from.edge; entry != none;) {
        const Index out = way_out(mesh, entry, from.at, to);
        if (out == none) return true;
        if (side(from.at, to, mesh.edges[out].from) == 0) {
            entry = facing(mesh, out, to);
        } else if (side(from.at, to, mesh.to(out)) == 0) {
            entry = facing(mesh, mesh.edges[out].next, to);
        } else {
            entry = mesh.edges[out].twin;
        }
    }
    return false;
}

}  // namespace sw::nav
