#include "app/free_camera.hpp"

#include <algorithm>
#include <cmath>

#include "scrollwork/core/tick.hpp"

namespace sw {

namespace {

/// The visible tile layer without parallax that has the most chunks; null if there is none.
const TilePlane* main_plane(const Level& level) {
    const TilePlane* fullest = nullptr;
    for (const FlatLayer& flat : flatten(level)) {
        const auto* tiles = std::get_if<TileLayer>(&flat.layer->content);
        if (tiles == nullptr || !flat.look.visible || flat.look.parallax != Vec2{1, 1}) continue;
        if (fullest == nullptr || tiles->cells.chunks().size() > fullest->chunks().size()) {
            fullest = &tiles->cells;
        }
    }
    return fullest;
}

/// `wanted` if there are tiles around it, or else the middle of the nearest chunk that has some.
Vec2 near_tiles(const Level& level, Vec2 wanted) {
    const TilePlane* plane = main_plane(level);
    if (plane == nullptr) return wanted;
    double least = std::numeric_limits<double>::infinity();
    Vec2 nearest = wanted;
    for (const Point chunk : plane->chunks()) {
        constexpr int side = TilePlane::chunk_side;
        const Box box = level.grid.bounds({chunk.x * side, chunk.y * side, side, side});
        if (box.contains(wanted)) return wanted;
        const double distance = length(box.center() - wanted);
        if (distance < least) nearest = box.center();
        least = std::min(least, distance);
    }
    return nearest;
}

}  // namespace

FreeCamera::FreeCamera(const Level& level, Vec2 view_size) {
    camera_.view_size = view_size;
    set_level(level);
    Vec2 start = camera_.bounds.center();
    if (level.grid.orientation == Orientation::orthogonal) start.x = camera_.bounds.min.x;
    camera_.jump_to(near_tiles(level, start));
}

void FreeCamera::set_level(const Level& level) {
    camera_.bounds = play_area(level);
    // Far enough out to see it all, unless that would be more cells than a frame can draw in time.
    const Vec2 fit = camera_.view_size / camera_.bounds.grown({1, 1}).size();
    const Vec2 cell = to_vec(level.grid.tile_size);
    const double tiny_cells = level.tilesets.empty() ? 0 : 2 / std::sqrt(cell.x * cell.y);
    const double min_zoom = std::max(std::min(fit.x, fit.y), tiny_cells);
    least_zoom_steps_ = std::clamp(std::floor(4 * std::log2(min_zoom)), -64.0, 0.0);
}

void FreeCamera::zoom_about(Vec2 pointer, double notches) {
    const Vec2 before = camera_.to_world(pointer);
    zoom_steps_ = std::clamp(zoom_steps_ + notches, least_zoom_steps_, 20.0);
    camera_.zoom = std::exp2(zoom_steps_ / 4);
    camera_.center += before - camera_.to_world(pointer);
}

void FreeCamera::tick(const InputRecord& input, Vec2 view_size) {
    camera_.begin_tick();
    camera_.view_size = view_size;
    const double screens_a_second = input.held(Action::jump) ? 3 : 0.6;
    const Vec2 wanted = input.movement() * (screens_a_second * view_size.x * tick_seconds);
    velocity_ = length(wanted - velocity_) < 0.1 ? wanted : lerp(velocity_, wanted, 0.2);
    camera_.center += velocity_ / camera_.zoom;

    PointerPoint from = input.pointer_before;
    for (const PointerPoint to : input.points()) {
        if (from.buttons != 0) camera_.center -= (to.position() - from.position()) / camera_.zoom;
        from = to;
    }
    if (input.wheel() != 0) zoom_about(input.pointer.position(), input.wheel());
    camera_.keep_in_bounds();
}

}  // namespace sw
