#include "view/map_sources.hpp"

#include <map>

#include "scrollwork/level/outline.hpp"

#include "view/color_mix.hpp"
#include "view/map_raster.hpp"

namespace sw {
namespace {

/// A few colours for each tile of a level, which is all that a mini-map can show of one.
class TileSwatches {
public:
    static constexpr int side = 4;

    explicit TileSwatches(const Level& level) {
        for (const Tileset& set : level.tilesets) {
            const Image sheet = readable(set.image);
            const Point grid = set.sheet_size();
            const auto add = [&](std::uint32_t id) {
                const auto [link, area] = set.picture(id);
                if (link == nullptr) return;
                swatches_.obtain(key(set.first_gid + id)) =
                    swatch_of(link == &set.image ? sheet : readable(*link), area);
            };
            for (int id = 0; id < grid.x * grid.y; ++id) add(id);
            if (!set.image.empty()) continue;
            for (const auto& [id, tile] : set.tiles) add(id);
        }
    }

    /// `at` goes from (0, 0) to (1, 1) over the cell.
    [[nodiscard]] Color color(Cell cell, Vec2 at) const {
        const Swatch* swatch = cell.empty() ? nullptr : swatches_.find(key(cell.gid()));
        if (swatch == nullptr) return Color::transparent();
        if (cell.has(Cell::flip_vertical)) at.y = 1 - at.y;
        if (cell.has(Cell::flip_horizontal)) at.x = 1 - at.x;
        if (cell.has(Cell::flip_diagonal)) std::swap(at.x, at.y);
        const Point texel = floor_to_point(at * side);
        return (
            *swatch)[std::clamp(texel.y, 0, side - 1) * side + std::clamp(texel.x, 0, side - 1)];
    }

private:
    using Swatch = std::array<Color, std::size_t{side} * side>;

    static Point key(std::uint32_t gid) { return {static_cast<int>(gid), 0}; }

    /// The level's own view reports a picture that cannot be read, if it needs it.
    static Image readable(const ImageLink& link) {
        try {
            return link.empty() ? Image() : load_image(link);
        } catch (const Error&) {
            return {};
        }
    }

    static Swatch swatch_of(const Image& image, Rect area) {
        const Image small = resampled(image, area, {side, side});
        Swatch swatch;
        std::copy(small.pixels().begin(), small.pixels().end(), swatch.begin());
        return swatch;
    }

    ChunkGrid<Swatch> swatches_;
};

class SourceMaker {
public:
    SourceMaker(const Stage& stage, Box world, Point size)
        : stage_(stage),
          size_(size),
          to_texels_(Transform::scaling(to_vec(size) / world.size()) *
                     Transform::translation(-world.min)) {}

    [[nodiscard]] MiniMap::Source make(int number) {
        const FlatLayer& flat = stage_.layers()[number];
        const Property* said = flat.property("mini_map");
        const std::optional<bool> wanted = said != nullptr ? said->boolean() : std::nullopt;
        if (!wanted.value_or(flat.look.visible && flat.look.parallax == Vec2{1, 1})) return {};
        const Color tint = flat.look.tint.faded(flat.look.opacity);
        if (const auto* image = std::get_if<ImageLayer>(&flat.layer->content)) {
            return of_image(*image, flat.look.offset, tint);
        }
        if (const auto* things = std::get_if<ObjectLayer>(&flat.layer->content)) {
            return of_objects(*things, flat.look.offset, tint, wanted.has_value());
        }
        return of_tiles(number, flat.look.offset, tint);
    }

private:
    [[nodiscard]] const std::shared_ptr<const TileSwatches>& swatches() {
        if (!swatches_) swatches_ = std::make_shared<TileSwatches>(stage_.level());
        return swatches_;
    }

    /// The image at about the size at which the map shows it, when it is `placed` in the world.
    [[nodiscard]] std::shared_ptr<const Image> small(const ImageLink& link, Transform placed) {
        std::shared_ptr<const Image>& known = images_[&link];
        if (known) return known;
        placed = to_texels_ * placed;
        const auto side = [](int pixels, Vec2 axis) {
            return std::clamp(floor_to_int(pixels * length(axis) + 0.5), 1, pixels);
        };
        const Point size{side(link.size.x, placed.x_axis), side(link.size.y, placed.y_axis)};
        const Image whole = load_image(link);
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
    Point size_;
    Transform to_texels_;
    std::shared_ptr<const TileSwatches> swatches_;
    std::map<const ImageLink*, std::shared_ptr<const Image>> images_;
};

}  // namespace

std::vector<MiniMap::Source> map_sources(const Stage& stage, Box world, Point size) {
    SourceMaker maker(stage, world, size);
    std::vector<MiniMap::Source> sources(stage.layers().size());
    for (int layer = 0; layer < std::ssize(sources); ++layer) sources[layer] = maker.make(layer);
    return sources;
}

}  // namespace sw
