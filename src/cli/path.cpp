#include <cstdio>

#include <fmt/format.h>

#include "scrollwork/nav/path_finder.hpp"
#include "scrollwork/stage/level_mesh.hpp"

#include "cli/commands.hpp"

namespace sw::cli {
namespace {

void print_path_json(const std::optional<NavPath>& path) {
    std::vector<std::string> points;
    for (const Vec2 p : path.value_or(NavPath{}).points) {
        points.push_back(fmt::format("[{}, {}]", p.x, p.y));
    }
    fmt::print("{{\"length\": {}, \"points\": [{}]}}\n",
               path ? fmt::to_string(path->length) : "null", fmt::join(points, ", "));
}

std::string why_no_path(const NavMesh& mesh, const PathQuestion& asked) {
    for (const Vec2 end : {asked.from, asked.to}) {
        const std::optional<Vec2> near = mesh.nearest(end);
        if (mesh.contains(end) || !near) continue;
        return fmt::format("{},{} is off the walkable ground, whose nearest point is {:.3f},{:.3f}",
                           end.x, end.y, near->x, near->y);
    }
    return mesh.polygon_count() == 0 ? "no walkable ground is left free"
                                     : "the two points are on ground that does not connect";
}

}  // namespace

int path(const std::filesystem::path& file, const PathQuestion& asked, bool json) {
    const Level level = load_level(file);
    for (const Problem& warning : level.warnings) fmt::print(stderr, "{}\n", to_warning(warning));
    const NavMesh mesh = level_mesh(level, asked.radius);
    if (mesh.polygon_count() == 0 && level_plan(level).walkable.empty()) {
        throw Error({file},
                    "nothing is walkable; put tiles or closed shapes on a layer named "
                    "\"walkable\" or \"triangles\"");
    }
    PathFinder finder(mesh);
    const std::optional<NavPath> found = finder.find(asked.from, asked.to);
    if (json) {
        print_path_json(found);
    } else if (found) {
        fmt::print("length {:.3f}\n", found->length);
        for (const Vec2 p : found->points) fmt::print("{:.3f},{:.3f}\n", p.x, p.y);
    } else {
        fmt::print("no path: {}\n", why_no_path(mesh, asked));
    }
    return 0;
}

}  // namespace sw::cli
