#include "scrollwork/nav/path_finder.hpp"
#include "scrollwork/stage/level_mesh.hpp"

#include "python/parts/parts.hpp"

SW_PYTHON_CLASS(sw::NavMesh, "NavMesh");
SW_PYTHON_CLASS(sw::PathFinder, "PathFinder");

namespace sw::python {
namespace {

using PathValues = std::tuple<std::vector<Vec2>, double>;

std::optional<PathValues> find_path(const PathFinder& finder, Vec2 from, Vec2 to) {
    // A search changes only scratch memory, so code that may only look can search too.
    const std::optional<NavPath> path = const_cast<PathFinder&>(finder).find(from, to);
    if (!path) return std::nullopt;
    return PathValues{{path->points.begin(), path->points.end()}, path->length};
}

void bind_nav(py::module_& module) {
    using In = const NavMesh&;
    using Areas = const std::vector<NavArea>&;
    declare<NavMesh, PathFinder>(module);
    def(module, "new_mesh",
        [](Areas walkable, Areas obstacles, const NavArea& walls, Real radius, Real weld,
           int landmarks) {
            return NavMesh({walkable, obstacles, walls, radius, weld, landmarks});
        });
    def(module, "level_mesh",
        [](const Level& level, std::optional<Real> radius) { return level_mesh(level, radius); });
    def(module, "mesh_of", [](const Stage& stage, bool all_walkable) {
        return NavMesh(all_walkable ? stage.walkable() : stage.mesh());
    });
    def(module, "polygon_count", [](In mesh) { return mesh.polygon_count(); });
    def(module, "locate", [](In mesh, Vec2 point) { return mesh.locate(point); });
    def(module, "connected", [](In mesh, Vec2 from, Vec2 to) { return mesh.connected(from, to); });
    def(module, "in_sight", [](In mesh, Vec2 from, Vec2 to) { return mesh.in_sight(from, to); });
    def(module, "nearest", [](In mesh, Vec2 point) { return mesh.nearest(point); });
    def(module, "nearest_reachable",
        [](In mesh, Vec2 from, Vec2 to) { return mesh.nearest_reachable(from, to); });
    def(module, "edges", [](In mesh, Box area) {
        std::vector<std::tuple<Vec2, Vec2, bool>> edges;
        mesh.each_edge(area,
                       [&](NavEdge edge) { edges.emplace_back(edge.from, edge.to, edge.wall); });
        return edges;
    });
    def(module, "new_finder", [](In mesh) { return PathFinder(mesh); });
    def(module, "finder_of",
        [](const Stage& stage) -> const PathFinder& { return unlocked(stage).paths(); });
    def(module, "find", find_path);
}

const Part nav_part("nav", bind_nav);

}  // namespace
}  // namespace sw::python
