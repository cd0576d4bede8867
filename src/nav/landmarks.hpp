#pragma once

#include <span>

#include "nav/topology.hpp"

namespace sw::nav {

/// The true distances from a few far-flung corners of each island to all its others. Two points are
/// at least as far apart as their distances from a landmark differ, which guides a search far
/// better than the straight line does.
struct Landmarks {
    std::size_t columns = 0;
    std::vector<double> distances;  ///< A row for each corner.
    std::vector<Index> counts;      ///< For each island, how many columns it fills.

    [[nodiscard]] std::span<const double> row(Index corner, Index count) const {
        return std::span(distances).subspan(corner * columns, count);
    }
};

/// Places up to `wanted` on each island: none on a small one, or on one so open that they
/// would cost much and help little.
[[nodiscard]] Landmarks place_landmarks(const Topology& mesh, int wanted);

}  // namespace sw::nav
