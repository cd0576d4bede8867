#include "scrollwork/stage/tile_masks.hpp"

#include "scrollwork/stage/stage.hpp"

#include "stage/ground_roles.hpp"

namespace sw {
namespace {

/// The pixels of `area` whose middles fall on solid ones of `mask`, once that is `placed`.
PixelMask resampled(const PixelMask& mask, const Transform& placed, Rect area) {
    const Transform back = placed.inverse();
    PixelMask result(area.size());
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Vec2 middle = to_vec(area.corner() + Point{x, y}) + Vec2{0.5, 0.5};
            if (mask.at(floor_to_point(back(middle)))) result.set({x, y});
        }
    }
    return result;
}

Rect pixels_under(Box box) {
    const Point first = floor_to_point(box.min);
    const Point size = Point{} - floor_to_point(-box.max) - first;
    return {first.x, first.y, size.x, size.y};
}

std::vector<std::uint32_t> tile_ids(const Tileset& tileset) {
    std::vector<std::uint32_t> ids;
    const Point sheet = tileset.sheet_size();
    if (tileset.image.empty()) {
        for (const auto& [id, tile] : tileset.tiles) ids.push_back(id);
    } else {
        for (int id = 0; id < sheet.x * sheet.y; ++id) ids.push_back(id);
    }
    return ids;
}

}  // namespace

TileMasks::TileMasks(const Stage& stage) : stage_(&stage) {
    const Level& level = stage.level();
    for (std::size_t i = 0; i < stage.layers().size(); ++i) {
        const FlatLayer& layer = stage.layers()[i];
        if (std::holds_alternative<TileLayer>(layer.layer->content) &&
            has_role(layer, Role::collision, stage.settings().role_names)) {
            layers_.push_back(static_cast<int>(i));
        }
    }
    if (layers_.empty()) return;
    if (level.grid.orientation != Orientation::hexagonal) flips_that_count_ &= ~Cell::turn_120;
    for (const Tileset& tileset : level.tilesets) {
        const ImageLink* decoded = nullptr;
        Image image;
        for (const std::uint32_t id : tile_ids(tileset)) {
            const TilePicture picture = tileset.picture(id);
            const std::uint32_t gid = tileset.first_gid + id;
            if (picture.image == nullptr || find_tile(level, gid).tileset != &tileset) continue;
            if (picture.image != decoded) image = load_image(*(decoded = picture.image));
            const PixelMask upright(image.pixels(), image.size().x, picture.area);
            if (upright.solid_area().empty()) continue;
            const TileFrame frame = tile_frame(level.grid, tileset, id);
            for (std::uint32_t flips = 0; flips < 16; ++flips) {
                const Cell cell{gid | flips * Cell::turn_120};
                if (cell.has(~flips_that_count_ & ~Cell::gid_mask)) continue;
                const Transform placed = frame.placed(cell, level.grid.orientation);
                const Rect area = pixels_under(placed(to_box(upright.solid_area())));
                masks_[cell.bits] = {resampled(upright, placed, area), area.corner()};
                reach_ = merged(reach_, to_box(area).grown({1, 1}));
            }
        }
    }
}

template <class Test>
bool TileMasks::any_tile(Rect area, Test test) const {
    if (area.empty() || masks_.empty()) return false;
    const Grid& grid = stage_->level().grid;
    const Box origins{to_box(area).min - reach_.max, to_box(area).max - reach_.min};
    const auto accepts = [&](Cell cell, Vec2 origin) {
        const auto found = masks_.find(cell.gid() | (cell.bits & flips_that_count_));
        if (found == masks_.end()) return false;
        const auto& [mask, corner] = found->second;
        return test(mask, floor_to_point(origin + Vec2{0.5, 0.5}) + corner);
    };
    for (const int layer : layers_) {
        const Vec2 offset = stage_->layers()[layer].look.offset;
        const Rect cells = grid.cells_with_origin_in(origins + -offset);
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right();) {
                constexpr int side = TilePlane::chunk_side;
                const TilePlane::Chunk* chunk = stage_->chunk(layer, TilePlane::chunk_of({x, y}));
                const int end = std::min(cells.right(), x + side - floor_mod(x, side));
                for (; chunk != nullptr && x < end; ++x) {
                    const Cell cell = (*chunk)[floor_mod(y, side) * side + floor_mod(x, side)];
                    if (!cell.empty() && accepts(cell, grid.tile_origin({x, y}) + offset)) {
                        return true;
                    }
                }
                x = end;
            }
        }
    }
    return false;
}

bool TileMasks::overlaps(const PixelMask& mask, Point corner) const {
    const Rect solid = mask.solid_area();
    return any_tile(
        {corner.x + solid.x, corner.y + solid.y, solid.width, solid.height},
        [&](const PixelMask& tile, Point at) { return sw::overlaps(mask, corner, tile, at); });
}

bool TileMasks::any(Rect area) const {
    return any_tile(area, [&](const PixelMask& tile, Point corner) {
        return tile.any({area.x - corner.x, area.y - corner.y, area.width, area.height});
    });
}

bool TileMasks::any(Rect area, const std::function<bool(const PixelMask&, Point)>& test) const {
    return any_tile(area, std::cref(test));
}

bool TileMasks::at(Point pixel) const {
    return any({pixel.x, pixel.y, 1, 1});
}

}  // namespace sw
