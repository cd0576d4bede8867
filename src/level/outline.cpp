#include "scrollwork/level/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scrollwork/core/angle.hpp"

namespace sw {
namespace {

using Path = std::vector<Vec2>;

Path corners_of(Box box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

/// `box` with corners that are quarter ellipses. `scale` is the most it will be enlarged by.
Path rounded_box(Box box, Vec2 radius, double scale) {
    // A chord over an angle `a` strays from its arc by less than radius * a * a / 8.
    constexpr double tolerance = 0.1;
    constexpr double most_steps = 4096;
    const double reach = std::max(radius.x, radius.y) * scale;
    const double needed = std::numbers::pi / 2 * std::sqrt(reach / (8 * tolerance));
    const int steps = floor_to_int(std::clamp(needed + 1, 2.0, most_steps));

    const Path centers = corners_of(box.grown(-radius));
    Path path;
    for (int corner = 0; corner < 4; ++corner) {
        for (int step = 0; step <= steps; ++step) {
            const double degrees = 180 + 90 * (corner + static_cast<double>(step) / steps);
            const Vec2 point = centers[corner] + direction(degrees) * radius;
            if (path.empty() || length(point - path.back()) > 1e-9) path.push_back(point);
        }
    }
    if (path.size() > 1 && length(path.front() - path.back()) <= 1e-9) path.pop_back();
    return path;
}

/// Relative to the object's position, and before its rotation.
Path local_path(const Object& object, double scale) {
    if (object.shape == Shape::polygon || object.shape == Shape::polyline) return object.points;
    if (!is_closed(object)) return {Vec2{}};
    const Box box = merged(Box{}, object.size);
    const Vec2 half = box.size() / 2;
    const double least = std::min(half.x, half.y);
    if (object.shape == Shape::ellipse) return rounded_box(box, half, scale);
    if (object.shape == Shape::capsule) return rounded_box(box, {least, least}, scale);
    return corners_of(box);
}

/// The same for a tile object, whose picture stands upright on every grid.
Path picture_path(const Level& level, const Object& object) {
    Vec2 anchor{level.grid.orientation == Orientation::isometric ? 0.5 : 0, 1};
    Vec2 offset;
    if (const TileId tile = find_tile(level, object.cell.gid()); tile.tileset != nullptr) {
        anchor = tile.tileset->object_anchor.value_or(anchor);
        const Rect area = tile.tileset->picture(tile.id).area;
        if (!area.empty())
            offset = to_vec(tile.tileset->offset) * object.size / to_vec(area.size());
    }
    return corners_of(Box::at(offset - anchor * object.size, object.size));
}

Path transformed(Path path, const Transform& transform) {
    for (Vec2& point : path) point = transform(point);
    return path;
}

}  // namespace

std::vector<Path> object_paths(const Level& level, const Object& object, Vec2 layer_offset) {
    // Tiled projects a shape first, and then turns it on the screen.
    const Transform grid = level.grid.object_to_world();
    const Transform placed = Transform::translation(grid(object.position) + layer_offset) *
                             Transform::rotation(object.rotation);
    if (object.shape == Shape::tile) return {transformed(picture_path(level, object), placed)};
    if (object.image) {
        return {transformed(corners_of(to_box(object.image->area)), placed * object.image->placed)};
    }
    const double scale = std::sqrt(dot(grid.x_axis, grid.x_axis) + dot(grid.y_axis, grid.y_axis));
    Path path = local_path(object, scale);
    if (path.empty()) return {};
    const Transform projected = placed * Transform{grid.x_axis, grid.y_axis, {}};
    std::vector<Path> paths;
    paths.push_back(transformed(std::move(path), projected));
    for (const Path& more : object.more_paths) paths.push_back(transformed(more, projected));
    return paths;
}

Path shape_path(const Object& shape) {
    return transformed(local_path(shape, 1), Transform::translation(shape.position) *
                                                 Transform::rotation(shape.rotation));
}

bool is_closed(const Object& object) {
    switch (object.shape) {
        case Shape::rectangle:
        case Shape::ellipse:
        case Shape::capsule: return object.size != Vec2{};
        case Shape::polygon: return object.points.size() > 2;
        case Shape::tile:
        case Shape::image: return true;
        default: return false;
    }
}

}  // namespace sw
