#include "scrollwork/view/level_view.hpp"

#include <utility>
#include <variant>

#include "level/streamed.hpp"
#include "view/as_exported.hpp"
#include "view/level_shaders.hpp"
#include "view/level_view_parts.hpp"

namespace sw {
namespace {

double number_or_zero(const FlatLayer& layer, std::string_view name) {
    const Property* property = layer.property(name);
    return property != nullptr ? property->number().value_or(0) : 0;
}

/// Null unless it is held whole.
const ImageLayer* shown_image(const FlatLayer& flat) {
    const auto* layer = std::get_if<ImageLayer>(&flat.layer->content);
    if (layer == nullptr || is_streamed(flat, layer->image)) return nullptr;
    return flat.look.visible && !layer->image.empty() ? layer : nullptr;
}

}  // namespace

LevelView::Parts::Parts(const Level& shown, Atlas& atlas, LevelViewSettings chosen, Draft* edited)
    : level(shown),
      draft(edited),
      settings(std::move(chosen)),
      images(atlas),
      art(shown, images),
      backdrops(shown, images, settings.streaming, settings.is_live, settings.is_terrain),
      object_art(flatten(shown), images, backdrops) {
    const std::vector<FlatLayer> flat = flatten(level);
    const auto own_image = [&](const FlatLayer& layer) {
        return is_terrain(layer) ? nullptr : shown_image(layer);
    };
    std::vector<ImageRequest> requests;
    for (const FlatLayer& layer : flat) {
        if (const ImageLayer* image = own_image(layer)) {
            requests.push_back(ImageLayerView::request_for(*image));
        }
    }
    images.load(requests);

    layers = std::vector<LayerView>(flat.size());
    auto request = requests.begin();
    for (std::size_t i = 0; i < flat.size(); ++i) {
        set_up(layers[i], flat[i], static_cast<int>(i));
        if (const ImageLayer* image = own_image(flat[i])) {
            layers[i].content.emplace<ImageLayerView>(*image, std::move(*request++));
        }
    }
    atlas.tidy();
}

void LevelView::Parts::set_up(LayerView& view, const FlatLayer& flat, int number) {
    view.look = flat.look;
    if (settings.as_exported) {
        view.look.parallax = {1, 1};
        view.look.opacity = exported_opacity(view.look.opacity);
    } else if (draft == nullptr) {
        view.drift = {number_or_zero(flat, "drift_x"), number_or_zero(flat, "drift_y")};
    }
    if (is_terrain(flat)) view.look.parallax = {1, 1};
    if (!flat.look.visible || is_terrain(flat)) return;
    if (const auto* tiles = std::get_if<TileLayer>(&flat.layer->content)) {
        const auto find_chunk = [this, tiles, number](Point chunk) {
            return settings.find_chunk ? settings.find_chunk(number, chunk)
                                       : tiles->cells.find_chunk(chunk);
        };
        view.content.emplace<TileLayerView>(
            level.grid, art, images.atlas().device(), tiles->cells.chunks(), find_chunk,
            settings.as_exported ? TileShuffle() : TileShuffle(level, flat, settings.shuffle_seed),
            settings.as_exported ? TileSlip(level, tiles->cells) : TileSlip());
    } else if (const auto* things = std::get_if<ObjectLayer>(&flat.layer->content)) {
        view.sorted_by_y = (things->sorted_by_y || flat.flag("sorted")) && !settings.as_exported;
        ObjectStyle style{level, flat, art, object_art, settings.as_exported};
        if (draft != nullptr) {
            view.content.emplace<DraftObjects>(std::move(style), *draft);
        } else {
            view.content.emplace<ObjectLayerView>(std::move(style), settings.is_live);
        }
    } else if (const auto* image = std::get_if<ImageLayer>(&flat.layer->content)) {
        if (const Backdrop* backdrop = backdrops.find(&image->image)) view.content = backdrop;
    }
}

void LevelView::Parts::look_through(Canvas& canvas, Vec2 parallax) const {
    Viewpoint view = viewpoint;
    view.center += (level.parallax_origin - view.center) * (Vec2{1, 1} - parallax);
    const Vec2 half = canvas.size() / 2;
    view.center = canvas.list().snapped(view.center) + (half - canvas.list().snapped(half));
    canvas.set_view(view.to_screen(canvas.size()));
}

Vec2 LevelView::Parts::offset_of(const LayerView& layer, const DrawList& list,
                                 double seconds) const {
    // Offsets are in 256ths of a pixel, as the view is, so that the pieces of a layer meet
    // exactly. Coarser steps keep the painter's nudge from rounding an export's 0.495 up.
    const double steps = settings.as_exported ? 64 : 256;
    const Vec2 exact = list.snapped(layer.look.offset + layer.drift * seconds) * steps;
    return Vec2{std::floor(exact.x), std::floor(exact.y)} / steps;
}

void LevelView::Parts::stream(Canvas& canvas, const Viewpoint& wanted, double seconds) {
    const DrawList& list = canvas.list();
    const auto lens = [&](int number, const Viewpoint& from) -> std::optional<Transform> {
        const LayerView& layer = layers[number];
        if (layer.tint().a == 0) return std::nullopt;
        viewpoint = from;
        look_through(canvas, layer.look.parallax);
        return list.to_pixels() * Transform::translation(offset_of(layer, list, seconds));
    };
    const Point screen = list.screen().size();
    viewpoint = backdrops.prepare(wanted, screen, screen.y / canvas.size().y, std::cref(lens));
}

void LevelView::Parts::load_shaders(Pictures& pictures) {
    screen_shader = load_map_shader(level, pictures);
    auto view = layers.begin();
    for (const FlatLayer& flat : flatten(level)) {
        (view++)->shading = load_layer_shader(level, flat, pictures);
    }
}

LevelView::LevelView(const Level& level, Pictures& pictures, LevelViewSettings settings)
    : parts_(std::make_unique<Parts>(level, pictures.atlas(), std::move(settings))) {
    if (!parts_->settings.as_exported) parts_->load_shaders(pictures);
}

LevelView::LevelView(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

LevelView::~LevelView() = default;

void LevelView::draw(Canvas& canvas, const Viewpoint& viewpoint, double seconds) {
    parts_->stream(canvas, viewpoint, seconds);
    const bool tiles_moved = parts_->art.update(seconds);
    DrawList& list = canvas.list();
    int number = 0;
    for (LayerView& layer : parts_->layers) {
        const Color tint = enter_layer(canvas, number++);
        if (tint.a == 0) continue;
        const Vec2 offset = parts_->offset_of(layer, list, seconds);
        if (auto* tiles = std::get_if<TileLayerView>(&layer.content)) {
            if (tiles_moved) tiles->forget();
            tiles->draw(list, offset, tint);
        } else if (auto* objects = std::get_if<ObjectLayerView>(&layer.content)) {
            objects->draw(canvas, offset, tint, parts_->with_shapes);
        } else if (const auto* image = std::get_if<ImageLayerView>(&layer.content)) {
            image->draw(list, offset, tint);
        } else if (const auto* backdrop = std::get_if<const Backdrop*>(&layer.content)) {
            parts_->backdrops.draw(list, **backdrop, offset, tint);
        } else if (auto* loose = std::get_if<DraftObjects>(&layer.content)) {
            loose->draw(canvas, offset, tint, parts_->with_shapes);
        } else if (auto* painted = std::get_if<DraftImage>(&layer.content)) {
            painted->draw(list, offset, tint);
        }
    }
    enter_layer(canvas, number);
    canvas.set_time(seconds);
    shade_level(canvas, parts_->screen_shader);
}

Color LevelView::enter_layer(Canvas& canvas, int layer) const {
    static const LayerView plain;
    const LayerView* found = parts_->find(layer);
    const LayerView& view = found != nullptr ? *found : plain;
    parts_->look_through(canvas, view.look.parallax);
    canvas.set_layer(
        {layer, view.sorted_by_y, view.look.blend, view.shading.shader, view.shading.amount});
    return view.tint();
}

void LevelView::show_shapes(bool show) {
    parts_->with_shapes = show;
}

void LevelView::refresh(int layer, Point chunk) {
    LayerView* view = parts_->find(layer);
    if (view == nullptr) return;
    if (auto* tiles = std::get_if<TileLayerView>(&view->content)) tiles->refresh(chunk);
}

void LevelView::wait_for_tiles() {
    parts_->backdrops.wait_for_tiles();
}

StreamCounts LevelView::stream_counts() const {
    return parts_->backdrops.counts();
}

std::vector<Problem> LevelView::take_problems() {
    return parts_->backdrops.take_problems();
}

Picture LevelView::tile_picture(std::uint32_t gid) const {
    return parts_->art.slot(parts_->art.code(gid)).shown;
}

std::size_t LevelView::chunks_built() const {
    std::size_t count = 0;
    for (const LayerView& layer : parts_->layers) {
        if (const auto* tiles = std::get_if<TileLayerView>(&layer.content)) {
            count += tiles->chunks_built();
        }
    }
    return count;
}

}  // namespace sw
