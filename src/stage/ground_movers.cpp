#include "stage/ground_movers.hpp"

#include <array>

namespace sw {
namespace {

Box path_of(const Mover& mover) {
    return merged(mover.box, mover.box + -mover.step).grown({1, 1});
}

}  // namespace

void GroundMovers::reserve(std::size_t count) {
    movers_.reserve(count);
    tree_.reserve(count);
}

void GroundMovers::assign(std::span<const Mover> movers) {
    movers_.assign(movers.begin(), movers.end());
    std::erase_if(movers_, [](const Mover& mover) { return mover.box.empty(); });
    sort_for_tree(movers_.begin(), movers_.end(), path_of);
    tree_.build(movers_, path_of);
}

template <class Visit>
void GroundMovers::each_side(Box area, Visit visit) const {
    constexpr std::array<Vec2, 4> normals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    tree_.for_each_near(area, [&](std::size_t at) {
        const Mover& mover = movers_[at];
        if (!touches(path_of(mover), area)) return;
        const auto [min, max] = mover.box;
        const std::array<Vec2, 5> corners{{min, {max.x, min.y}, max, {min.x, max.y}, min}};
        for (std::size_t i = 0; i < (mover.one_way ? 1 : normals.size()); ++i) {
            visit(mover, Line{corners[i], corners[i + 1], normals[i], mover.one_way});
        }
    });
}

template <class HitOf>
std::optional<Hit> GroundMovers::first_hit(Box start, Vec2 step, OneWay one_way,
                                           HitOf hit_of) const {
    std::optional<Hit> best;
    each_side(merged(start, start + step), [&](const Mover&, const Line& side) {
        if (!side.one_way || one_way == OneWay::holds) best = earlier(best, hit_of(side));
    });
    return best;
}

template <class Shape>
bool GroundMovers::overlaps_solid(Shape shape, Box bounds) const {
    bool found = false;
    each_side(bounds, [&](const Mover& mover, const Line& side) {
        found |= !side.one_way && (mover.box.contains(bounds.center()) || crosses(side, shape));
    });
    return found;
}

std::optional<Hit> GroundMovers::sweep(Box box, Vec2 step, OneWay one_way) const {
    return first_hit(box, step, one_way, [&](Line side) { return sw::sweep(side, box, step); });
}

std::optional<Hit> GroundMovers::sweep(Circle circle, Vec2 step, OneWay one_way) const {
    return first_hit(circle.bounds(), step, one_way,
                     [&](Line side) { return sw::sweep(side, circle, step); });
}

std::optional<Hit> GroundMovers::raycast(Vec2 from, Vec2 step, OneWay one_way) const {
    return first_hit({from, from}, step, one_way,
                     [&](Line side) { return sw::raycast(side, from, step); });
}

bool GroundMovers::overlaps(Box box) const {
    return overlaps_solid(box, box);
}

bool GroundMovers::overlaps(Circle circle) const {
    return overlaps_solid(circle, circle.bounds());
}

void GroundMovers::add_lines(Box area, std::vector<Line>& lines) const {
    each_side(area, [&](const Mover&, const Line& side) { lines.push_back(side); });
}

Vec2 GroundMovers::carried(Box body, bool standing) const {
    std::optional<Vec2> ride;
    Box pushes;  // The furthest in each direction.
    each_side(body, [&](const Mover& mover, const Line& side) {
        // As the mover sees it, the body starts a step ahead and comes back.
        const Vec2 step = mover.step;
        if (standing && side.normal.y < 0 && sw::sweep(side, body + step, {0, 4 * contact_skin})) {
            // Astride two, it goes with the one that ends higher.
            if (!ride || std::pair(step.y, step.x) < std::pair(ride->y, ride->x)) ride = step;
        } else if (const std::optional<Hit> hit = sw::sweep(side, body + step, -step)) {
            pushes = merged(pushes, hit->normal * (dot(step, hit->normal) * (1 - hit->fraction)));
        }
    });
    const Vec2 push = pushes.min + pushes.max;
    const Vec2 taken = ride.value_or(Vec2{});
    return {push.x != 0 ? push.x : taken.x, push.y != 0 ? push.y : taken.y};
}

}  // namespace sw
