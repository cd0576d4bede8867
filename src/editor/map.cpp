#include "editor/map.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "core/chunk_grid.hpp"
#include "core/chunk_window.hpp"
#include "core/text.hpp"
#include "editor/ground_brush.hpp"
#include "editor/inheritance.hpp"
#include "editor/object_edits.hpp"
#include "editor/tiles.hpp"
#include "level/limits.hpp"

namespace sw::editor {
namespace {

/// Throws if a file with this grid could not be loaded.
void check_grid(const Grid& grid, bool infinite) {
    const auto [width, height] = grid.size;
    if (std::min(width, height) < (infinite ? 0 : 1) ||
        std::max(width, height) > limits::side_cells ||
        (!infinite && Rect{0, 0, width, height}.area() > limits::layer_cells)) {
        throw Error(
            fmt::format("a map cannot be {} x {} cells; it can have 1 to {} a side, and {} "
                        "in all",
                        width, height, limits::side_cells, limits::layer_cells));
    }
    const auto [across, down] = grid.tile_size;
    if (std::min(across, down) < 1 || std::max(across, down) > limits::tile_pixels) {
        throw Error(fmt::format("tiles cannot be {} x {} pixels; they can have 1 to {} a side",
                                across, down, limits::tile_pixels));
    }
    if (std::max({std::abs(grid.hex_side), std::abs(grid.skew.x), std::abs(grid.skew.y)}) >
        limits::tile_pixels) {
        throw Error(fmt::format("a hexagon's side and a skew can be {} pixels at most",
                                limits::tile_pixels));
    }
    if (grid.orientation == Orientation::oblique &&
        std::int64_t{grid.skew.x} * grid.skew.y == std::int64_t{across} * down) {
        throw Error("that skew flattens the map into a line; change it");
    }
}

auto members_of(const MapSettings& map) {
    const Grid& grid = map.grid;
    return std::tie(map.class_name, map.infinite, map.background, map.parallax_origin,
                    grid.orientation, grid.size, grid.tile_size, grid.render_order, grid.stagger_x,
                    grid.stagger_even, grid.hex_side, grid.skew);
}

/// Moves the tiles of a block to the origin, and drops the rest.
void crop_tiles(Document& document, LayerId layer, Rect kept) {
    constexpr int side = TilePlane::chunk_side;
    const TilePlane old = tile_layer(document, layer).cells;
    ChunkIndex touched;
    const auto touch = [&](Point chunk) {
        if (touched.find(chunk) == ChunkIndex::absent) touched.add(chunk);
    };
    for (const Point chunk : old.chunks()) {
        touch(chunk);
        for_each_point({0, 0, 2, 2}, [&](Point corner) {
            touch(TilePlane::chunk_of(chunk * side + corner * (side - 1) - kept.corner()));
        });
    }
    std::vector<PlacedCell> cells;
    for (const Point chunk : touched.positions()) {
        cells.clear();
        for_each_point({chunk.x * side, chunk.y * side, side, side}, [&](Point at) {
            const Point from = at + kept.corner();
            cells.push_back({at, kept.contains(from) ? old.at(from) : Cell{}});
        });
        document.set_cells(layer, cells);
    }
    document.change_layer(layer, [&](Layer& changed) {
        std::get<TileLayer>(changed.content).area = {0, 0, kept.width, kept.height};
    });
}

/// `before` and `after` are the map's areas, and `step` is how far its content has moved.
void move_image(Document& document, LayerId layer, Box before, Box after, Vec2 step) {
    const FlatLayer& flat = document.flat(layer);
    const ImageLink& image = std::get<ImageLayer>(flat.layer->content).image;
    const Point size = floor_to_point(after.size());
    // A material map has to keep the size of its picture.
    const bool refits = is_ground(document, layer) && flat.property("material_map") == nullptr &&
                        Box::at(flat.look.offset, to_vec(image.size)) == before &&
                        std::max(size.x, size.y) <= max_image_side &&
                        Rect{0, 0, size.x, size.y}.area() <= max_image_pixels;
    if (!refits) {
        return document.change_layer(layer, [&](Layer& changed) { changed.look.offset += step; });
    }
    const Painting* painting = document.find_painting(image);
    const Image old = painting != nullptr ? painting->pixels : load_image(image);
    Image fitted(size);
    const Point corner = floor_to_point(before.min + step - after.min);
    for_each_point(
        intersection({corner.x, corner.y, old.size().x, old.size().y}, fitted.area()),
        [&](Point at) { fitted.at(at.x, at.y) = old.at(at.x - corner.x, at.y - corner.y); });
    document.change_layer(layer, [&](Layer& changed) {
        std::get<ImageLayer>(changed.content).image =
            document.add_painting(std::move(fitted), changed.name);
        changed.look.offset += after.min - before.min;
    });
}

}  // namespace

Level new_level(const NewLevel& plan) {
    check_grid(plan.grid, plan.infinite);
    Level level{.file = plan.file, .grid = plan.grid, .infinite = plan.infinite};
    const std::string ending = to_utf8(plan.file.extension());
    if (same_letters(ending, ".tmj") || same_letters(ending, ".json")) {
        level.format = LevelFormat::tiled_json;
    }
    const TileLayer blank{.area = {0, 0, plan.grid.size.x, plan.grid.size.y}};
    level.layers = {{.id = 1, .name = "background", .content = blank},
                    {.id = 2, .name = "collision", .content = blank},
                    {.id = 3, .name = "objects", .content = ObjectLayer{.sorted_by_y = false}}};
    level.next_layer_id = 4;
    return level;
}

void change_map(Document& document, std::string_view name,
                const std::function<void(MapSettings&)>& change) {
    const MapSettings before = document.map_settings();
    MapSettings after = before;
    change(after);
    check_grid(after.grid, after.infinite);
    inherit(after.properties, document.class_defaults("map", after.class_name));

    const Step step(document, name);
    // These two also change the layers.
    const Point size = std::exchange(after.grid.size, before.grid.size);
    const bool infinite = std::exchange(after.infinite, before.infinite);
    if (members_of(after) != members_of(before) ||
        !same_properties(after.properties, before.properties)) {
        document.set_map_settings(std::move(after));
    }
    set_infinite(document, infinite);
    if (size != before.grid.size) resize_level(document, {0, 0, size.x, size.y});
}

void resize_level(Document& document, Rect cells) {
    const Level& level = document.level();
    const Grid old = level.grid;
    MapSettings map = document.map_settings();
    map.grid.size = cells.size();
    check_grid(map.grid, false);
    if (std::max(std::abs(cells.x), std::abs(cells.y)) > limits::cell_coordinate) {
        throw Error(fmt::format("a map can move by {} cells at most", limits::cell_coordinate));
    }
    // The rows that were shifted stay so, whatever their new numbers.
    const bool staggered =
        old.orientation == Orientation::staggered || old.orientation == Orientation::hexagonal;
    if (staggered && (old.stagger_x ? cells.x : cells.y) % 2 != 0) {
        map.grid.stagger_even = !old.stagger_even;
    }

    const Step step(document, "Resize level");
    const Box before = play_area(level);
    if (members_of(map) != members_of(document.map_settings())) document.set_map_settings(map);
    const Vec2 way = level.grid.tile_origin({0, 0}) - old.tile_origin(cells.corner());
    std::vector<LayerId> layers;
    bool has_parallax = false;
    for (const FlatLayer& flat : document.layers()) {
        if (!document.is_drawing(flat.layer->id)) layers.push_back(flat.layer->id);
        has_parallax = has_parallax || flat.look.parallax != Vec2{1, 1};
    }
    // So that each place has the same things behind it as before.
    if (has_parallax && way != Vec2{}) {
        map.parallax_origin += way;
        document.set_map_settings(map);
    }
    for (const LayerId layer : layers) {
        if (std::holds_alternative<TileLayer>(document.layer(layer).content)) {
            crop_tiles(document, layer, cells);
        }
    }
    const Box after = play_area(level);
    // On an isometric map, the origin of the objects' coordinates has moved too.
    const Vec2 objects_way =
        way + old.object_to_world().origin - level.grid.object_to_world().origin;
    for (const LayerId layer : layers) {
        const bool is_image = std::holds_alternative<ImageLayer>(document.layer(layer).content);
        if (is_image && (way != Vec2{} || before != after)) {
            move_image(document, layer, before, after, way);
        }
        if (objects_way == Vec2{}) continue;
        for (const auto& [rank, id] : LiveLevel::Order(document.order(layer))) {
            Object moved = document.object(id);
            shift(level.grid, moved, objects_way);
            document.set_object(std::move(moved));
        }
    }
}

void set_infinite(Document& document, bool infinite) {
    if (document.level().infinite == infinite) return;
    const Step step(document, infinite ? "Make map infinite" : "Make map finite");
    const Point size = document.level().grid.size;
    Rect cells{0, 0, std::max(size.x, 1), std::max(size.y, 1)};
    for (const FlatLayer& flat : document.layers()) {
        const auto* tiles = std::get_if<TileLayer>(&flat.layer->content);
        if (tiles != nullptr && !infinite) cells = merged(cells, painted_cells(tiles->cells));
    }
    resize_level(document, cells);
    MapSettings map = document.map_settings();
    map.infinite = infinite;
    document.set_map_settings(std::move(map));
}

}  // namespace sw::editor
