#include "stage/ground_roles.hpp"

#include "scrollwork/level/outline.hpp"

#include "core/text.hpp"

namespace sw {
namespace {

Transform mirroring_of(Cell cell) {
    return Transform::scaling(
        {cell.has(Cell::flip_horizontal) ? -1.0 : 1.0, cell.has(Cell::flip_vertical) ? -1.0 : 1.0});
}

/// Adds the collision shapes of a tile object's tile. False if it has none.
bool add_tile_shapes(const Level& level, const Object& object, std::span<const Vec2> corners,
                     GroundRoles roles, std::vector<Outline>& outlines) {
    const TileId id = find_tile(level, object.cell.gid());
    const Tile* tile = id.tileset != nullptr ? id.tileset->find(id.id) : nullptr;
    if (tile == nullptr || tile->shapes.empty() || corners.size() != 4) return false;
    const Vec2 picture = tile_frame(level.grid, *id.tileset, id.id).picture;
    const Transform stretched{(corners[1] - corners[0]) / picture.x,
                              (corners[3] - corners[0]) / picture.y, corners[3]};
    const Transform placed =
        stretched * TileFrame{picture}.placed(object.cell, Orientation::orthogonal);
    for (const Object& shape : tile->shapes) {
        const auto matter = ground_roles(shape.class_name, shape.properties).within(roles).matter();
        if (!matter) continue;
        std::vector<Vec2> path = shape_path(shape);
        for (Vec2& point : path) point = placed(point);
        outlines.push_back({{std::move(path)}, is_closed(shape), *matter});
    }
    return true;
}

}  // namespace

GroundRoles ground_roles(const FlatLayer& layer, std::span<const RoleName> names) {
    return {has_role(layer, Role::collision, names), has_role(layer, Role::one_way, names),
            has_role(layer, Role::ladder, names)};
}

std::optional<bool> stated_role(Role role, std::string_view class_name,
                                const Properties& properties) {
    for (const Property& property : properties) {
        if (same_letters(property.name, to_string(role)) && property.boolean()) {
            return property.boolean();
        }
    }
    if (same_letters(class_name, to_string(role))) return true;
    return {};
}

GroundRoles ground_roles(std::string_view class_name, const Properties& properties) {
    const auto says = [&](Role role) { return stated_role(role, class_name, properties); };
    return {says(Role::collision), says(Role::one_way), says(Role::ladder)};
}

Transform TileFrame::placed(Cell cell, Orientation orientation) const {
    Vec2 size = picture * scale;
    Transform turn = mirroring_of(cell);
    if (orientation == Orientation::hexagonal) {
        turn = Transform::rotation((cell.has(Cell::flip_diagonal) ? 60 : 0) +
                                   (cell.has(Cell::turn_120) ? 120 : 0)) *
               turn;
    } else if (cell.has(Cell::flip_diagonal)) {
        turn = turn * Transform{{0, 1}, {1, 0}, {}};
        size = {size.y, size.x};
    }
    return Transform::translation(offset + Vec2{size.x, -size.y} / 2) * turn *
           Transform::scaling(scale) * Transform::translation(-picture / 2);
}

bool any_tile_is_ground(const Level& level) {
    for (const Tileset& tileset : level.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            if (ground_roles(tile.class_name, tile.properties).matter()) return true;
        }
    }
    return false;
}

TileFrame tile_frame(const Grid& grid, const Tileset& tileset, std::uint32_t id) {
    const Rect area = tileset.picture(id).area;
    TileFrame frame{to_vec(area.empty() ? grid.tile_size : area.size())};
    if (tileset.drawn_at_grid_size) {
        const Vec2 room = to_vec(grid.tile_size);
        frame.scale = room / frame.picture;
        const double least = std::min(frame.scale.x, frame.scale.y);
        if (tileset.keeps_aspect) frame.scale = {least, least};
        frame.offset = (room - frame.picture * frame.scale) * Vec2{0.5, -0.5};
    }
    frame.offset += to_vec(tileset.offset) * frame.scale;
    return frame;
}

std::vector<Vec2> cell_corners(const Grid& grid) {
    if (grid.orientation == Orientation::orthogonal || grid.orientation == Orientation::oblique) {
        const Vec2 across = grid.tile_origin({1, 0}) - grid.tile_origin({0, 0});
        const Vec2 up = grid.tile_origin({0, 0}) - grid.tile_origin({0, 1});
        return {up, up + across, across, {}};
    }
    if (grid.orientation == Orientation::isometric) {
        const Vec2 half = to_vec(grid.tile_size) / 2;
        return {{0, -half.y}, {half.x, -2 * half.y}, {2 * half.x, -half.y}, {half.x, 0}};
    }
    // A hexagon with its tips up and down, or else that turned. A diamond is one with no sides.
    const auto turned = [&](Vec2 v) { return grid.stagger_x ? Vec2{v.y, v.x} : v; };
    const Vec2 size = turned(to_vec({grid.tile_size.x & ~1, grid.tile_size.y & ~1}));
    const double side = grid.orientation == Orientation::hexagonal ? grid.hex_side : 0;
    const double slant = std::trunc((size.y - side) / 2);
    std::vector<Vec2> corners{{size.x / 2, 0},        {size.x, slant},
                              {size.x, slant + side}, {size.x / 2, 2 * slant + side},
                              {0, slant + side},      {0, slant}};
    for (Vec2& corner : corners) corner = turned(corner) - Vec2{0, turned(size).y};
    return corners;
}

double patch_side_for(const Grid& grid) {
    return 4.0 * std::max({grid.tile_size.x, grid.tile_size.y, 8});
}

void add_ground_outlines(const Level& level, const Object& object, GroundRoles of_layer,
                         Vec2 layer_offset, std::vector<Outline>& outlines) {
    const GroundRoles roles = ground_roles(object.class_name, object.properties).within(of_layer);
    if (!roles.matter() || object.shape == Shape::image) return;
    Outline outline{object_paths(level, object, layer_offset), is_closed(object), *roles.matter()};
    if (object.shape != Shape::tile ||
        !add_tile_shapes(level, object, outline.paths.at(0), roles, outlines)) {
        outlines.push_back(std::move(outline));
    }
}

std::vector<Outline> ground_outlines(const Level& level, const GroundSettings& settings) {
    std::vector<Outline> outlines;
    for (const FlatLayer& layer : flatten(level)) {
        const auto* content = std::get_if<ObjectLayer>(&layer.layer->content);
        if (content == nullptr) continue;
        const GroundRoles of_layer = ground_roles(layer, settings.role_names);
        for (const Object& object : content->objects) {
            if (settings.is_live && settings.is_live(object)) continue;
            add_ground_outlines(level, object, of_layer, layer.look.offset, outlines);
        }
    }
    return outlines;
}

}  // namespace sw
