// A tile layer as terrain. Each tile becomes patches once for each way in which it is flipped, or
// lies across the ground's pixels, and its cells only place those.
#include <map>

#include "core/chunk_window.hpp"
#include "stage/ground_roles.hpp"
#include "stage/terrain_art.hpp"

namespace sw {
namespace {

/// Calls `visit(Cell, Point origin)` for each tile, in the order in which they are drawn.
template <class Visit>
void for_each_terrain_tile(const TerrainLayer& layer, Visit&& visit) {
    constexpr int side = TilePlane::chunk_side;
    const Grid& grid = layer.level->grid;
    const TilePlane& plane = std::get<TileLayer>(layer.flat->layer->content).cells;
    const RenderOrder order =
        grid.orientation == Orientation::orthogonal ? grid.render_order : RenderOrder::right_down;
    const int across = order == RenderOrder::left_down || order == RenderOrder::left_up ? -1 : 1;
    const int down = order == RenderOrder::right_up || order == RenderOrder::left_up ? -1 : 1;
    std::map<int, std::map<int, Point>> chunk_rows;
    for (const Point chunk : plane.chunks()) chunk_rows[chunk.y * down][chunk.x * across] = chunk;

    const Vec2 offset = layer.flat->look.offset + Vec2{0.5, 0.5};
    for (const auto& [rank, chunks] : chunk_rows) {
        for (int row = 0; row < side; ++row) {
            const int y = down > 0 ? row : side - 1 - row;
            for (const auto& [place, chunk] : chunks) {
                const TilePlane::Chunk& cells = *plane.find_chunk(chunk);
                for (int column = 0; column < side; ++column) {
                    const int x = across > 0 ? column : side - 1 - column;
                    const Cell cell = cells[y * side + x];
                    if (cell.empty()) continue;
                    visit(cell,
                          floor_to_point(grid.tile_origin(chunk * side + Point{x, y}) + offset));
                }
            }
        }
    }
}

/// How a cell shows its tile.
struct TilePose {
    TileId tile;
    TilePicture picture;
    Transform placed;  ///< From the picture to the world, if the cell's origin is the world's.
    Rect area;         ///< The same for the pixels whose middles it covers.
};

TilePose pose_of(const Level& level, Cell cell) {
    TilePose pose{find_tile(level, cell.gid())};
    if (pose.tile.tileset != nullptr) pose.picture = pose.tile.tileset->picture(pose.tile.id);
    if (pose.picture.image == nullptr) return pose;
    pose.placed = tile_frame(level.grid, *pose.tile.tileset, pose.tile.id)
                      .placed(cell, level.grid.orientation);
    const Box box = pose.placed(Box{{}, to_vec(pose.picture.area.size())}) + Vec2{0.5, 0.5};
    const Point first = floor_to_point(box.min);
    const Point size = floor_to_point(box.max) - first;
    pose.area = {first.x, first.y, size.x, size.y};
    return pose;
}

class TilePatches {
public:
    struct Piece {
        TerrainSource::PatchId patch;
        Point corner;  ///< From the ground pixel that holds the cell's origin.
    };

    TilePatches(TerrainSource& source, const TerrainLayer& layer, MaterialKey& key)
        : source_(source), layer_(layer), key_(key) {}

    /// `phase` is where in its ground pixel the cell's origin lies.
    const std::vector<Piece>& pieces_of(Cell cell, Point phase) {
        const std::uint64_t name = std::uint64_t{cell.bits} << 16 | phase.y << 8 | phase.x;
        const auto [found, is_new] = made_.try_emplace(name);
        if (is_new) found->second = make(pose_of(*layer_.level, cell), phase);
        return found->second;
    }

private:
    struct Sheet {
        Image art;
        Image map;
    };

