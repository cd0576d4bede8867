#include "nav/mesh.hpp"

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "nav/rim.hpp"
#include "nav/sight.hpp"
#include "nav/triangulation.hpp"

namespace sw {
namespace nav {
namespace {

const NavPlan& checked(const NavPlan& plan) {
    const auto require = [](std::string_view what, double value, double most) {
        if (value >= 0 && value <= most) return;
        throw Error(fmt::format("a nav mesh's {} is {}; give one from 0 to {}", what, value, most));
    };
    require("radius", plan.radius, NavPlan::max_radius);
    require("weld distance", plan.weld, NavPlan::max_radius);
    require("number of landmarks", plan.landmarks, 64);
    return plan;
}

/// The grid point nearest to `units` that is on the mesh, and on `island` unless that is none. It
/// looks only as far as rounding can move a wall.
std::optional<GridPoint> settle(const Mesh& mesh, Vec2 units, Index island) {
    const auto fits = [&](GridPoint point) {
        bool found = false;
        mesh.locator.for_each_spot(mesh.topology, point, [&](Spot spot) {
            found = found || island == none || mesh.topology.island(spot.edge) == island;
        });
        return found;
    };
    const GridPoint rounded = round_to_grid(units);
    if (fits(rounded)) return rounded;
    std::optional<GridPoint> best;
    double least = unreached;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            const GridPoint point = rounded + GridPoint{x, y};
            const double away = length(to_units(point) - units);
            if (away >= least || !fits(point)) continue;
            least = away;
            best = point;
        }
    }
    return best;
}

/// The point on a wall of `island`, or of any if that is none, that is nearest to `point`.
std::optional<Vec2> nearest_on_rim(const Mesh& mesh, Vec2 point, Index island) {
    const Topology& topology = mesh.topology;
    const Vec2 target = point * units_per_pixel;
    if (!std::isfinite(length(target))) return std::nullopt;
    double least = unreached;
    Index wall = none;
    Vec2 foot;
    mesh.locator.tree().search_near(target, least, [&](Index number) {
        const Polygon& polygon = topology.polygons[number];
        if (island != none && polygon.island != island) return;
        for (Index e = polygon.first; e < polygon.end; ++e) {
            if (topology.edges[e].twin != none) continue;
            const Vec2 on = nearest_on_segment(to_units(topology.edges[e].from),
                                               to_units(topology.to(e)), target);
            if (length(on - target) >= least) continue;
            least = length(on - target);
            wall = e;
            foot = on;
        }
    });
    if (wall == none) return std::nullopt;
    if (const auto settled = settle(mesh, foot, topology.island(wall))) return to_pixels(*settled);
    // The tip of a sliver can be too thin to hold any grid point but its vertex.
    const GridPoint a = topology.edges[wall].from;
    const GridPoint b = topology.to(wall);
    return to_pixels(length(to_units(a) - foot) < length(to_units(b) - foot) ? a : b);
}

}  // namespace

Mesh::Mesh(const NavPlan& plan)
    : topology(make_topology(Triangulation(free_rim(checked(plan))))),
      locator(topology),
      landmarks(place_landmarks(topology, plan.landmarks)) {}

std::optional<GridPoint> Mesh::snap(Vec2 point) const {
    constexpr double limit = NavPlan::max_coordinate + 1;
    if (!(std::abs(point.x) < limit && std::abs(point.y) < limit)) return std::nullopt;
    return settle(*this, point * units_per_pixel, none);
}

}  // namespace nav

NavMesh::NavMesh() : NavMesh(NavPlan{}) {}

NavMesh::NavMesh(const NavPlan& plan) : mesh_(std::make_shared<nav::Mesh>(plan)) {}

int NavMesh::polygon_count() const {
    return static_cast<int>(mesh_->topology.polygons.size());
}

std::optional<int> NavMesh::locate(Vec2 point) const {
    std::optional<int> polygon;
    mesh_->for_each_spot(point, [&](nav::Spot spot) {
        polygon = static_cast<int>(mesh_->topology.edges[spot.edge].polygon);
    });
    return polygon;
}

bool NavMesh::connected(Vec2 from, Vec2 to) const {
    bool found = false;
    mesh_->for_each_route(from, to, [&](nav::Spot, nav::Spot) { found = true; });
    return found;
}

bool NavMesh::in_sight(Vec2 from, Vec2 to) const {
    bool clear = false;
    mesh_->for_each_route(from, to, [&](nav::Spot start, nav::Spot goal) {
        clear = clear || nav::line_of_sight(mesh_->topology, start, goal.at);
    });
    return clear;
}

std::optional<Vec2> NavMesh::nearest(Vec2 point) const {
    return contains(point) ? point : nav::nearest_on_rim(*mesh_, point, nav::none);
}

std::optional<Vec2> NavMesh::nearest_reachable(Vec2 from, Vec2 to) const {
    const std::optional<Vec2> start = nearest(from);
    if (!start) return std::nullopt;
    if (connected(*start, to)) return to;
    std::optional<Vec2> best;
    mesh_->for_each_spot(*start, [&](nav::Spot spot) {
        const auto found = nav::nearest_on_rim(*mesh_, to, mesh_->topology.island(spot.edge));
        if (found && (!best || length(*found - to) < length(*best - to))) best = found;
    });
    return best;
}

void NavMesh::visit_edges(Box box, void* visitor, void (*call)(void*, NavEdge)) const {
    const nav::Topology& topology = mesh_->topology;
    const Box units{box.min * nav::units_per_pixel, box.max * nav::units_per_pixel};
    const auto list = [&](nav::Index polygon) {
        const nav::Polygon& ring = topology.polygons[polygon];
        for (nav::Index e = ring.first; e < ring.end; ++e) {
            const nav::Index twin = topology.edges[e].twin;
            const Vec2 from = nav::to_pixels(topology.edges[e].from);
            const Vec2 to = nav::to_pixels(topology.to(e));
            if (e < twin && touches(merged(Box{from, from}, to), box)) {
                call(visitor, {from, to, twin == nav::none});
            }
        }
    };
    mesh_->locator.tree().search([&](Box bounds) { return touches(bounds, units); }, list);
}

}  // namespace sw
