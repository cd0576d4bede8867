#pragma once

#include "nav/landmarks.hpp"
#include "nav/open_list.hpp"
#include "nav/sight.hpp"

namespace sw::nav {

/// A* over cones of sight, after Polyanya (Cui, Harabor and Grastien, 2017). Here a corner waits in
/// the open list before its cones are made, so it is opened once and landmarks can rank it.
class Search {
public:
    /// `cone_room` cones can wait in the open list. Any more are followed at once, which takes
    /// longer and finds a path as short.
    Search(const Topology& mesh, const Landmarks& landmarks, std::size_t cone_room);

    /// The length of the shortest path between two spots of one island that cannot see each other.
    double run(Spot start, Spot goal);
    /// The points of that path, from the goal back to the start.
    [[nodiscard]] std::span<const GridPoint> trace();

private:
    /// What this run knows of a corner. The start has one too, after the corners'.
    struct Visit {
        double walked = unreached;
        Index parent = none;
        std::uint32_t run = 0;
    };

    struct WaitingCone {
        Cone cone;
        Index root = 0;
    };

    void reset();
    void measure_goal(Spot goal);
    [[nodiscard]] bool sees_goal(OpenList::Entry corner) const;
    void reach(Index corner);
    bool put_off(const Cone& cone);
    Visit& visit(Index corner);
    [[nodiscard]] GridPoint position(Index root) const;
    [[nodiscard]] double least_from(Index corner) const;

    const Topology& mesh_;
    const Landmarks& landmarks_;
    Index start_number_;  ///< Items of the open list below it are corners, and the rest cones.
    std::size_t cone_room_;
    Sweep sweep_;
    OpenList open_;
    std::vector<Visit> visits_;
    std::vector<WaitingCone> waiting_;
    std::vector<Index> vacant_;     ///< Places in `waiting_`.
    std::vector<double> goal_row_;  ///< The goal's distance from each landmark.
    std::vector<GridPoint> trace_;

    std::uint32_t run_ = 0;
    GridPoint start_;
    GridPoint goal_;
    Index root_ = 0;       ///< In the end, the last turn.
    double frontier_ = 0;  ///< No path is shorter than this.
};

}  // namespace sw::nav
