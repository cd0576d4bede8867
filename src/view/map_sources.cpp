#include "view/map_sources.hpp"

#include <map>
#include <utility>

#include "scrollwork/level/outline.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "core/chunk_grid.hpp"
#include "view/color_mix.hpp"
#include "view/map_raster.hpp"

namespace sw {
namespace {

int shrunk_side(int pixels, double scale) {
    return std::clamp(floor_to_int(pixels * scale) + 1, 1, std::max(pixels, 1));
}

/// Empty if it cannot be read. The level's own view reports that, if it needs the image.
Image readable(const ImageLink& link, int side = 0, const StreamSettings& streaming = {}) {
    try {
        if (link.empty()) return {};
        return side > 0 ? load_overview(link, side, streaming) : load_image(link);
    } catch (const Error&) {
        return {};
    }
}

/// Each tile of a level, at about the size at which a mini-map shows it.
class TileSwatches {
public:
    /// `scale` is in texels for each pixel of the world.
    TileSwatches(const Level& level, double scale) {
        for (const Tileset& set : level.tilesets) {
            const Image sheet = readable(set.image);
            const auto add = [&](std::uint32_t id) {
                const auto [link, area] = set.picture(id);
                if (link == nullptr) return;
                const Point size{shrunk_side(area.width, scale), shrunk_side(area.height, scale)};
                swatches_.obtain(key(set.first_gid + id)) =
                    link == &set.image ? resampled(sheet, area, size)
                                       : resampled(readable(*link), area, size);
            };
            for (int id = 0; id < set.sheet_size().x * set.sheet_size().y; ++id) add(id);
            if (!set.image.empty()) continue;
            for (const auto& [id, tile] : set.tiles) add(id);
        }
    }

    /// `at` goes from (0, 0) to (1, 1) over the cell.
    [[nodiscard]] Color color(Cell cell, Vec2 at) const {
        const Image* swatch = cell.empty() ? nullptr : swatches_.find(key(cell.gid()));
        if (swatch == nullptr) return Color::transparent();
        if (cell.has(Cell::flip_vertical)) at.y = 1 - at.y;
        if (cell.has(Cell::flip_horizontal)) at.x = 1 - at.x;
        if (cell.has(Cell::flip_diagonal)) std::swap(at.x, at.y);
        const auto [x, y] = floor_to_point(at * to_vec(swatch->size()));
        return swatch->at(std::clamp(x, 0, swatch->size().x - 1),
                          std::clamp(y, 0, swatch->size().y - 1));
    }

private:
    static Point key(std::uint32_t gid) { return {static_cast<int>(gid), 0}; }

    ChunkGrid<Image> swatches_;
};

class SourceMaker {
public:
    SourceMaker(const Stage& stage, Box world, Point size, const StreamSettings& streaming)
        : stage_(stage),
          streaming_(streaming),
          size_(size),
          to_texels_(Transform::scaling(to_vec(size) / world.size()) *
                     Transform::translation(-world.min)) {}

    [[nodiscard]] MiniMap::Source make(int number) {
        const FlatLayer& flat = stage_.layers()[number];
        if (!flat.flag("mini_map", flat.look.visible && flat.look.parallax == Vec2{1, 1}))
            return {};
        const Color tint = flat.look.tint.faded(flat.look.opacity);
        if (has_role(flat, Role::terrain, stage_.settings().role_names)) {
            // All such layers have become one ground.
            if (std::exchange(has_terrain_, true)) return {};
            return
                [&ground = stage_.terrain(), tint](Vec2 at) { return ground.color_at(at) * tint; };
        }
        if (const auto* image = std::get_if<ImageLayer>(&flat.layer->content)) {
            return of_image(*image, flat.look.offset, tint);
        }
        if (const auto* things = std::get_if<ObjectLayer>(&flat.layer->content)) {
            return of_objects(*things, flat.look.offset, tint, flat.flag("mini_map", false));
        }
        return of_tiles(number, flat.look.offset, tint);
    }

private:
    [[nodiscard]] const std::shared_ptr<const TileSwatches>& swatches() {
        if (!swatches_)
            swatches_ = std::make_shared<TileSwatches>(stage_.level(), to_texels_.x_axis.x);
        return swatches_;
    }

    /// The image at about the size at which the map shows it, when it is `placed` in the world.
    [[nodiscard]] std::shared_ptr<const Image> small(const ImageLink& link, Transform placed) {
        std::shared_ptr<const Image>& known = images_[&link];
        if (known) return known;
        placed = to_texels_ * placed;
        const Point size{shrunk_side(link.size.x, length(placed.x_axis)),
                         shrunk_side(link.size.y, length(placed.y_axis))};
        const Image whole = readable(link, std::max(size.x, size.y), streaming_);
        return known = std::make_shared<Image>(resampled(whole, whole.area(), size));
    }

