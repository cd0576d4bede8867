#include "editor/reach.hpp"

#include "scrollwork/level/outline.hpp"

#include "stage/ground_roles.hpp"
#include "view/figure.hpp"

namespace sw::editor {

Box object_reach(const Level& level, const Object& object) {
    const Vec2 position = level.grid.object_to_world()(object.position);
    Box box{position, position};
    const auto take = [&](const std::vector<std::vector<Vec2>>& paths) {
        for (const std::vector<Vec2>& path : paths) {
            for (const Vec2 point : path) box = merged(box, point);
        }
    };
    take(object_paths(level, object, {}));

    double beyond = object.paint ? 2 * object.paint->stroke_width : 0;  // The longest mitre.
    if (object.shape == Shape::text) beyond = text_reach(object);
    if (object.shape == Shape::tile) {
        if (object.cell.has(Cell::flip_diagonal | Cell::turn_120)) beyond = length(object.size);
        const TileId id = find_tile(level, object.cell.gid());
        const Tile* tile = id.tileset != nullptr ? id.tileset->find(id.id) : nullptr;
        if (tile != nullptr && !tile->shapes.empty()) {
            std::vector<Outline> shapes;
            add_ground_outlines(level, object, {.collision = true}, {}, shapes);
            for (const Outline& shape : shapes) take(shape.paths);
        }
    }
    return box.grown({beyond, beyond});
}

}  // namespace sw::editor
