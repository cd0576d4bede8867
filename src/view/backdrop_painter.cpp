#include "view/backdrop_painter.hpp"

#include <algorithm>

namespace sw {
namespace {

constexpr int fog_core = 128;
constexpr int fog_fringe = 48;

Point slots_in(Point texels) {
    return {texels.x / bordered_tile_side, texels.y / bordered_tile_side};
}

std::array<float, 4> sides_of(Box box) {
    return {static_cast<float>(box.min.x), static_cast<float>(box.min.y),
            static_cast<float>(box.max.x), static_cast<float>(box.max.y)};
}

/// What a tile covers of the picture, and beyond its edge.
Rect reach_of(PyramidTile tile) {
    const int side = baked_tile_side << tile.level;
    return {tile.at.x * side, tile.at.y * side, side, side};
}

}  // namespace

BackdropPainter::BackdropPainter(Device& device, int cache_mb, std::int64_t tile_count)
    : texture_(device, Unit::colors) {
    // Sides that are powers of two keep texture coordinates exact.
    const int longest = std::min(device.max_texture_size(), 1 << 15);
    Point size{512, 512};
    for (grid_ = slots_in(size); capacity() < tile_count; grid_ = slots_in(size)) {
        int& side = size.x <= size.y ? size.x : size.y;
        const std::int64_t bytes = std::int64_t{4} * size.x * size.y;
        if (2 * side > longest || 2 * bytes > std::int64_t{cache_mb} << 20) break;
        side *= 2;
    }
    texture_.resize(size);
}

Image BackdropPainter::fog_image() {
    Image image(Point{1, 1} * (fog_core + 2 * fog_fringe));
    const auto outside = [](int at) {
        return std::max({0.0, fog_fringe - (at + 0.5), at + 0.5 - fog_fringe - fog_core});
    };
    for_each_point(image.area(), [&](Point at) {
        const double near = std::max(0.0, 1 - length({outside(at.x), outside(at.y)}) / fog_fringe);
        image.at(at.x, at.y) = Color{}.faded(near * near * (3 - 2 * near));
    });
    return image;
}

Point BackdropPainter::corner_of(int slot) const {
    return Point{slot % grid_.x, slot / grid_.x} * bordered_tile_side;
}

void BackdropPainter::upload(int slot, const TilePixels& pixels) {
    const Point corner = corner_of(slot);
    texture_.upload({corner.x, corner.y, bordered_tile_side, bordered_tile_side}, pixels.row(0));
}

void BackdropPainter::add(DrawList& list, int slot, PyramidTile tile, Rect part, Vec2 shift) const {
    if (slot < 0) return;
    const Box box = to_box(part);
    const Vec2 start = to_vec(corner_of(slot) + Point{1, 1} - tile.at * baked_tile_side);
    const double scale = 1 << tile.level;
    list.add_patch(
        {sides_of(box + shift), sides_of(Box{box.min / scale, box.max / scale} + start)});
}

bool BackdropPainter::add_from_finer(DrawList& list, TileCache& cache, const BackdropCell& cell,
                                     Vec2 shift) const {
    const auto for_each_quarter = [&](auto&& visit) {
        const PyramidTile tile = cell.key.tile;
        for_each_point({2 * tile.at.x, 2 * tile.at.y, 2, 2}, [&](Point place) {
            const TileKey finer{cell.key.source, {tile.level - 1, place}};
            const Rect part = intersection(reach_of(finer.tile), cell.part);
            if (!part.empty()) visit(finer, part);
        });
    };
    if (cell.key.tile.level == 0) return false;
    bool all_there = true;
    for_each_quarter([&](TileKey finer, Rect) { all_there = all_there && finer.is_settled(); });
    if (!all_there) return false;
    for_each_quarter(
        [&](TileKey finer, Rect part) { add(list, cache.use(finer), finer.tile, part, shift); });
    return true;
}

void BackdropPainter::draw(DrawList& list, TileCache& cache, const Backdrop& backdrop, Vec2 offset,
                           Color tint) {
    const Box visible = backdrop.glimpse.visible;
    if (visible.empty()) return;
    if (backdrop.copies(visible).area() > Backdrop::most_copies) return list.refuse(1);
    // Boxes count from a whole pixel near the view, so that they are exact as floats.
    const Vec2 anchor{std::floor(visible.center().x), std::floor(visible.center().y)};
    const Transform placed = Transform::translation(offset) * backdrop.placed;
    if (!list.begin_patches({&texture_, placed * Transform::translation(anchor), tint},
                            placed.origin)) {
        return;
    }
    backdrop.for_each_cell(backdrop.glimpse, [&](const BackdropCell& cell) {
        const Vec2 shift = cell.copy - anchor;
        TileKey best = cell.key;
        if (!best.is_settled() && add_from_finer(list, cache, cell, shift)) return;
        while (!best.is_settled() && !best.is_top()) best = best.parent();
        add(list, cache.use(best), best.tile, cell.part, shift);
    });
}

void BackdropPainter::draw_fog(DrawList& list, const Backdrop& backdrop, Vec2 offset, Picture fog,
                               Color color) {
    const Transform placed = Transform::translation(offset) * backdrop.placed;
    backdrop.for_each_cell(backdrop.glimpse, [&](const BackdropCell& cell) {
        if (cell.key.slot() != TileSource::absent) return;
        const Box box = to_box(intersection(reach_of(cell.key.tile), backdrop.area)) + cell.copy;
        list.add(fog,
                 placed * Transform::translation(box.min) *
                     Transform::scaling(box.size() / fog_core) *
                     Transform::translation({-fog_fringe, -fog_fringe}),
                 color, placed.origin);
    });
}

}  // namespace sw
