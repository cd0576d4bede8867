// Levels drawn as text, for tests of the ground and of what walks on it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/level/level.hpp"

namespace sw::test {

inline constexpr Cell block_tile{1};
inline constexpr Cell ramp_tile{2};  ///< Rises to the right.
inline constexpr Cell plank_tile{3};
inline constexpr Cell ladder_tile{4};

inline Property flag(std::string name, bool value = true) {
    return {std::move(name), PropertyType::boolean, value ? "true" : "false"};
}

inline Property number(std::string name, double value) {
    return {std::move(name), PropertyType::number, std::to_string(value)};
}

inline Object box_object(const std::string& class_name, Box box, Properties properties = {}) {
    Object object{.name = class_name, .class_name = class_name};
    object.position = box.min;
    object.size = box.size();
    object.properties = std::move(properties);
    return object;
}

inline Object path_object(Shape shape, std::vector<Vec2> points) {
    return {.shape = shape, .points = std::move(points)};
}

inline void add_objects(Level& level, std::string layer, std::vector<Object> objects) {
    level.layers.push_back({.name = std::move(layer), .content = ObjectLayer{std::move(objects)}});
}

/// Layer 0 is `collision`, in tiles of 16: `#` is a block, `/` and `\` ramps, `-` a one-way plank
/// and `H` a ladder.
inline Level drawn_level(const std::vector<std::string>& rows) {
    Level level;
    Tileset& tileset = level.tilesets.emplace_back(Tileset{.tile_size = {16, 16}});
    tileset.tiles[1].shapes = {path_object(Shape::polygon, {{0, 16}, {16, 16}, {16, 0}})};
    tileset.tiles[2].properties = {flag("one_way")};
    tileset.tiles[3].class_name = "ladder";
    const std::vector<Cell> cells{
        block_tile, ramp_tile, {ramp_tile.bits | Cell::flip_horizontal}, plank_tile, ladder_tile};
    TileLayer tiles;
    for (const std::string& row : rows) {
        for (int x = 0; x < std::ssize(row); ++x) {
            const std::size_t kind = std::string_view("#/\\-H").find(row[x]);
            if (kind < cells.size()) tiles.cells.set({x, level.grid.size.y}, cells[kind]);
            level.grid.size.x = std::max(level.grid.size.x, x + 1);
        }
        ++level.grid.size.y;
    }
    level.layers.push_back({.name = "collision", .content = std::move(tiles)});
    return level;
}

inline TilePlane& cells_of(Level& level) {
    return std::get<TileLayer>(level.layers[0].content).cells;
}

inline std::shared_ptr<const Level> shared(Level level) {
    return std::make_shared<const Level>(std::move(level));
}

}  // namespace sw::test
