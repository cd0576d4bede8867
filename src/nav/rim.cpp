#include "nav/rim.hpp"

#include <algorithm>

#include <clipper.hpp>
#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "core/ring_order.hpp"
#include "nav/weld.hpp"

namespace sw::nav {
namespace {

// In grid units. Rounding must not open a way through a wall, or between things drawn touching.
constexpr double wall_half_width = 4;
constexpr double hairline = 6;

/// The outlines of what `loops` enclose under a fill rule.
std::vector<Loop> filled(const std::vector<Loop>& loops, ClipperLib::PolyFillType rule) {
    ClipperLib::Clipper clipper;
    // Clipper finds crossings in floating point, which is more exact near its origin.
    const GridPoint origin = loops.empty() || loops[0].empty() ? GridPoint{} : loops[0][0];
    bool any = false;
    ClipperLib::Path path;
    for (const Loop& loop : loops) {
        path.clear();
        for (const GridPoint p : loop) path.emplace_back(p.x - origin.x, p.y - origin.y);
        any |= clipper.AddPath(path, ClipperLib::ptSubject, true);
    }
    ClipperLib::Paths solution;
    if (any && !clipper.Execute(ClipperLib::ctUnion, solution, rule)) {
        throw Error("the nav mesh's shapes cannot be combined; simplify those that overlap");
    }
    settle_order(solution);
    std::vector<Loop> result;
    for (const ClipperLib::Path& outline : solution) {
        Loop& loop = result.emplace_back();
        for (const ClipperLib::IntPoint& p : outline) loop.push_back(origin + GridPoint{p.X, p.Y});
    }
    return result;
}

Loop on_grid(const std::vector<Vec2>& points) {
    constexpr double limit = NavPlan::max_coordinate;
    Loop loop;
    for (const Vec2 p : points) {
        if (!(std::abs(p.x) <= limit && std::abs(p.y) <= limit)) {
            throw Error(fmt::format("the point {},{} is too far out for a nav mesh; keep within {}",
                                    p.x, p.y, limit));
        }
        loop.push_back(round_to_grid(p * units_per_pixel));
    }
    loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
    return loop;
}

void turn_inside_out(Patch& patch) {
    for (Loop& loop : patch) std::reverse(loop.begin(), loop.end());
}

/// Loops that wind once round each point of the area.
Patch to_patch(const NavArea& area) {
    Patch patch;
    for (const std::vector<Vec2>& outline : area) patch.push_back(on_grid(outline));
    // Triangles and tiles come in thousands, and need at most turning round.
    if (patch.size() == 1 && patch[0].size() <= 4) {
        const Loop& loop = patch[0];
        const std::size_t count = loop.size();
        std::size_t lefts = 0;
        std::size_t rights = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Wide turn = side(loop[i], loop[(i + 1) % count], loop[(i + 2) % count]);
            lefts += turn > 0 ? 1 : 0;
            rights += turn < 0 ? 1 : 0;
        }
        if (rights == count) turn_inside_out(patch);
        if (lefts == count || rights == count) return patch;
    }
    return filled(patch, ClipperLib::pftEvenOdd);
}

/// Adds the corners of a polygon that stays just outside an arc, clockwise between two normals.
void add_arc(Loop& loop, GridPoint center, Vec2 from, Vec2 to, double radius) {
    const double allowed = std::max(0.25 * units_per_pixel, radius / 200);
    if (dot(from, to) >= 0) {
        const Vec2 corner = (from + to) * (radius / (1 + dot(from, to)));
        if (length(corner) <= radius + allowed) {
            loop.push_back(center + round_to_grid(corner));
            return;
        }
    }
    const Vec2 middle = normalized(dot(from, to) >= 0 ? from + to  // The sum vanishes at a U-turn.
                                                      : Vec2{from.y - to.y, to.x - from.x});
    add_arc(loop, center, from, middle, radius);
    add_arc(loop, center, middle, to, radius);
}

/// A loop that winds once less than `loop` round all that is within `radius` to its left.
/// Clipper's own offsets would cut into the radius, and use the C library's trigonometry, which
/// differs between machines.
Loop moved_left(const Loop& loop, double radius) {
    const auto normal = [](GridPoint step) { return normalized(to_units({-step.y, step.x})); };
    Loop moved;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const GridPoint corner = loop[i];
        const GridPoint in = corner - loop[(i + loop.size() - 1) % loop.size()];
        const GridPoint out = loop[(i + 1) % loop.size()] - corner;
        if (exact_cross(in, out) > 0) {
            moved.push_back(corner + round_to_grid(normal(in) * radius));
            moved.push_back(corner);
            moved.push_back(corner + round_to_grid(normal(out) * radius));
        } else {
            add_arc(moved, corner, normal(in), normal(out), radius);
        }
    }
    return moved;
}

}  // namespace

std::vector<Loop> free_rim(const NavPlan& plan) {
    std::vector<Patch> patches;
    patches.reserve(plan.walkable.size());
    for (const NavArea& area : plan.walkable) patches.push_back(to_patch(area));
    std::vector<Loop> rim =
        filled(weld(patches, plan.weld * units_per_pixel), ClipperLib::pftNonZero);

    // From here on, the ground winds once and all that takes from it winds the other way.
    if (!plan.obstacles.empty()) {
        patches.assign(1, rim);
        turn_inside_out(patches[0]);  // Welding grows patches, and it is the solid that must grow.
        for (const NavArea& area : plan.obstacles) patches.push_back(to_patch(area));
        rim = filled(weld(patches, hairline), ClipperLib::pftNegative);
    }

    // One unit short, so that an agent fits through a gap that is exactly as wide as it is.
    const double radius = plan.radius * units_per_pixel - 1;
    if (radius < 1 && plan.walls.empty()) return rim;
    if (radius >= 1) {
        for (Loop& loop : rim) loop = moved_left(loop, radius);
    }
    for (const std::vector<Vec2>& wall : plan.walls) {
        const Loop there = on_grid(wall);
        if (there.size() < 2) continue;
        Loop there_and_back = there;
        there_and_back.insert(there_and_back.end(), there.rbegin() + 1, there.rend() - 1);
        rim.push_back(moved_left(there_and_back, std::max(radius, wall_half_width)));
    }
    return filled(rim, ClipperLib::pftPositive);
}

}  // namespace sw::nav
