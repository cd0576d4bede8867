#pragma once

#include "scrollwork/nav/mesh.hpp"

#include "nav/landmarks.hpp"
#include "nav/locator.hpp"

namespace sw::nav {

/// All that a `NavMesh` holds.
struct Mesh {
    Topology topology;
    Locator locator;
    Landmarks landmarks;

    explicit Mesh(const NavPlan& plan);

    /// The grid point of the mesh that stands for a point in pixels. One that is off the mesh by
    /// no more than rounding has one too.
    [[nodiscard]] std::optional<GridPoint> snap(Vec2 point) const;

    /// Calls `visit(Spot)` for each spot that stands for a point in pixels.
    template <class Visit>
    void for_each_spot(Vec2 point, const Visit& visit) const {
        if (const auto snapped = snap(point)) locator.for_each_spot(topology, *snapped, visit);
    }

    /// Calls `visit(start, goal)` for each pair of spots at two points that shares an island.
    template <class Visit>
    void for_each_route(Vec2 from, Vec2 to, const Visit& visit) const {
        for_each_spot(from, [&](Spot start) {
            for_each_spot(to, [&](Spot goal) {
                if (topology.island(start.edge) == topology.island(goal.edge)) visit(start, goal);
            });
        });
    }
};

}  // namespace sw::nav
