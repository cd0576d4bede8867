#include "level/svg/loose_edges.hpp"

#include <algorithm>
#include <map>

namespace sw::svg {
namespace {

constexpr double stray_click = 0.01;  // An edge this short is no edge.

/// Numbers the corners: ends that are near each other get the number of the first of them.
class CornerFinder {
public:
    explicit CornerFinder(double reach) : reach_(reach) {}

    std::size_t number_of(Vec2 end) {
        const double column = std::floor(end.x / reach_);
        for (const double near : {column, column - 1, column + 1}) {
            const auto last = numbers_.upper_bound({near, end.y + reach_});
            for (auto it = numbers_.lower_bound({near, end.y - reach_}); it != last; ++it) {
                if (length(corners[it->second] - end) <= reach_) return it->second;
            }
        }
        numbers_.emplace(std::pair(column, end.y), corners.size());
        corners.push_back(end);
        return corners.size() - 1;
    }

    Path corners;

private:
    double reach_;
    std::multimap<std::pair<double, double>, std::size_t> numbers_;
};

}  // namespace

std::vector<Path> join_edges(std::span<const Edge> edges, double gap) {
    std::vector<Vec2> ends;  // The other end of `i` is `i ^ 1`.
    for (const auto [from, to] : edges) {
        if (length(to - from) <= stray_click) continue;
        gap = std::min(gap, length(to - from) / 3);
        ends.insert(ends.end(), {from, to});
    }
    CornerFinder finder(gap);
    std::vector<std::size_t> corner_of;
    std::vector<std::vector<std::size_t>> ends_at(ends.size());
    for (std::size_t end = 0; end < ends.size(); ++end) {
        ends_at[corner_of.emplace_back(finder.number_of(ends[end]))].push_back(end);
    }

    std::vector<Path> rings;
    std::vector<bool> walked(ends.size() / 2);
    for (std::size_t first = 0; first < ends.size(); first += 2) {
        if (walked[first / 2]) continue;
        Path& ring = rings.emplace_back();
        for (std::size_t end = first;;) {
            ring.push_back(finder.corners[corner_of[end]]);
            walked[end / 2] = true;
            if (corner_of[end ^ 1] == corner_of[first]) break;
            std::vector<std::size_t>& ways = ends_at[corner_of[end ^ 1]];
            while (!ways.empty() && walked[ways.back() / 2]) ways.pop_back();
            if (ways.empty()) return {};
            end = ways.back();
        }
        if (ring.size() < 3) return {};
    }
    return rings;
}

}  // namespace sw::svg
