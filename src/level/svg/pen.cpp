#include "level/svg/pen.hpp"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/error.hpp"

#include "level/svg/limits.hpp"

namespace sw::svg {
namespace {

constexpr double flatness = 0.08;  // Pixels.

double distance_to_chord(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 chord = to - from;
    const double along = chord == Vec2{} ? 0 : dot(point - from, chord) / dot(chord, chord);
    return length(point - lerp(from, to, std::clamp(along, 0.0, 1.0)));
}

/// The most that a transform lengthens anything by.
double greatest_stretch(const Transform& map) {
    const auto [a, b] = map.x_axis;
    const auto [c, d] = map.y_axis;
    return (length({a + d, b - c}) + length({a - d, b + c})) / 2;
}

[[noreturn]] void too_many_points() {
    throw Error(fmt::format("takes the drawing over the limit of {} points", most::points));
}

}  // namespace

void Pen::move_to(Vec2 point) {
    constexpr std::size_t points_a_subpath = 4;  // It takes as much memory as that.
    points_left_ -= std::min(points_left_, points_a_subpath);
    subpaths_.emplace_back();
    at_ = start_ = point;
    add(to_world_(point));
}

void Pen::line_to(Vec2 point) {
    add(to_world_(point));
    at_ = point;
}

void Pen::curve_to(Vec2 control, Vec2 other_control, Vec2 end) {
    const Vec2 a = to_world_(at_);
    const Vec2 b = checked_point(to_world_(control));
    const Vec2 c = checked_point(to_world_(other_control));
    const Vec2 d = checked_point(to_world_(end));
    // Drawing programs write many straight edges as curves.
    if (std::max(distance_to_chord(b, a, d), distance_to_chord(c, a, d)) > flatness) {
        const std::size_t steps =
            steps_for(6 * std::max(length(a - 2 * b + c), length(b - 2 * c + d)));
        for (std::size_t step = 1; step < steps; ++step) {
            const double t = static_cast<double>(step) / static_cast<double>(steps);
            const Vec2 middle = lerp(b, c, t);
            add(lerp(lerp(lerp(a, b, t), middle, t), lerp(middle, lerp(c, d, t), t), t));
        }
    }
    line_to(end);
}

void Pen::arc(const Arc& arc) {
    const Transform placed = to_world_ * arc.from_circle;
    const double radians = arc.sweep * std::numbers::pi / 180;
    checked_point(to_world_(arc.end));
    const std::size_t steps = steps_for(greatest_stretch(placed) * radians * radians);
    for (std::size_t step = 1; step < steps; ++step) {
        const double share = static_cast<double>(step) / static_cast<double>(steps);
        add(placed(direction(arc.start + arc.sweep * share)));
    }
    line_to(arc.end);
}

void Pen::close() {
    subpaths_.back().closed = true;
    at_ = start_;
}

std::vector<Subpath> Pen::finish() {
    constexpr double rounding = 0.01;  // What relative coordinates drift by on the way round.
    for (auto& [points, closed] : subpaths_) {
        if (points.size() > 3 && length(points.back() - points.front()) <= rounding) closed = true;
        if (closed && points.size() > 1 && length(points.back() - points.front()) <= rounding) {
            points.pop_back();
        }
        closed = closed && points.size() > 2;
    }
    return std::move(subpaths_);
}

void Pen::add(Vec2 world) {
    if (subpaths_.back().closed) move_to(start_);
    if (points_left_ == 0) too_many_points();
    --points_left_;
    Path& points = subpaths_.back().points;
    if (points.empty() || points.back() != world) points.push_back(checked_point(world));
}

std::size_t Pen::steps_for(double second_derivative) {
    // A chord over 1/n of a curve strays from it by at most its second derivative over 8 n n.
    const double steps = std::ceil(std::sqrt(second_derivative / (8 * flatness)));
    if (!(steps <= static_cast<double>(points_left_))) too_many_points();
    return std::max<std::size_t>(static_cast<std::size_t>(steps), 2);
}

Vec2 checked_point(Vec2 world) {
    if (std::abs(world.x) <= most::coordinate && std::abs(world.y) <= most::coordinate)
        return world;
    throw Error(fmt::format("reaches {:g},{:g}, but nothing may lie over {:.0f} px from the origin",
                            world.x, world.y, most::coordinate));
}

Box box_around(const Path& path) {
    Box box = Box::none();
    for (const Vec2 point : path) box = merged(box, point);
    return box;
}

double area_of(const Path& path) {
    double doubled = 0;
    for (std::size_t i = 2; i < path.size(); ++i) {
        doubled += cross(path[i - 1] - path[0], path[i] - path[0]);
    }
    return std::abs(doubled) / 2;
}

}  // namespace sw::svg
