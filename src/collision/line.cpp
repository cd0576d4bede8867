// A body is three shapes, one inside the other. Its full size says where it comes to rest. Half a
// skin further in is the size that decides whether it hits at all, so that it can graze what it
// rests on. A whole skin in is its core, and only a line through the core counts as crossed.
#include "scrollwork/collision/line.hpp"

#include <tuple>

namespace sw {
namespace {

/// Even a point has a core this large, so that it cannot slip between two lines that meet.
constexpr double least_core = contact_skin / 16;
/// A step that closes a gap by less than this runs alongside; the rest is rounding.
constexpr double least_approach = 1e-9;

Vec2 core_of(Box box) {
    const Vec2 half = box.size() / 2;
    return {std::max(half.x - contact_skin, least_core),
            std::max(half.y - contact_skin, least_core)};
}

double core_of(Circle circle) {
    return std::max(circle.radius - contact_skin, least_core);
}

double reach_along(Vec2 half_size, Vec2 normal) {
    return half_size.x * std::abs(normal.x) + half_size.y * std::abs(normal.y);
}

/// The part of a step during which no axis separates a box from a line.
struct Contact {
    double enter = -std::numeric_limits<double>::infinity();
    double leave = 1;
    double rest = 0;
    Vec2 normal;

    /// Takes in an axis on which the core is `gap` away. False if it stays away.
    bool close(Vec2 axis, double gap, double approach, double skin) {
        if (!(approach > least_approach)) return false;
        if (const double time = (gap - skin / 2) / approach; time > enter) {
            enter = time;
            normal = axis;
        }
        rest = std::max(rest, (gap - skin) / approach);
        return true;
    }

    /// The same for x or y. The cores overlap while the box has moved between `low` and `high`.
    bool close_upright(Vec2 axis, double low, double high, double move) {
        if (low >= 0 && !close(-axis, low, move, contact_skin)) return false;
        if (high <= 0 && !close(axis, -high, -move, contact_skin)) return false;
        if (move > least_approach) leave = std::min(leave, (high + contact_skin / 2) / move);
        if (move < -least_approach) leave = std::min(leave, (low - contact_skin / 2) / move);
        return true;
    }
};

/// A circle against one end of a line, which lies at `-offset` from its centre.
std::optional<Hit> sweep_past_end(Vec2 offset, double core, Vec2 step) {
    const double distance = length(offset);
    const double closing = -dot(offset, step);
    if (distance < core || !(closing > least_approach * distance)) return {};
    const double travel = length(step);
    const double aside = cross(offset, step) / travel;
    const auto time_at = [&](double radius) {
        return (closing / travel - std::sqrt(radius * radius - aside * aside)) / travel;
    };
    const double grazing = core + contact_skin / 2;
    if (std::abs(aside) >= grazing || time_at(grazing) > 1) return {};
    const double time = std::max(time_at(core + contact_skin), 0.0);
    return Hit{time, normalized(offset + step * time)};
}

bool is_beside(const Line& line, Vec2 point_from_start) {
    const double along = dot(point_from_start, line.tangent());
    return along >= -least_core && along <= dot(line.to - line.from, line.tangent()) + least_core;
}

}  // namespace

std::optional<Hit> earlier(const std::optional<Hit>& a, const std::optional<Hit>& b) {
    if (!a || !b) return a ? a : b;
    const auto rank = [](const Hit& hit) {
        return std::tie(hit.fraction, hit.normal.y, hit.one_way, hit.normal.x);
    };
    return rank(*b) < rank(*a) ? b : a;
}

std::optional<Hit> sweep(const Line& line, Box box, Vec2 step) {
    const double approach = -dot(step, line.normal);
    if (approach < -least_approach) return {};
    const Vec2 center = box.center();
    const Vec2 core = core_of(box);
    const double height = dot(center - line.from, line.normal);
    const double reach = reach_along(core, line.normal);
    if (height + reach < 0) return {};

    Contact contact;
    // The allowance puts a point that lies exactly on the line in front of it.
    if (height - reach >= -2 * least_core) {
        const double skin = reach_along({contact_skin, contact_skin}, line.normal);
        if (!contact.close(line.normal, height - reach, approach, skin)) return {};
        if (contact.enter > 1) return {};
    }
    if (approach > least_approach) contact.leave = std::min(1.0, (height + reach) / approach);
    const Box around = (line.bounds() + -center).grown(core);
    if (!contact.close_upright({0, 1}, around.min.y, around.max.y, step.y)) return {};
    if (!contact.close_upright({1, 0}, around.min.x, around.max.x, step.x)) return {};
    if (contact.normal == Vec2{} || contact.enter > contact.leave) return {};

    if (line.one_way && contact.normal != line.normal) {
        // One that walks into the very foot of a slope is still above it.
        if (height - reach - approach * std::max(contact.enter, 0.0) >= -2 * least_core &&
            contact.normal.y == 0) {
            return Hit{contact.rest, line.normal, true};
        }
        if (contact.normal.y >= 0 || line.rises_on) return {};
    }
    return Hit{contact.rest, contact.normal, line.one_way};
}

std::optional<Hit> sweep(const Line& line, Circle circle, Vec2 step) {
    const double approach = -dot(step, line.normal);
    if (approach < -least_approach) return {};
    const double core = core_of(circle);
    const Vec2 offset = circle.center - line.from;
    const double gap = dot(offset, line.normal) - core;
    if (gap >= -2 * least_core) {
        if (!(approach > least_approach)) return {};
        const double time = std::max((gap - contact_skin / 2) / approach, 0.0);
        if (time > 1) return {};
        if (is_beside(line, offset + step * time)) {
            return Hit{std::max((gap - contact_skin) / approach, 0.0), line.normal, line.one_way};
        }
    }
    if (gap < -2 * core || crosses(line, circle)) return {};
    std::optional<Hit> hit = earlier(sweep_past_end(offset, core, step),
                                     sweep_past_end(circle.center - line.to, core, step));
    if (hit && line.one_way) {
        // The ends of a one-way line are as flat as its middle.
        if (gap < -2 * least_core) return {};
        hit->one_way = true;
    }
    return hit;
}

std::optional<Hit> raycast(const Line& line, Vec2 from, Vec2 step) {
    const Vec2 offset = from - line.from;
    const double approach = -dot(step, line.normal);
    const double height = dot(offset, line.normal);
    if (!(approach > 0) || height < -least_core || height > approach) return {};
    const double time = std::max(height / approach, 0.0);
    if (!is_beside(line, offset + step * time)) return {};
    return Hit{time, line.normal, line.one_way};
}

bool crosses(const Line& line, Box box) {
    const Vec2 center = box.center();
    const Vec2 core = core_of(box);
    return overlaps(line.bounds() + -center, Box{-core, core}) &&
           std::abs(dot(center - line.from, line.normal)) < reach_along(core, line.normal);
}

bool crosses(const Line& line, Circle circle) {
    const Vec2 offset = circle.center - line.from;
    const double along = std::max(
        0.0, std::min(dot(offset, line.tangent()), dot(line.to - line.from, line.tangent())));
    const Vec2 away = offset - line.tangent() * along;
    return dot(away, away) < core_of(circle) * core_of(circle);
}

}  // namespace sw