    const Sheet& sheet_of(const TilePose& pose) {
        const auto [found, is_new] = sheets_.try_emplace(pose.picture.image);
        if (!is_new) return found->second;
        const Tileset& tileset = *pose.tile.tileset;
        const bool is_shared = pose.picture.image == &tileset.image;
        const Properties& properties =
            is_shared ? tileset.properties : tileset.find(pose.tile.id)->properties;
        return found->second = {load_image(*pose.picture.image),
                                load_material_map(find_property(properties, "material_map"),
                                                  tileset.place.file, pose.picture.image->size)};
    }

    [[nodiscard]] MaterialId material_of_tile(TileId id) const {
        const Tileset& tileset = *id.tileset;
        const auto stated = [&](const Properties& properties, std::string_view class_name) {
            return key_.stated(find_property(properties, "material"), tileset.place.file,
                               {class_name});
        };
        const MaterialId outer = stated(tileset.properties, {}).value_or(layer_.material);
        const Tile* tile = tileset.find(id.id);
        return tile != nullptr ? stated(tile->properties, tile->class_name).value_or(outer) : outer;
    }

    std::vector<Piece> make(const TilePose& pose, Point phase) {
        if (pose.area.empty()) return {};
        const Sheet& sheet = sheet_of(pose);
        const MaterialId material = material_of_tile(pose.tile);
        const Transform back = pose.placed.inverse();
        const Rect shown = intersection(pose.picture.area, sheet.art.area());
        const Rect area = layer_.sampling(
            {pose.area.x + phase.x, pose.area.y + phase.y, pose.area.width, pose.area.height});

        std::vector<Piece> pieces;
        for_each_point(zones_under({0, 0, area.width, area.height}), [&](Point part) {
            const Point corner = area.corner() + part * zone_side;
            const Point size =
                intersection({corner.x, corner.y, zone_side, zone_side}, area).size();
            std::vector<Color> colors;
            std::vector<MaterialId> materials;
            for_each_point({corner.x, corner.y, size.x, size.y}, [&](Point pixel) {
                const Point world = Point{layer_.sample(pixel.x), layer_.sample(pixel.y)} - phase;
                const Point at = floor_to_point(back(to_vec(world) + Vec2{0.5, 0.5})) +
                                 pose.picture.area.corner();
                const auto pixel_of = [&](const Image& image) {
                    const bool is_there = shown.contains(at) && image.area().contains(at);
                    return is_there ? image.at(at.x, at.y) : Color::transparent();
                };
                colors.push_back(pixel_of(sheet.art));
                materials.push_back(key_.material_of(colors.back(), pixel_of(sheet.map), material));
            });
            const auto patch = source_.add_patch({.size = size,
                                                  .colors = colors.data(),
                                                  .materials = materials.data(),
                                                  .stride = static_cast<std::size_t>(size.x),
                                                  .tint = layer_.tint});
            if (patch) pieces.push_back({*patch, corner});
        });
        return pieces;
    }

    TerrainSource& source_;
    const TerrainLayer& layer_;
    MaterialKey& key_;
    std::map<const ImageLink*, Sheet> sheets_;
    std::unordered_map<std::uint64_t, std::vector<Piece>> made_;
};

}  // namespace

Rect tile_layer_area(const TerrainLayer& layer) {
    std::unordered_map<std::uint32_t, Rect> areas;
    Rect all;
    for_each_terrain_tile(layer, [&](Cell cell, Point origin) {
        const auto [found, is_new] = areas.try_emplace(cell.bits);
        if (is_new) found->second = pose_of(*layer.level, cell).area;
        const Rect area = found->second;
        all = merged(all, {origin.x + area.x, origin.y + area.y, area.width, area.height});
    });
    return all;
}

void add_tile_layer(TerrainSource& source, Point corner, const TerrainLayer& layer,
                    MaterialKey& key) {
    TilePatches patches(source, layer, key);
    const int size = layer.pixel_size;
    for_each_terrain_tile(layer, [&](Cell cell, Point origin) {
        const Point pixel{floor_div(origin.x, size), floor_div(origin.y, size)};
        for (const TilePatches::Piece& piece : patches.pieces_of(cell, origin - pixel * size)) {
            source.place(piece.patch, pixel - corner + piece.corner);
        }
    });
}

}  // namespace sw
