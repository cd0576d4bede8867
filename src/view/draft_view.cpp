#include "view/draft_view.hpp"

#include <utility>

#include "view/level_shaders.hpp"
#include "view/level_view_parts.hpp"

namespace sw {
namespace {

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
