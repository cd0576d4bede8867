#include "scrollwork/view/level_view.hpp"

#include <utility>
#include <variant>

#include "level/streamed.hpp"
#include "view/as_exported.hpp"
#include "view/backdrops.hpp"
#include "view/draft_image.hpp"
#include "view/draft_objects.hpp"
#include "view/draft_view.hpp"
#include "view/image_layer_view.hpp"
#include "view/level_shaders.hpp"
#include "view/object_layer_view.hpp"
#include "view/tile_layer_view.hpp"

namespace sw {
namespace {

struct LayerView {
    LayerLook look;
    Vec2 drift;  ///< Pixels a second.
    bool sorted_by_y = false;
    DrawLayer shading;
    std::variant<std::monostate, TileLayerView, ObjectLayerView, ImageLayerView, const Backdrop*,
                 DraftObjects, DraftImage>
        content;

    [[nodiscard]] Color tint() const { return look.tint.faded(look.visible ? look.opacity : 0); }
};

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

const Image* draft_pixels(const Draft& draft, const FlatLayer& flat) {
    const auto* layer = std::get_if<ImageLayer>(&flat.layer->content);
    return layer != nullptr ? draft.pixels_of(layer->image) : nullptr;
}

/// What is being painted is not read from its file, just as terrain is not.
LevelViewSettings draft_settings(const Draft& draft, const StreamSettings& streaming) {
    return {.streaming = streaming, .is_terrain = [&draft](const FlatLayer& flat) {
                return draft_pixels(draft, flat) != nullptr;
            }};
}

}  // namespace

struct LevelView::Parts {
    Parts(const Level& shown, Atlas& atlas, LevelViewSettings chosen, Draft* edited = nullptr)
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

    [[nodiscard]] bool is_terrain(const FlatLayer& flat) const {
        return settings.is_terrain && settings.is_terrain(flat);
    }

    void set_up(LayerView& view, const FlatLayer& flat, int number) {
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
                settings.as_exported ? TileShuffle()
                                     : TileShuffle(level, flat, settings.shuffle_seed),
                settings.as_exported ? TileSlip(level, tiles->cells) : TileSlip());
        } else if (const auto* things = std::get_if<ObjectLayer>(&flat.layer->content)) {
            const Property* sorted = flat.property("sorted");
            const bool asked = sorted != nullptr && sorted->boolean() == true;
            view.sorted_by_y = (things->sorted_by_y || asked) && !settings.as_exported;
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

    /// Sets the view of a layer with the given parallax. Tiled's rule: it stays where it was
    /// drawn when the view is centred on the parallax origin.
    void look_through(Canvas& canvas, Vec2 parallax) const {
        Viewpoint view = viewpoint;
        view.center += (level.parallax_origin - view.center) * (Vec2{1, 1} - parallax);
        const Vec2 half = canvas.size() / 2;
        view.center = canvas.list().snapped(view.center) + (half - canvas.list().snapped(half));
        canvas.set_view(view.to_screen(canvas.size()));
    }

    [[nodiscard]] Vec2 offset_of(const LayerView& layer, const DrawList& list,
                                 double seconds) const {
        // Offsets are in 256ths of a pixel, as the view is, so that the pieces of a layer meet
        // exactly. Coarser steps keep the painter's nudge from rounding an export's 0.495 up.
        const double steps = settings.as_exported ? 64 : 256;
        const Vec2 exact = list.snapped(layer.look.offset + layer.drift * seconds) * steps;
        return Vec2{std::floor(exact.x), std::floor(exact.y)} / steps;
    }

    /// Loads what the backdrops need, and settles the frame's viewpoint.
    void stream(Canvas& canvas, const Viewpoint& wanted, double seconds) {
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

    void load_shaders(Pictures& pictures) {
        screen_shader = load_map_shader(level, pictures);
        auto view = layers.begin();
        for (const FlatLayer& flat : flatten(level)) {
            (view++)->shading = load_layer_shader(level, flat, pictures);
        }
    }

    [[nodiscard]] LayerView* find(int layer) {
        return layer >= 0 && layer < std::ssize(layers) ? &layers[layer] : nullptr;
    }

    const Level& level;
    Draft* draft;
    LevelViewSettings settings;
    LevelImages images;
    TileArt art;
    Backdrops backdrops;
    ObjectArt object_art;
    std::vector<LayerView> layers;
    ScreenShader screen_shader;
    Viewpoint viewpoint;
    bool with_shapes = false;
};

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

DraftView::DraftView(const Level& level, Pictures& pictures, Draft& draft,
                     const StreamSettings& streaming)
    : view_(std::make_unique<LevelView::Parts>(level, pictures.atlas(),
                                               draft_settings(draft, streaming), &draft)) {
    auto layer = view_.parts_->layers.begin();
    for (const FlatLayer& flat : flatten(level)) {
        if (const Image* pixels = draft_pixels(draft, flat)) {
            layer->content.emplace<DraftImage>(*pixels, pictures.atlas());
        }
        try {
            layer->shading = load_layer_shader(level, flat, pictures);
        } catch (const Error& error) {
            problems_.push_back(error.problem());
        }
        ++layer;
    }
}

void DraftView::set_look(int layer, const LayerLook& look) {
    view_.parts_->layers.at(layer).look = look;
}

void DraftView::forget_object(int layer, int id) {
    auto* objects = std::get_if<DraftObjects>(&view_.parts_->layers.at(layer).content);
    if (objects != nullptr) objects->forget(id);
}

void DraftView::repaint(const Image& pixels, Rect area) {
    for (LayerView& layer : view_.parts_->layers) {
        if (auto* image = std::get_if<DraftImage>(&layer.content)) image->repaint(pixels, area);
    }
}

bool DraftView::is_outdated() const {
    return view_.parts_->object_art.paints_shapes() == shows_pictures(flatten(view_.parts_->level));
}

std::vector<Problem> DraftView::take_problems() {
    for (Problem& problem : view_.take_problems()) problems_.push_back(std::move(problem));
    return std::exchange(problems_, {});
}

}  // namespace sw
