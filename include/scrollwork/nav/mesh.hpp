// Where one can walk. Meshes are exact to 1/1024 pixel, and the same on every machine.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

namespace nav {
struct Mesh;
}

/// Closed outlines, wound either way. A point is inside if an odd number of them surround it.
using NavArea = std::vector<std::vector<Vec2>>;

/// What a mesh is made from. Areas may overlap, touch and cross themselves.
struct NavPlan {
    static constexpr double max_coordinate = 16'000'000;
    static constexpr double max_radius = 100'000;

    std::vector<NavArea> walkable;  ///< Whole rooms, or the triangles of a drawn mesh.
    std::vector<NavArea> obstacles;
    std::vector<std::vector<Vec2>> walls;  ///< Open lines, which cannot be crossed.
    double radius = 0;                     ///< How far the mesh keeps from all that bounds it.
    double weld = 1;     ///< Walkable areas join where a corner is this near to another area.
    int landmarks = 16;  ///< More make long searches faster, and building slower. At most 64.
};

/// A side of one of a mesh's polygons.
struct NavEdge {
    Vec2 from;
    Vec2 to;
    bool wall = false;  ///< Otherwise it lies between two polygons.
};

/// Convex polygons that cover the walkable ground, its rim included. A mesh never changes, copies
/// share their data, and no query allocates or throws.
class NavMesh {
public:
    /// A mesh with nowhere to walk.
    NavMesh();
    /// Throws if a number in the plan is out of range.
    explicit NavMesh(const NavPlan& plan);

    [[nodiscard]] int polygon_count() const;
    /// The number of a polygon that holds `point`.
    [[nodiscard]] std::optional<int> locate(Vec2 point) const;
    [[nodiscard]] bool contains(Vec2 point) const { return locate(point).has_value(); }
    /// Whether there is a path between two points, without searching for it.
    [[nodiscard]] bool connected(Vec2 from, Vec2 to) const;
    /// Whether the straight line between two points stays on the mesh. It may graze a wall.
    [[nodiscard]] bool in_sight(Vec2 from, Vec2 to) const;
    /// The point of the mesh that is nearest to `point`; none if the mesh is empty.
    [[nodiscard]] std::optional<Vec2> nearest(Vec2 point) const;
    /// The point nearest to `to` that has a path from `nearest(from)`.
    [[nodiscard]] std::optional<Vec2> nearest_reachable(Vec2 from, Vec2 to) const;

    /// Calls `visit(NavEdge)` once for each edge whose bounds touch `box`.
    template <class Visit>
    void each_edge(Box box, Visit visit) const {
        visit_edges(box, &visit, [](void* to, NavEdge edge) { (*static_cast<Visit*>(to))(edge); });
    }

private:
    friend class PathFinder;
    void visit_edges(Box box, void* visitor, void (*call)(void*, NavEdge)) const;

    std::shared_ptr<const nav::Mesh> mesh_;
};

}  // namespace sw
