#include "editor/picking.hpp"

#include <algorithm>
#include <tuple>

#include "scrollwork/level/outline.hpp"

#include "collision/figure.hpp"
#include "editor/ground_brush.hpp"
#include "editor/lattice.hpp"

namespace sw::editor {
namespace {

GroundFigure figure_of(const LiveLevel& live, const Object& object, Eye eye) {
    const bool closed = is_closed(object) || object.shape == Shape::text;
    return GroundFigure(Outline{outline_of(live, object.id, eye), closed});
}

/// Calls `visit(object, figure)` for the objects that can be picked and may meet `area`, from the
/// back to the front.
template <class Visit>
void for_each_pickable(const LiveLevel& live, Box area, Eye eye, Visit&& visit) {
    for (const FlatLayer& flat : live.layers()) {
        const LayerId layer = flat.layer->id;
        if (!flat.look.visible || live.is_locked(layer)) continue;
        for (const Object* object :
             live.objects_near(layer, area + -layer_shift(live, layer, eye))) {
            if (object->visible) visit(*object, figure_of(live, *object, eye));
        }
    }
}

Vec2 shown_position(const LiveLevel& live, const Object& object, Eye eye) {
    return live.level().grid.object_to_world()(object.position) +
           layer_shift(live, live.layer_of(object.id), eye);
}

bool touches(const GroundFigure::Edge& edge, Box box) {
    const Vec2 along = edge.to - edge.from;
    const double reach = (std::abs(along.y) * box.size().x + std::abs(along.x) * box.size().y) / 2;
    return touches(edge.bounds(), box) && std::abs(cross(along, box.center() - edge.from)) <= reach;
}

}  // namespace

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double size = dot(along, along);
    const double share = size > 0 ? std::clamp(dot(point - from, along) / size, 0.0, 1.0) : 0;
    return length(point - lerp(from, to, share));
}

LayerLook shown_look(const LiveLevel& live, LayerId layer, bool with_parallax) {
    LayerLook look = live.flat(layer).look;
    if (look.parallax != Vec2{1, 1} && (!with_parallax || is_ground(live, layer))) {
        look.parallax = {1, 1};
    }
    return look;
}

Vec2 layer_shift(const LiveLevel& live, LayerId layer, Eye eye) {
    const LayerLook look = shown_look(live, layer, eye.has_value());
    if (!eye) return look.offset;
    return look.offset + (*eye - live.level().parallax_origin) * (Vec2{1, 1} - look.parallax);
}

std::vector<std::vector<Vec2>> outline_of(const LiveLevel& live, ObjectId id, Eye eye) {
    const Object& object = live.object(id);
    if (object.shape != Shape::text || object.size == Vec2{}) {
        return object_paths(live.level(), object, layer_shift(live, live.layer_of(id), eye));
    }
    // Text stands upright on every grid.
    const Transform placed = Transform::translation(shown_position(live, object, eye)) *
                             Transform::rotation(object.rotation) * Transform::scaling(object.size);
    return {{placed(Vec2{0, 0}), placed(Vec2{1, 0}), placed(Vec2{1, 1}), placed(Vec2{0, 1})}};
}

Box bounds_of(const LiveLevel& live, std::span<const ObjectId> ids, Eye eye) {
    Box box = Box::none();
    for (const ObjectId id : ids) {
        const Object* object = live.find_object(id);
        if (object == nullptr) continue;
        const std::vector<std::vector<Vec2>> paths = outline_of(live, id, eye);
        if (paths.empty()) box = merged(box, shown_position(live, *object, eye));
        for (const std::vector<Vec2>& path : paths) {
            for (const Vec2 point : path) box = merged(box, point);
        }
    }
    return box;
}

std::vector<ObjectId> objects_at(const LiveLevel& live, Vec2 point, double slack, Eye eye) {
    std::vector<ObjectId> ids;
    const auto is_near = [&](const GroundFigure::Edge& edge) {
        return distance_to_segment(point, edge.from, edge.to) <= slack;
    };
    const auto test = [&](const Object& object, const GroundFigure& figure) {
        const auto edges = figure.edges();
        const bool hit = edges.empty() ? length(shown_position(live, object, eye) - point) <= slack
                                       : figure.contains(point) ||
                                             std::any_of(edges.begin(), edges.end(), is_near);
        if (hit) ids.push_back(object.id);
    };
    for_each_pickable(live, Box{point, point}.grown({slack, slack}), eye, test);
    std::reverse(ids.begin(), ids.end());
    return ids;
}

std::vector<ObjectId> objects_in(const LiveLevel& live, Box box, Eye eye) {
    box = merged(Box{box.min, box.min}, box.max);
    std::vector<ObjectId> ids;
    const auto is_touched = [&](const GroundFigure::Edge& edge) { return touches(edge, box); };
    for_each_pickable(live, box, eye, [&](const Object& object, const GroundFigure& figure) {
        const auto edges = figure.edges();
        const bool hit = edges.empty() ? box.contains(shown_position(live, object, eye))
                                       : std::any_of(edges.begin(), edges.end(), is_touched);
        if (hit) ids.push_back(object.id);
    });
    return ids;
}

std::vector<ObjectId> in_list_order(const LiveLevel& live, std::span<const ObjectId> ids) {
    std::vector<std::tuple<int, int, ObjectId>> keys;
    for (const ObjectId id : ids) {
        if (live.find_object(id) == nullptr) continue;
        keys.emplace_back(live.number_of(live.layer_of(id)), live.rank_of(id), id);
    }
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    std::vector<ObjectId> sorted;
    sorted.reserve(keys.size());
    for (const auto& [layer, rank, id] : keys) sorted.push_back(id);
    return sorted;
}

Vec2 snapped(const Grid& grid, Vec2 point, int parts) {
    const std::vector<Vec2> corners = cell_outline(grid, grid.cell_at(point));
    if (grid.orientation == Orientation::hexagonal) {
        // Hexagons do not divide into smaller ones, so the finer places are their middles.
        Vec2 best = parts > 1 ? cell_middle(grid, grid.cell_at(point)) : corners[0];
        for (const Vec2 corner : corners) {
            if (length(corner - point) < length(best - point)) best = corner;
        }
        return best;
    }
    // A staggered cell is a hexagon with two sides of no length.
    const Vec2 last = corners.back();
    const Transform cell{corners[1] - corners[0], last - corners[0], corners[0]};
    const Vec2 inside = cell.inverse()(point) * std::max(parts, 1);
    return cell(Vec2{std::round(inside.x), std::round(inside.y)} / std::max(parts, 1));
}

}  // namespace sw::editor
