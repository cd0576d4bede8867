#pragma once

#include <cstddef>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw::svg {

using Path = std::vector<Vec2>;

/// One stroke of the pen, in the world.
struct Subpath {
    Path points;
    bool closed = false;  ///< Then its first point is not repeated.
};

/// A stretch of the ellipse that `from_circle` makes of the unit circle. Angles are degrees.
struct Arc {
    Transform from_circle;
    double start = 0;
    double sweep = 0;
    Vec2 end;  ///< Given, so that it is met exactly.
};

/// Takes lines and curves in an element's coordinates, and gives points in the world. Curves are
/// flattened after the transform, so they are as fine at any scale. Errors carry no place.
class Pen {
public:
    /// Each point is taken from `points_left`.
    Pen(const Transform& to_world, std::size_t& points_left)
        : to_world_(to_world), points_left_(points_left) {}

    [[nodiscard]] Vec2 at() const { return at_; }
    void move_to(Vec2 point);
    void line_to(Vec2 point);
    void curve_to(Vec2 control, Vec2 other_control, Vec2 end);
    void arc(const Arc& arc);
    void close();

    /// A subpath that ends where it began counts as closed.
    [[nodiscard]] std::vector<Subpath> finish();

private:
    void add(Vec2 world);
    [[nodiscard]] std::size_t steps_for(double second_derivative);

    Transform to_world_;
    std::size_t& points_left_;
    std::vector<Subpath> subpaths_;
    Vec2 at_;
    Vec2 start_;
};

/// Gives `world` back. Throws if it is not finite or is too far out.
Vec2 checked_point(Vec2 world);

[[nodiscard]] Box box_around(const Path& path);
[[nodiscard]] double area_of(const Path& path);

}  // namespace sw::svg
