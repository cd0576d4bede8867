#include "nav/landmarks.hpp"

#include <algorithm>

#include "nav/open_list.hpp"
#include "nav/sight.hpp"

namespace sw::nav {
namespace {

constexpr std::size_t min_island_corners = 32;
/// A survey that takes more is of open country, where the straight line is a good guide.
constexpr std::uint64_t most_steps_per_corner = 64;

/// Measures the distance from one corner to every other of its island.
class Survey {
public:
    explicit Survey(const Topology& mesh)
        : mesh_(mesh),
          sweep_(mesh),
          open_(mesh.corners.size()),
          distances_(mesh.corners.size()),
          headings_(mesh.corners.size()) {}

    /// False if it gave up.
    bool run(std::span<const Index> island, Index source) {
        const std::uint64_t step_limit = sweep_.steps() + most_steps_per_corner * island.size();
        for (const Index corner : island) distances_[corner] = unreached;
        distances_[source] = 0;
        open_.clear();
        Index root = source;
        const auto see = [&](Index seen) {
            const GridPoint heading = mesh_.corners[seen].at - mesh_.corners[root].at;
            const double walked = distances_[root] + length(to_units(heading));
            if (walked >= distances_[seen]) return;
            distances_[seen] = walked;
            headings_[seen] = heading;
            if (can_round(mesh_.corners[seen], heading)) open_.offer({walked, seen});
        };
        const Corner& start = mesh_.corners[source];
        sweep_.look_around({start.at, Spot::Kind::on_vertex, start.edge}, see);
        while (true) {
            sweep_.follow(see, [](const Cone&) { return false; });
            if (open_.empty()) return true;
            if (sweep_.steps() > step_limit) return false;
            root = open_.pop().item;
            sweep_.look_behind(mesh_.corners[root], headings_[root], see);
        }
    }

    [[nodiscard]] double distance_to(Index corner) const { return distances_[corner]; }

private:
    const Topology& mesh_;
    Sweep sweep_;
    OpenList open_;
    std::vector<double> distances_;
    std::vector<GridPoint> headings_;
};

/// Fills an island's rows, and returns how many columns. Each landmark is the corner that is
/// farthest from those before it.
Index survey_island(const Topology& mesh, std::span<const Index> island, Survey& survey,
                    Landmarks& landmarks) {
    std::vector<double> gaps;
    for (const Index corner : island) {
        gaps.push_back(distance(mesh.corners[island[0]].at, mesh.corners[corner].at));
    }
    Index column = 0;
    for (; column < landmarks.columns; ++column) {
        const Index farthest = island[std::max_element(gaps.begin(), gaps.end()) - gaps.begin()];
        if (!survey.run(island, farthest)) break;
        for (std::size_t i = 0; i < island.size(); ++i) {
            const double away = survey.distance_to(island[i]);
            landmarks.distances[island[i] * landmarks.columns + column] = away;
            gaps[i] = column == 0 ? away : std::min(gaps[i], away);
        }
    }
    return column;
}

}  // namespace

Landmarks place_landmarks(const Topology& mesh, int wanted) {
    Landmarks landmarks{.columns = static_cast<std::size_t>(wanted)};
    landmarks.distances.resize(landmarks.columns * mesh.corners.size());
    std::vector<std::vector<Index>> islands(mesh.island_count);
    for (Index corner = 0; corner < mesh.corners.size(); ++corner) {
        islands[mesh.island(mesh.corners[corner].edge)].push_back(corner);
    }
    Survey survey(mesh);
    for (const std::vector<Index>& island : islands) {
        const bool small = island.size() < min_island_corners;
        landmarks.counts.push_back(small ? 0 : survey_island(mesh, island, survey, landmarks));
    }
    return landmarks;
}

}  // namespace sw::nav
