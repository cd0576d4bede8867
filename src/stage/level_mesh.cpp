#include "scrollwork/stage/level_mesh.hpp"

#include <fmt/format.h>

#include "scrollwork/level/outline.hpp"

#include "stage/ground_tiles.hpp"

namespace sw {
namespace {

double nav_distance(const Level& level, std::string_view name, double otherwise) {
    const Property* property = find_property(level.properties, name);
    if (property == nullptr) return otherwise;
    const std::optional<double> value = property->number();
    if (value && *value >= 0 && *value <= NavPlan::max_radius) return *value;
    throw Error({level.file, property->line},
                fmt::format(R"(property "{}" is "{}"; give a number of pixels from 0 to {})", name,
                            property->text, NavPlan::max_radius));
}

/// Adds a tile's outline. A row of like cells becomes one strip, which is far quicker to mesh.
void add_tile_area(std::vector<NavArea>& areas, std::vector<Vec2> outline) {
    if (outline.size() == 4 && !areas.empty() && areas.back().size() == 1) {
        std::vector<Vec2>& strip = areas.back()[0];
        const auto goes_on = [&](int from, int to) {
            const Vec2 step = outline[to] - outline[from];
            const Vec2 before = strip[to] - strip[from];
            return strip[to] == outline[from] && cross(before, step) == 0 && dot(before, step) > 0;
        };
        if (strip.size() == 4 && goes_on(0, 1) && goes_on(3, 2)) {
            strip[1] = outline[1];
            strip[2] = outline[2];
            return;
        }
    }
    areas.push_back({std::move(outline)});
}

void add_walkable_tiles(const Level& level, const TilePlane& cells, Vec2 offset, NavPlan& plan) {
    constexpr int side = TilePlane::chunk_side;
    const std::vector<Vec2> corners = cell_corners(level.grid);
    const auto walkable = [&](Cell cell) {
        const TileId id = find_tile(level, cell.gid());
        const Tile* tile = id.tileset != nullptr ? id.tileset->find(id.id) : nullptr;
        return tile == nullptr ||
               stated_role(Role::walkable, tile->class_name, tile->properties).value_or(true);
    };
    for (const Point chunk : cells.chunks()) {
        for (int i = 0; i < side * side; ++i) {
            const Cell cell = (*cells.find_chunk(chunk))[i];
            if (cell.empty() || !walkable(cell)) continue;
            const Vec2 origin = level.grid.tile_origin(chunk * side + Point{i % side, i / side});
            std::vector<Vec2> outline = corners;
            for (Vec2& corner : outline) corner += origin + offset;
            add_tile_area(plan.walkable, std::move(outline));
        }
    }
}

void add_walkable_object(const Level& level, const Object& object, Vec2 offset, NavPlan& plan) {
    NavArea area = object_paths(level, object, offset);
    // A line that ends where it began was meant as an outline.
    std::erase_if(area, [&](const std::vector<Vec2>& path) {
        return path.size() < 3 ||
               !(is_closed(object) || length(path[0] - path.back()) <= plan.weld);
    });
    if (!area.empty()) plan.walkable.push_back(std::move(area));
}

void add_solid_piece(const Piece& piece, NavPlan& plan) {
    std::vector<Vec2> path;
    for (const GroundFigure::Edge& edge : piece.figure->edges())
        path.push_back(piece.to_world(edge.from));
    if (piece.figure->closed()) return add_tile_area(plan.obstacles, std::move(path));
    path.push_back(piece.to_world(piece.figure->edges().back().to));
    plan.walls.push_back(std::move(path));
}

/// Adds the solid tiles whose top left corners are in `area`. Halving it skips empty country.
void add_solid_tiles(const GroundTiles& tiles, Box area, NavPlan& plan) {
    if (!tiles.may_reach(area)) return;
    const auto axis = area.size().x > area.size().y ? &Vec2::x : &Vec2::y;
    if (area.size().*axis > 2048) {
        Box first = area;
        first.max.*axis = area.min.*axis = area.center().*axis;
        add_solid_tiles(tiles, first, plan);
        return add_solid_tiles(tiles, area, plan);
    }
    std::vector<Piece> pieces;
    tiles.gather(area, pieces);
    for (const Piece& piece : pieces) {
        if (piece.matter == Matter::solid && area.contains(piece.bounds.min)) {
            add_solid_piece(piece, plan);
        }
    }
}

}  // namespace

NavPlan level_plan(const Level& level, const GroundSettings& settings) {
    NavPlan plan;
    plan.radius = nav_distance(level, "nav_radius", plan.radius);
    // The corners of tiny cells are not near misses.
    const int cell_side = std::min(level.grid.tile_size.x, level.grid.tile_size.y);
    if (!level.tilesets.empty()) plan.weld = std::clamp(cell_side / 4.0, 0.0, plan.weld);
    plan.weld = nav_distance(level, "nav_weld", plan.weld);
    for (const FlatLayer& layer : flatten(level)) {
        const bool walkable = has_role(layer, Role::walkable, settings.role_names);
        if (const auto* tiles = std::get_if<TileLayer>(&layer.layer->content)) {
            if (walkable) add_walkable_tiles(level, tiles->cells, layer.look.offset, plan);
        } else if (const auto* content = std::get_if<ObjectLayer>(&layer.layer->content)) {
            for (const Object& object : content->objects) {
                const auto stated =
                    stated_role(Role::walkable, object.class_name, object.properties);
                if (!stated.value_or(walkable)) continue;
                if (settings.is_live && settings.is_live(object)) continue;
                add_walkable_object(level, object, layer.look.offset, plan);
            }
        }
    }
    if (plan.walkable.empty()) return plan;

    for (Outline& outline : ground_outlines(level, settings)) {
        if (outline.matter != Matter::solid) continue;
        if (outline.closed) {
            plan.obstacles.push_back(std::move(outline.paths));
        } else {
            plan.walls.insert(plan.walls.end(), outline.paths.begin(), outline.paths.end());
        }
    }
    const GroundTiles tiles(level, {.role_names = settings.role_names});
    if (!tiles.bounds().empty()) add_solid_tiles(tiles, tiles.bounds(), plan);
    return plan;
}

NavMesh level_mesh(const Level& level, std::optional<double> radius,
                   const GroundSettings& settings) {
    NavPlan plan = level_plan(level, settings);
    plan.radius = radius.value_or(plan.radius);
    try {
        return NavMesh(plan);
    } catch (const Error& error) {
        throw Error({level.file}, error.problem().cause);
    }
}

}  // namespace sw
