// Setting up a level's backdrops, and what goes wrong with them.
#include "view/backdrops.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "level/streamed.hpp"
#include "view/bakes.hpp"
#include "view/while_loading.hpp"

namespace sw {
namespace {

bool is_same_picture(const ImageLink& a, const ImageLink& b) {
    return &a == &b || (a.file == b.file && a.embedded == b.embedded && a.color_key == b.color_key);
}

}  // namespace

Backdrops::Backdrops(const Level& level, LevelImages& images, StreamSettings settings,
                     const std::function<bool(const Object&)>& is_live,
                     const std::function<bool(const FlatLayer&)>& is_terrain)
    : level_(level), settings_(std::move(settings)) {
    int number = -1;
    for (const FlatLayer& flat : flatten(level)) {
        ++number;
        if (!flat.look.visible || (is_terrain && is_terrain(flat))) continue;
        if (const auto* layer = std::get_if<ImageLayer>(&flat.layer->content)) {
            const ImageLink& image = layer->image;
            if (!is_streamed(flat, image)) continue;
            add(flat, &image, image, {.layer = number, .area = {0, 0, image.size.x, image.size.y}},
                layer->repeat_x, layer->repeat_y);
        } else if (const auto* things = std::get_if<ObjectLayer>(&flat.layer->content)) {
            for (const Object& object : things->objects) {
                const ObjectImage* image = object.image.get();
                if (image == nullptr || !object.visible || !is_streamed(flat, *image->link) ||
                    (is_live && is_live(object))) {
                    continue;
                }
                const Vec2 position = level.grid.object_to_world()(object.position);
                add(flat, image, *image->link,
                    {.layer = number,
                     .area = image->area,
                     .placed = Transform::translation(position) * image->placed},
                    false, false);
            }
        }
    }
    if (!backdrops_.empty()) set_up_cache(images);
}

void Backdrops::add(const FlatLayer& flat, const void* key, const ImageLink& image,
                    Backdrop backdrop, bool repeats_x, bool repeats_y) {
    const auto found = std::find_if(opened_.begin(), opened_.end(), [&](const Opened& known) {
        return is_same_picture(*known.image, image) && known.source.wraps_x == repeats_x &&
               known.source.wraps_y == repeats_y;
    });
    if (found != opened_.end()) {
        backdrop.source = &found->source;
    } else {
        OpenBake bake = open_bake(image, settings_, problems_);
        opened_.push_back({&image, bake.is_cached, {std::move(bake.store), repeats_x, repeats_y}});
        backdrop.source = &opened_.back().source;
    }
    // The file may have been saved again since the level measured it.
    const Point size = backdrop.pyramid().size();
    backdrop.area = intersection(backdrop.area, {0, 0, size.x, size.y});

    backdrop.while_loading = settings_.while_loading;
    if (const Property* choice = flat.property("while_loading")) {
        const std::optional<WhileLoading> named = while_loading_named(choice->text);
        backdrop.while_loading = named.value_or(backdrop.while_loading);
        if (!named) {
            problems_.push_back(
                {{image.place.file, choice->line > 0 ? choice->line : flat.layer->line},
                 fmt::format("while_loading of layer \"{}\" must be {}, not \"{}\"",
                             flat.layer->name, while_loading_words, choice->text)});
        }
    }
    numbers_.emplace(key, backdrops_.size());
    backdrops_.push_back(backdrop);
}

void Backdrops::set_up_cache(LevelImages& images) {
    std::int64_t tile_count = 0;
    for (const Opened& opened : opened_) tile_count += std::ssize(opened.source.slots);
    Device& device = images.atlas().device();
    painter_.emplace(device, settings_.cache_mb, tile_count);
    if (painter_->capacity() < std::ssize(opened_)) {
        throw Error({level_.file},
                    fmt::format("a cache of {} tiles cannot hold one for each of {} streamed "
                                "images; raise streaming.cache_mb, or use fewer",
                                painter_->capacity(), opened_.size()));
    }
    holds_all_ = painter_->capacity() >= tile_count;
    cache_.emplace(painter_->capacity(), settings_.wait ? 0 : std::clamp(settings_.workers, 0, 16),
                   TexelOrder{.premultiplied = true, .blue_first = device.blue_first()},
                   [this](int slot, const TilePixels& pixels) { painter_->upload(slot, pixels); });
    for (Opened& opened : opened_) {
        cache_->pin({&opened.source, {opened.source.store.pyramid().top(), {}}});
    }
    const auto any = [&](WhileLoading choice) {
        return std::any_of(backdrops_.begin(), backdrops_.end(),
                           [&](const Backdrop& each) { return each.while_loading == choice; });
    };
    if (any(WhileLoading::fog)) fog_ = images.add(BackdropPainter::fog_image());
    holds_back_ = any(WhileLoading::hold);
    glimpses_.resize(backdrops_.size());
    goal_glimpses_.resize(backdrops_.size());
    count();
}

const Backdrop* Backdrops::find(const void* image) const {
    const auto found = numbers_.find(image);
    return found != numbers_.end() ? &backdrops_[found->second] : nullptr;
}

void Backdrops::draw(DrawList& list, const Backdrop& backdrop, Vec2 offset, Color tint) {
    painter_->draw(list, *cache_, backdrop, offset, tint);
    if (backdrop.while_loading == WhileLoading::fog) {
        BackdropPainter::draw_fog(list, backdrop, offset, fog_,
                                  settings_.fog.faded(tint.a / 255.0));
    }
}

std::vector<Problem> Backdrops::take_problems() {
    for (Opened& opened : opened_) {
        if (!opened.source.first_damage || std::exchange(opened.reported, true)) continue;
        Problem damage = opened.source.store.damage(*opened.source.first_damage);
        if (opened.is_cached) {
            std::error_code ignored;
            std::filesystem::remove(damage.place.file, ignored);
            damage.cause = "its bake in the cache is damaged, and is made again at its next use";
        }
        problems_.push_back(
            image_problem(*opened.image, damage.cause + ". Meanwhile a coarser level shows there"));
    }
    if (too_coarse_ && !std::exchange(told_of_coarsening_, true)) {
        problems_.push_back({{level_.file},
                             fmt::format("a cache of {} tiles cannot hold all that is in view, so "
                                         "it shows coarser; raise streaming.cache_mb",
                                         cache_->capacity())});
    }
    return std::exchange(problems_, {});
}

}  // namespace sw
