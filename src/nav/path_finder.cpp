#include "scrollwork/nav/path_finder.hpp"

#include "nav/mesh.hpp"
#include "nav/search.hpp"

namespace sw {

struct PathFinder::State {
    NavMesh owner;
    const nav::Mesh* mesh = owner.mesh_.get();
    nav::Search search{mesh->topology, mesh->landmarks, mesh->topology.polygons.size()};
    std::vector<Vec2> points;
};

PathFinder::PathFinder(const NavMesh& mesh) : state_(new State{mesh}) {
    state_->points.reserve(state_->mesh->topology.corners.size() + 2);
}

PathFinder::PathFinder(PathFinder&&) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&&) noexcept = default;
PathFinder::~PathFinder() = default;

const NavMesh& PathFinder::mesh() const {
    return state_->owner;
}

std::optional<NavPath> PathFinder::find(Vec2 from, Vec2 to) {
    std::vector<Vec2>& points = state_->points;
    double shortest = nav::unreached;
    state_->mesh->for_each_route(from, to, [&](nav::Spot start, nav::Spot goal) {
        const bool straight = nav::line_of_sight(state_->mesh->topology, start, goal.at);
        const double found = straight ? 0 : state_->search.run(start, goal);
        if (found >= shortest) return;
        shortest = found;
        points.assign(1, from);
        if (!straight) {
            const std::span<const nav::GridPoint> back = state_->search.trace();
            for (std::size_t i = back.size() - 2; i > 0; --i) {
                points.push_back(nav::to_pixels(back[i]));
            }
        }
        points.push_back(to);
    });
    if (shortest == nav::unreached) return std::nullopt;
    NavPath path{points};
    for (std::size_t i = 1; i < points.size(); ++i)
        path.length += length(points[i] - points[i - 1]);
    return path;
}

}  // namespace sw
