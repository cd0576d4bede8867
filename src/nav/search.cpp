#include "nav/search.hpp"

#include <algorithm>

namespace sw::nav {
namespace {

/// A way must beat this share of another's length to count as shorter, and not as rounding.
constexpr double surely_shorter = 1 - 1e-13;

/// The least length of a way from `root` to `goal` that touches the cone's part of its edge.
double least_through(const Topology& mesh, GridPoint root, const Cone& cone, GridPoint goal) {
    const Vec2 a = to_units(mesh.edges[cone.edge].from - root);
    const Vec2 along = to_units(mesh.to(cone.edge) - root) - a;
    Vec2 target = to_units(goal - root);
    // A goal on the near side is as far, by way of the edge, as its mirror image.
    const double beyond = cross(along, target - a);
    if (beyond < 0) target += Vec2{along.y, -along.x} * (2 * beyond / dot(along, along));

    const auto by_way_of = [&](Vec2 ray) {
        const double slant = cross(along, ray);
        if (slant == 0) return length(target);
        const Vec2 end = a + along * std::clamp(cross(ray, a) / slant, 0.0, 1.0);
        return length(end) + length(target - end);
    };
    if (cross(to_units(cone.right), target) < 0) return by_way_of(to_units(cone.right));
    if (cross(to_units(cone.left), target) > 0) return by_way_of(to_units(cone.left));
    return length(target);
}

}  // namespace

Search::Search(const Topology& mesh, const Landmarks& landmarks, std::size_t cone_room)
    : mesh_(mesh),
      landmarks_(landmarks),
      start_number_(static_cast<Index>(mesh.corners.size())),
      cone_room_(cone_room),
      sweep_(mesh),
      open_(mesh.corners.size() + cone_room),
      visits_(mesh.corners.size() + 1) {
    waiting_.reserve(cone_room);
    vacant_.reserve(cone_room);
    goal_row_.reserve(landmarks.columns);
    trace_.reserve(mesh.corners.size() + 2);
}

double Search::run(Spot start, Spot goal) {
    reset();
    measure_goal(goal);
    start_ = start.at;
    root_ = start_number_;
    visit(root_).walked = 0;

    const auto see = [this](Index corner) { reach(corner); };
    sweep_.look_around(start, see);
    while (true) {
        sweep_.follow(see, [this](const Cone& cone) { return put_off(cone); });
        if (open_.empty()) return unreached;
        const OpenList::Entry next = open_.pop();
        frontier_ = std::max(frontier_, next.cost);
        if (next.item < start_number_) {
            root_ = next.item;
            const Corner& corner = mesh_.corners[root_];
            if (sees_goal(next)) return visits_[root_].walked + distance(corner.at, goal_);
            sweep_.look_behind(corner, corner.at - position(visits_[root_].parent), see);
        } else {
            vacant_.push_back(next.item - start_number_);
            const WaitingCone& waiting = waiting_[vacant_.back()];
            root_ = waiting.root;
            sweep_.resume(position(root_), waiting.cone, see);
        }
    }
}

std::span<const GridPoint> Search::trace() {
    trace_.assign(1, goal_);
    for (Index turn = root_; turn != none; turn = visits_[turn].parent) {
        // Corners that the path only brushes are not turns.
        const std::size_t count = trace_.size();
        if (count > 1 && side(trace_[count - 2], trace_.back(), position(turn)) == 0) {
            trace_.pop_back();
        }
        trace_.push_back(position(turn));
    }
    return trace_;
}

void Search::reset() {
    if (++run_ == 0) {
        std::fill(visits_.begin(), visits_.end(), Visit{});
        run_ = 1;
    }
    open_.clear();
    waiting_.clear();
    vacant_.clear();
    frontier_ = 0;
}

/// The way from a landmark ends with a straight line from a corner that sees the goal.
void Search::measure_goal(Spot goal) {
    goal_ = goal.at;
    const Index count = landmarks_.counts[mesh_.island(goal.edge)];
    goal_row_.assign(count, unreached);
    if (count == 0) return;
    const auto see = [&](Index corner) {
        const double rest = distance(mesh_.corners[corner].at, goal_);
        const std::span<const double> row = landmarks_.row(corner, count);
        for (Index i = 0; i < count; ++i) goal_row_[i] = std::min(goal_row_[i], row[i] + rest);
    };
    sweep_.look_around(goal, see);
    sweep_.follow(see, [](const Cone&) { return false; });
}

bool Search::sees_goal(OpenList::Entry corner) const {
    const Corner& from = mesh_.corners[corner.item];
    // Mostly the landmarks have already shown that the way is longer than a straight line.
    const double straight = visits_[corner.item].walked + distance(from.at, goal_);
    return corner.cost < straight + 1 &&
           line_of_sight(mesh_, {from.at, Spot::Kind::on_vertex, from.edge}, goal_);
}

void Search::reach(Index corner) {
    const GridPoint heading = mesh_.corners[corner].at - position(root_);
    const double walked = visits_[root_].walked + length(to_units(heading));
    Visit& seen = visit(corner);
    if (walked >= seen.walked * surely_shorter) return;
    seen.walked = walked;
    seen.parent = root_;
    if (can_round(mesh_.corners[corner], heading))
        open_.offer({walked + least_from(corner), corner});
}

bool Search::put_off(const Cone& cone) {
    const double cost = visits_[root_].walked + least_through(mesh_, position(root_), cone, goal_);
    if (cost <= frontier_) return false;
    if (vacant_.empty()) {
        if (waiting_.size() == cone_room_) return false;
        vacant_.push_back(static_cast<Index>(waiting_.size()));
        waiting_.emplace_back();
    }
    waiting_[vacant_.back()] = {cone, root_};
    open_.offer({cost, start_number_ + vacant_.back()});
    vacant_.pop_back();
    return true;
}

Search::Visit& Search::visit(Index corner) {
    if (visits_[corner].run != run_) visits_[corner] = {.run = run_};
    return visits_[corner];
}

GridPoint Search::position(Index root) const {
    return root == start_number_ ? start_ : mesh_.corners[root].at;
}

/// No path from the corner to the goal is shorter than this.
double Search::least_from(Index corner) const {
    double least = distance(mesh_.corners[corner].at, goal_);
    const auto row = landmarks_.row(corner, static_cast<Index>(goal_row_.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
        least = std::max(least, std::abs(row[i] - goal_row_[i]));
    }
    return least;
}

}  // namespace sw::nav
