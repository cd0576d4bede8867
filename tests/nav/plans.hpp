// Small plans, and the slow, obvious search that paths are compared with.
#pragma once

#include <functional>
#include <limits>
#include <vector>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/random.hpp"
#include "scrollwork/nav/path_finder.hpp"

namespace sw::test {

#ifdef NDEBUG
inline constexpr int nav_seeds = 60;
#else
inline constexpr int nav_seeds = 4;
#endif

inline constexpr double no_path = std::numeric_limits<double>::infinity();

inline NavArea block(double x, double y, double width, double height) {
    return {{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}};
}

/// A convex polygon that winds the positive way.
inline std::vector<Vec2> boulder(Random& random, Vec2 center, double radius) {
    const int sides = 3 + random.below(4);
    const double turn = random.between(0, 360);
    std::vector<Vec2> points(sides);
    for (int i = 0; i < sides; ++i)
        points[i] = center + direction(turn + 360.0 * i / sides) * radius;
    return points;
}

/// A square field with boulders that may overlap each other and its sides.
inline NavPlan boulder_field(Random& random, double side, int count) {
    NavPlan plan{.walkable = {block(0, 0, side, side)}};
    for (int i = 0; i < count; ++i) {
        const Vec2 center{random.between(0, side), random.between(0, side)};
        plan.obstacles.push_back({boulder(random, center, random.between(10, 60))});
    }
    return plan;
}

inline Vec2 point_on(const NavMesh& mesh, Random& random, double side) {
    while (true) {
        const Vec2 point{random.between(0, side), random.between(0, side)};
        if (mesh.contains(point)) return point;
    }
}

inline double path_length(const NavMesh& mesh, Vec2 from, Vec2 to) {
    PathFinder finder(mesh);
    const std::optional<NavPath> path = finder.find(from, to);
    return path ? path->length : no_path;
}

/// All shortest paths between the corners of a level, given the length of each clear straight step.
class VisibilityGraph {
public:
    using Step = std::function<double(Vec2, Vec2)>;

    VisibilityGraph(std::vector<Vec2> corners, Step step)
        : corners_(std::move(corners)), step_(std::move(step)) {
        const std::size_t n = corners_.size();
        for (const Vec2 a : corners_) {
            for (const Vec2 b : corners_) table_.push_back(step_(a, b));
        }
        double* table = table_.data();
        for (std::size_t via = 0; via < n; ++via) {
            for (std::size_t a = 0; a < n; ++a) {
                for (std::size_t b = 0; b < n; ++b) {
                    const double round = table[a * n + via] + table[via * n + b];
                    if (round < table[a * n + b]) table[a * n + b] = round;
                }
            }
        }
    }

    [[nodiscard]] double shortest(Vec2 from, Vec2 to) const {
        const std::size_t n = corners_.size();
        std::vector<double> last(n);
        for (std::size_t b = 0; b < n; ++b) last[b] = step_(corners_[b], to);
        double best = step_(from, to);
        for (std::size_t a = 0; a < n; ++a) {
            const double first = step_(from, corners_[a]);
            for (std::size_t b = 0; b < n && first < best; ++b) {
                best = std::min(best, first + table_[a * n + b] + last[b]);
            }
        }
        return best;
    }

private:
    std::vector<Vec2> corners_;
    Step step_;
    std::vector<double> table_;
};

}  // namespace sw::test
