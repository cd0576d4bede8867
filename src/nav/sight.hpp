// What can be seen from a point. A cone of sight is bounded by directions between grid points,
// never by computed crossings, so following it needs no tolerance.
#pragma once

#include "nav/locator.hpp"

namespace sw::nav {

/// Whether the segment from `from` to `to` stays on the mesh.
[[nodiscard]] bool line_of_sight(const Topology& mesh, Spot from, GridPoint to);

/// The rays from a root that pass through one edge. It always has some width.
struct Cone {
    GridPoint right;
    GridPoint left;
    Index edge = 0;  ///< Of the polygon that the rays enter.
};

/// Whether a path that reaches a corner heading along `heading` can go on, staying taut.
[[nodiscard]] inline bool can_round(const Corner& corner, GridPoint heading) {
    return !opposite(exact_cross(heading, corner.first_wall),
                     exact_cross(heading, corner.last_wall));
}

/// Spreads cones from one root at a time, and calls `see(corner)` for the corners in or beside
/// them. A line of sight with no width is not followed: it grazes a corner, which can carry it on.
class Sweep {
public:
    /// The cones of one root never overlap, and all but one begin at a vertex, so this is enough.
    explicit Sweep(const Topology& mesh) : mesh_(mesh) { cones_.reserve(mesh.edges.size() + 1); }

    /// Starts cones in every direction.
    template <class See>
    void look_around(Spot spot, const See& see) {
        root_ = spot.at;
        const auto look_in = [&](Index member) {
            const Polygon& polygon = mesh_.polygons[mesh_.edges[member].polygon];
            for (Index e = polygon.first; e < polygon.end; ++e) {
                notice(e, see);
                open_if_wide(e, mesh_.edges[e].from - root_, mesh_.to(e) - root_);
            }
        };
        if (spot.kind == Spot::Kind::on_vertex) return mesh_.for_each_in_fan(spot.edge, look_in);
        look_in(spot.edge);
        const Index twin = mesh_.edges[spot.edge].twin;
        if (spot.kind == Spot::Kind::on_edge && twin != none) look_in(twin);
    }

    /// Starts cones into the shadow of a corner, between `heading` and the wall behind it.
    template <class See>
    void look_behind(const Corner& corner, GridPoint heading, const See& see) {
        if (!can_round(corner, heading)) return;
        root_ = corner.at;
        const bool rightward = exact_cross(heading, corner.first_wall) <= 0 &&
                               exact_cross(heading, corner.last_wall) <= 0;
        const GridPoint right = rightward ? corner.first_wall : heading;
        const GridPoint left = rightward ? heading : corner.last_wall;
        const auto shaded = [&](GridPoint ray) {
            return exact_cross(right, ray) >= 0 && exact_cross(ray, left) >= 0;
        };
        mesh_.for_each_in_fan(corner.edge, [&](Index spoke) {
            Index e = mesh_.edges[spoke].next;
            GridPoint a = mesh_.edges[e].from - root_;
            bool a_shaded = shaded(a);
            if (a_shaded && spoke == corner.edge) notice(e, see);
            for (Index f = mesh_.edges[e].next; f != spoke; e = f, f = mesh_.edges[f].next) {
                const GridPoint b = mesh_.edges[f].from - root_;
                const bool b_shaded = shaded(b);
                if (b_shaded) notice(f, see);
                if (a_shaded || b_shaded)
                    open_if_wide(e, a_shaded ? a : right, b_shaded ? b : left);
                a = b;
                a_shaded = b_shaded;
            }
        });
    }

    /// Takes up a cone that was put off.
    template <class See>
    void resume(GridPoint root, const Cone& cone, const See& see) {
        root_ = root;
        advance(cone, see);
    }

    /// Follows the cones until each has met walls or `put_off(cone)` has taken it. That is not
    /// asked while a cone has only one way to go on.
    template <class See, class PutOff>
    void follow(const See& see, const PutOff& put_off) {
        for (bool forked = true; !cones_.empty();) {
            const Cone cone = cones_.back();
            cones_.pop_back();
            if (forked && put_off(cone)) continue;
            const std::size_t before = cones_.size();
            advance(cone, see);
            forked = cones_.size() != before + 1;
        }
    }

    /// How many polygons cones have crossed, ever.
    [[nodiscard]] std::uint64_t steps() const { return steps_; }

private:
    /// Carries a cone across its polygon, whose far edges run from the cone's right to its left.
    template <class See>
    void advance(const Cone& cone, const See& see) {
        ++steps_;
        const std::vector<Edge>& edges = mesh_.edges;
        Index e = edges[cone.edge].next;
        for (;; e = edges[e].next) {
            const Wide within = exact_cross(cone.right, mesh_.to(e) - root_);
            if (within > 0) break;
            if (within == 0) notice(edges[e].next, see);
        }
        for (GridPoint right = cone.right;; e = edges[e].next) {
            const GridPoint ray = mesh_.to(e) - root_;
            const Wide within = exact_cross(ray, cone.left);
            if (within >= 0 && edges[e].next != cone.edge) notice(edges[e].next, see);
            if (within <= 0) return open(e, right, cone.left);
            open(e, right, ray);
            right = ray;
        }
    }

    template <class See>
    void notice(Index edge, const See& see) const {
        if (mesh_.edges[edge].corner != none) see(mesh_.edges[edge].corner);
    }

    void open(Index edge, GridPoint right, GridPoint left) {
        if (mesh_.edges[edge].twin != none) cones_.push_back({right, left, mesh_.edges[edge].twin});
    }

    void open_if_wide(Index edge, GridPoint right, GridPoint left) {
        if (exact_cross(right, left) > 0) open(edge, right, left);
    }

    const Topology& mesh_;
    GridPoint root_;
    std::vector<Cone> cones_;
    std::uint64_t steps_ = 0;
};

}  // namespace sw::nav