    [[nodiscard]] MiniMap::Source of_tiles(int layer, Vec2 offset, Color tint) {
        return [&stage = stage_, swatches = swatches(), layer, offset, tint](Vec2 point) {
            const Grid& grid = stage.level().grid;
            const Point cell = grid.cell_at(point - offset);
            const Vec2 within = grid.orientation == Orientation::orthogonal
                                    ? (point - offset) / to_vec(grid.tile_size) - to_vec(cell)
                                    : Vec2{0.5, 0.5};
            return swatches->color(stage.tile(layer, cell), within) * tint;
        };
    }

    [[nodiscard]] MiniMap::Source of_image(const ImageLayer& layer, Vec2 offset, Color tint) {
        if (layer.image.empty()) return {};
        return [&layer, image = small(layer.image, {}), offset, tint](Vec2 point) {
            const Vec2 scale = to_vec(image->size()) / to_vec(layer.image.size);
            Point at = floor_to_point((point - offset) * scale);
            if (layer.repeat_x) at.x = floor_mod(at.x, image->size().x);
            if (layer.repeat_y) at.y = floor_mod(at.y, image->size().y);
            return image->area().contains(at) ? image->at(at.x, at.y) * tint : Color::transparent();
        };
    }

    void paint_picture(Image& raster, const Object& object, std::span<const Vec2> corners,
                       Color tint) {
        const Transform quad{corners[1] - corners[0], corners[3] - corners[0], corners[0]};
        if (object.shape == Shape::tile) {
            const TileSwatches& tiles = *swatches();
            return paint_quad(raster, quad,
                              [&](Vec2 at) { return tiles.color(object.cell, at) * tint; });
        }
        const auto& [link, area, placed] = *object.image;
        if (link->empty()) return;
        const Image& image = *small(*link, placed);
        const Vec2 scale = to_vec(image.size()) / to_vec(link->size);
        paint_quad(raster, quad, [&, part = to_box(area)](Vec2 at) {
            const Point texel = floor_to_point((part.min + at * part.size()) * scale);
            return image.area().contains(texel) ? image.at(texel.x, texel.y) * tint
                                                : Color::transparent();
        });
    }

    /// Objects cannot be looked up by place, so they are painted once. A shape with no paint of
    /// its own shows only if the layer is asked for.
    [[nodiscard]] MiniMap::Source of_objects(const ObjectLayer& layer, Vec2 offset, Color tint,
                                             bool is_asked_for) {
        const Color plain = layer.color.value_or(Color::rgb(0xa0a0a4));
        auto raster = std::make_shared<Image>();
        for (const Object& object : layer.objects) {
            const bool is_picture = object.shape == Shape::tile || object.shape == Shape::image;
            if (!(is_picture || object.paint || is_asked_for)) continue;
            if (!object.visible || stage_.is_spawned(object)) continue;
            if (raster->size() != size_) *raster = Image(size_);
            std::vector<std::vector<Vec2>> paths = object_paths(stage_.level(), object, offset);
            for (std::vector<Vec2>& path : paths) {
                for (Vec2& point : path) point = to_texels_(point);
            }
            const Color own = tint.faded(object.opacity);
            if (is_picture) {
                if (!paths.empty() && paths[0].size() == 4)
                    paint_picture(*raster, object, paths[0], own);
                continue;
            }
            const ObjectPaint paint = object.paint.value_or(ObjectPaint{plain, plain, 1e9});
            if (is_closed(object)) paint_inside(*raster, paths, paint.fill * own);
            const double width = std::min(paint.stroke_width * to_texels_.x_axis.x, 1.0);
            for (const std::vector<Vec2>& path : paths) {
                paint_path(*raster, path, is_closed(object), (paint.stroke * own).faded(width));
            }
        }
        if (raster->size() != size_) return {};
        return [raster, to_texels = to_texels_](Vec2 point) {
            const Point at = floor_to_point(to_texels(point));
            return raster->area().contains(at) ? raster->at(at.x, at.y) : Color::transparent();
        };
    }

    const Stage& stage_;
    const StreamSettings& streaming_;
    bool has_terrain_ = false;
    Point size_;
    Transform to_texels_;
    std::shared_ptr<const TileSwatches> swatches_;
    std::map<const ImageLink*, std::shared_ptr<const Image>> images_;
};

}  // namespace

std::vector<MiniMap::Source> map_sources(const Stage& stage, Box world, Point size,
                                         const StreamSettings& streaming) {
    SourceMaker maker(stage, world, size, streaming);
    std::vector<MiniMap::Source> sources(stage.layers().size());
    for (int layer = 0; layer < std::ssize(sources); ++layer) sources[layer] = maker.make(layer);
    return sources;
}

}  // namespace sw
