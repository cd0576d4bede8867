#include "terrain/cover.hpp"

#include "core/vectorised.hpp"

namespace sw {
namespace {

/// The first pixel whose middle is at `coordinate` or beyond.
int first_pixel_from(double coordinate) {
    return -floor_to_int(0.5 - coordinate);
}

/// The first whose middle is beyond it.
int first_pixel_after(double coordinate) {
    return floor_to_int(coordinate - 0.5) + 1;
}

bool is_finite_point(Vec2 point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

Box stamp_bounds(const Stamp& stamp) {
    if (stamp.image == nullptr) return Box::none();
    return Box::around(stamp.center, to_vec(stamp.image->size()));
}

Box polygon_bounds(std::span<const Vec2> corners) {
    Box bounds = Box::none();
    for (const Vec2 corner : corners) {
        if (!is_finite_point(corner)) return Box::none();
        bounds = merged(bounds, corner);
    }
    return bounds;
}

/// Craters are the commonest edit by far, so this is written to vectorise.
void circle_rows(Vec2 center, double radius, Point corner, std::span<RowBits> bits) {
    const Vec2 from = center - to_vec(corner) - Vec2{0.5, 0.5};
    const auto count = static_cast<int>(bits.size());
    RowBits* rows = bits.data();
    vectorised([=]() SW_LOOP {
        std::array<double, Cover::most_rows> halves;
        for (int row = 0; row < count; ++row) {
            const double square = radius * radius - (row - from.y) * (row - from.y);
            // A row that misses it gets a first column beyond its last.
            halves[row] = square >= 0 ? std::sqrt(std::abs(square)) : -1.0;
        }
        const auto held = [](double x)
                              SW_LOOP { return std::min(std::max(0.0, x), 1.0 * zone_side); };
        // Both count from the side that makes dropping their fractions round the right way.
        std::array<double, Cover::most_rows> from_right;
        std::array<double, Cover::most_rows> ends;
        for (int row = 0; row < count; ++row) {
            ends[row] = held(from.x + halves[row] + 1);
            from_right[row] = held(zone_side - (from.x - halves[row]));
        }
        for (int row = 0; row < count; ++row) {
            rows[row] = columns_between(zone_side - static_cast<int>(from_right[row]),
                                        static_cast<int>(ends[row]));
        }
    });
}

/// A stroke is convex, so a row runs between the outermost places where it crosses the outline.
void stroke_rows(const Stroke& stroke, Point corner, std::span<RowBits> bits) {
    const Vec2 along = stroke.to - stroke.from;
    const Vec2 aside = normalized({-along.y, along.x}) * stroke.radius;
    for (int row = 0; row < std::ssize(bits); ++row) {
        const double y = corner.y + row + 0.5;
        double left = std::numeric_limits<double>::infinity();
        double right = -left;
        const auto take_in = [&](double x, double half) {
            left = std::min(left, x - half);
            right = std::max(right, x + half);
        };
        for (const Vec2 end : {stroke.from, stroke.to}) {
            const double square = stroke.radius * stroke.radius - (y - end.y) * (y - end.y);
            if (square >= 0) take_in(end.x, std::sqrt(square));
        }
        for (const Vec2 start : {stroke.from + aside, stroke.from - aside}) {
            const double share = along.y != 0 ? (y - start.y) / along.y : -1;
            if (share >= 0 && share <= 1) take_in(start.x + along.x * share, 0);
        }
        bits[row] =
            columns_between(first_pixel_from(left) - corner.x, first_pixel_after(right) - corner.x);
    }
}

}  // namespace

Cover::Cover(const TerrainShape& shape, const GroundFrame& frame) : shape_(shape), frame_(frame) {
    const auto* circle = std::get_if<Circle>(&shape);
    const auto* stroke = std::get_if<Stroke>(&shape);
    if (circle != nullptr || stroke != nullptr) {
        const Stroke given =
            circle != nullptr ? Stroke{circle->center, circle->center, circle->radius} : *stroke;
        round_ = {frame.to_ground(given.from), frame.to_ground(given.to),
                  given.radius / frame.pixel_size};
        if (!is_finite_point(round_.to - round_.from) || !(round_.radius >= 0)) return;
        const Box box =
            merged(Box{round_.from, round_.from}, round_.to).grown({round_.radius, round_.radius});
        const Point first{first_pixel_from(box.min.x), first_pixel_from(box.min.y)};
        area_ = {first.x, first.y, first_pixel_after(box.max.x) - first.x,
                 first_pixel_after(box.max.y) - first.y};
        return;
    }
    const auto* stamp = std::get_if<Stamp>(&shape);
    const auto* corners = std::get_if<std::span<const Vec2>>(&shape);
    const Box box = stamp != nullptr     ? stamp_bounds(*stamp)
                    : corners != nullptr ? polygon_bounds(*corners)
                                         : std::get<Box>(shape);
    if (box.empty()) return;
    const Vec2 low = frame.to_ground(box.min);
    const Vec2 high = frame.to_ground(box.max);
    const Point first{first_pixel_from(low.x), first_pixel_from(low.y)};
    area_ = {first.x, first.y, first_pixel_from(high.x) - first.x,
             first_pixel_from(high.y) - first.y};
}

bool Cover::may_reach(Rect pixels) const {
    const Vec2 along = round_.to - round_.from;
    if (along == Vec2{}) return true;
    const Box box = to_box(pixels);
    const double off_line = std::abs(cross(normalized(along), box.center() - round_.from));
    return off_line <= round_.radius + length(box.size()) / 2;
}

void Cover::rows(Point corner, std::span<RowBits> bits) const {
    if (std::holds_alternative<Circle>(shape_)) {
        return circle_rows(round_.from, round_.radius, corner, bits);
    }
    if (std::holds_alternative<Stroke>(shape_)) return stroke_rows(round_, corner, bits);
    if (const auto* corners = std::get_if<std::span<const Vec2>>(&shape_)) {
        return polygon_rows(*corners, corner, bits);
    }
    const RowBits span = columns_between(area_.x - corner.x, area_.right() - corner.x);
    for (int row = 0; row < std::ssize(bits); ++row) {
        const int y = corner.y + row;
        bits[row] = y >= area_.y && y < area_.bottom() ? span : 0;
        if (!std::holds_alternative<Stamp>(shape_)) continue;
        for_each_bit(bits[row], [&](int x) {
            if (color_at({corner.x + x, y})->a < 128) bits[row] &= ~column_bit(x);
        });
    }
}

void Cover::polygon_rows(std::span<const Vec2> corners, Point corner,
                         std::span<RowBits> bits) const {
    std::fill(bits.begin(), bits.end(), 0);
    if (area_.empty()) return;
    Vec2 before = frame_.to_ground(corners.back());
    for (const Vec2 point : corners) {
        const Vec2 after = frame_.to_ground(point);
        // From the top down either way, so that two polygons agree about an edge that they share.
        const Vec2 top = before.y < after.y ? before : after;
        const Vec2 bottom = before.y < after.y ? after : before;
        before = after;
        const int end =
            std::min(first_pixel_from(bottom.y) - corner.y, static_cast<int>(bits.size()));
        for (int row = std::max(first_pixel_from(top.y) - corner.y, 0); row < end; ++row) {
            const double share = (corner.y + row + 0.5 - top.y) / (bottom.y - top.y);
            const double x = top.x + (bottom.x - top.x) * share;
            bits[row] ^= columns_from(first_pixel_from(x) - corner.x);
        }
    }
}

std::optional<Color> Cover::color_at(Point pixel) const {
    const auto* stamp = std::get_if<Stamp>(&shape_);
    if (stamp == nullptr) return {};
    const Point at = floor_to_point(frame_.middle_of(pixel) - stamp_bounds(*stamp).min);
    return stamp->image->area().contains(at) ? stamp->image->at(at.x, at.y) : Color::transparent();
}

}  // namespace sw
