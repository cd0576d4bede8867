#include "nav/weld.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "nav/box_tree.hpp"

namespace sw::nav {
namespace {

struct Seam {
    GridPoint from;
    GridPoint to;
    Index patch = 0;

    friend auto operator<=>(const Seam&, const Seam&) = default;
};

Box box_at(GridPoint point) {
    return {to_units(point), to_units(point)};
}

/// The first of the sorted seams that starts at `point`.
std::size_t first_from(const std::vector<Seam>& seams, GridPoint point) {
    const auto before = [&](const Seam& seam) { return seam.from < point; };
    return std::partition_point(seams.begin(), seams.end(), before) - seams.begin();
}

/// Moves corners onto nearby corners of other patches. Those that most patches share stay put.
void join_corners(std::vector<Seam>& seams, double tolerance) {
    struct Joint {
        GridPoint at;
        Index patch = 0;
        int uses = 0;
        Index target = none;
    };
    std::sort(seams.begin(), seams.end());
    std::vector<Joint> joints;
    std::vector<Box> boxes;
    for (const Seam& seam : seams) {
        if (joints.empty() || joints.back().at != seam.from) {
            joints.push_back({seam.from, seam.patch});
            boxes.push_back(box_at(seam.from));
        }
        joints.back().patch = std::min(joints.back().patch, seam.patch);
        ++joints.back().uses;
    }
    std::vector<Index> order(joints.size());
    std::iota(order.begin(), order.end(), Index{0});
    std::stable_sort(order.begin(), order.end(),
                     [&](Index a, Index b) { return joints[a].uses > joints[b].uses; });

    const BoxTree tree(boxes);
    for (const Index anchor : order) {
        if (joints[anchor].target != none) continue;
        joints[anchor].target = anchor;
        const Box around = boxes[anchor].grown({tolerance, tolerance});
        const auto attract = [&](Index other) {
            Joint& joint = joints[other];
            if (joint.target != none || joint.patch == joints[anchor].patch) return;
            if (distance(joint.at, joints[anchor].at) <= tolerance) joint.target = anchor;
        };
        tree.search([&](Box box) { return touches(box, around); }, attract);
    }

    const auto moved = [&](GridPoint point) {
        const auto before = [&](const Joint& joint) { return joint.at < point; };
        return joints[std::partition_point(joints.begin(), joints.end(), before)->target].at;
    };
    for (Seam& seam : seams) seam = {moved(seam.from), moved(seam.to), seam.patch};
}

/// Drops seams with no length, and pairs that run opposite ways between the same points.
void cancel_pairs(std::vector<Seam>& seams) {
    const auto key = [](const Seam& seam) {
        return std::tuple(std::min(seam.from, seam.to), std::max(seam.from, seam.to), seam.patch,
                          seam.from);
    };
    std::sort(seams.begin(), seams.end(),
              [&](const Seam& a, const Seam& b) { return key(a) < key(b); });
    std::vector<Seam> kept;
    for (const Seam& seam : seams) {
        if (!kept.empty() && kept.back().from == seam.to && kept.back().to == seam.from) {
            kept.pop_back();
        } else if (seam.from != seam.to) {
            kept.push_back(seam);
        }
    }
    seams = std::move(kept);
}

/// Bends each seam out to the corners of other patches that lie just beside it, as at a T-junction.
/// It never bends inward, so no new crack can open.
std::vector<Seam> reach_junctions(const std::vector<Seam>& seams, double tolerance) {
    std::vector<Box> boxes;
    boxes.reserve(seams.size());
    for (const Seam& seam : seams) boxes.push_back(box_at(seam.from));
    const BoxTree tree(boxes);

    std::vector<Seam> bent;
    std::vector<std::pair<Wide, GridPoint>> stops;
    for (const Seam& seam : seams) {
        const GridPoint step = seam.to - seam.from;
        const Box around = merged(box_at(seam.from), box_at(seam.to)).grown({tolerance, tolerance});
        const Vec2 along = normalized(to_units(step));
        const auto beside = [&](Box box) {
            const double girth = dot(box.size() / 2, {std::abs(along.y), std::abs(along.x)});
            return touches(box, around) &&
                   std::abs(cross(along, box.center() - to_units(seam.from))) <= girth + tolerance;
        };
        stops.clear();
        tree.search(beside, [&](Index other) {
            const GridPoint corner = seams[other].from;
            const Wide progress = exact_dot(step, corner - seam.from);
            if (seams[other].patch != seam.patch && side(seam.from, seam.to, corner) <= 0 &&
                progress > 0 && progress < exact_dot(step, step)) {
                stops.emplace_back(progress, corner);
            }
        });
        std::sort(stops.begin(), stops.end());
        GridPoint from = seam.from;
        for (const auto& [progress, stop] : stops) {
            bent.push_back({from, stop, seam.patch});
            from = stop;
        }
        bent.push_back({from, seam.to, seam.patch});
    }
    return bent;
}

/// As many seams leave each point as arrive there, so following them always closes a loop.
std::vector<Loop> chain_seams(std::vector<Seam> seams) {
    std::sort(seams.begin(), seams.end());
    std::vector<bool> used(seams.size());
    std::vector<Loop> loops;
    for (std::size_t first = 0; first < seams.size(); ++first) {
        if (used[first]) continue;
        Loop& loop = loops.emplace_back();
        for (std::size_t i = first;; i = first_from(seams, seams[i].to)) {
            while (used[i]) ++i;
            used[i] = true;
            loop.push_back(seams[i].from);
            if (seams[i].to == loop.front()) break;
        }
    }
    return loops;
}

}  // namespace

std::vector<Loop> weld(const std::vector<Patch>& patches, double tolerance) {
    std::vector<Seam> seams;
    for (Index patch = 0; patch < patches.size(); ++patch) {
        for (const Loop& loop : patches[patch]) {
            for (std::size_t i = 0; i < loop.size(); ++i) {
                seams.push_back({loop[i], loop[(i + 1) % loop.size()], patch});
            }
        }
    }
    join_corners(seams, tolerance);
    cancel_pairs(seams);
    seams = reach_junctions(seams, tolerance);
    cancel_pairs(seams);
    return chain_seams(std::move(seams));
}

}  // namespace sw::nav
