#include "gfx/draw_list.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace sw {
namespace {

constexpr std::size_t max_column_sprites = std::size_t{1} << 20;
constexpr std::size_t max_tile_draws = 4096;
constexpr std::size_t max_patch_draws = 1024;
constexpr std::size_t max_patches = 32768;
constexpr double unsorted = -std::numeric_limits<double>::infinity();

std::array<float, 4> axes_of(const Transform& t) {
    return {static_cast<float>(t.x_axis.x), static_cast<float>(t.x_axis.y),
            static_cast<float>(t.y_axis.x), static_cast<float>(t.y_axis.y)};
}

bool is_drawn_before(const Run& a, const Run& b) {
    return std::tie(a.layer, a.y, a.order) < std::tie(b.layer, b.y, b.order);
}

}  // namespace

DrawList::DrawList(Atlas& atlas, std::size_t max_quads) : atlas_(atlas) {
    quads_.reserve(max_quads);
    ordered_.reserve(max_quads);
    columns_.reserve(max_column_sets);
    tiles_.reserve(max_tile_draws);
    patch_draws_.reserve(max_patch_draws);
    patches_.reserve(max_patches);
    screens_.reserve(max_screen_draws);
    shadings_.reserve(max_shadings);
    runs_.reserve(max_quads + max_screen_draws + max_column_sets + max_tile_draws +
                  max_patch_draws);
}

void DrawList::begin(const FrameSettings& frame) {
    frame_ = frame;
    frame_.display.size = {std::max(frame.display.size.x, 1), std::max(frame.display.size.y, 1)};
    screen_ = letterbox(frame_.display, frame.pixels);
    runs_.clear();
    quads_.clear();
    columns_.clear();
    tiles_.clear();
    patch_draws_.clear();
    patches_.clear();
    column_sprites_ = 0;
    refused_ = 0;
    screens_.clear();
    shadings_.resize(1);
    has_extended_quads_ = false;
    layer_ = {};
    set_view({});
}

Transform DrawList::to_pixels() const {
    return Transform::scaling(to_vec(screen_.size()) / to_vec(frame_.display.size)) * view_;
}

void DrawList::set_view(const Transform& view) {
    view_ = view;
    const Transform forward = to_pixels();
    const Transform back = forward.inverse();
    view_axes_ = axes_of(forward);
    visible_ = back(Box{{}, to_vec(screen_.size())});
    pixel_size_ = std::sqrt(std::abs(cross(back.x_axis, back.y_axis)));
    // In 256ths of a pixel, so that subtracting it from whole coordinates gives exact floats.
    const Vec2 center = back(to_vec(screen_.size()) / 2);
    const double steps = pixel_size_ < 1.0 / 32 ? 0x1p20 : 256;
    center_ = Vec2{std::floor(center.x * steps + 0.5), std::floor(center.y * steps + 0.5)} / steps;
    shading_ = shading_of(layer_.shader, layer_.amount);
}

void DrawList::set_layer(const DrawLayer& layer) {
    layer_ = layer;
    shading_ = shading_of(layer.shader, layer.amount);
}

Run DrawList::next_run(Run::Kind kind, std::size_t first, int page) const {
    return {.layer = layer_.number,
            .order = static_cast<std::uint32_t>(runs_.size()),
            .y = unsorted,
            .first = static_cast<std::uint32_t>(first),
            .count = 1,
            .view = view_axes_,
            .page = page,
            .blend = layer_.blend,
            .kind = kind,
            .shading = shading_};
}

void DrawList::add(Picture picture, const Transform& placed, Color tint, Vec2 foot,
                   std::uint32_t flags) {
    const AtlasPlace& placement = atlas_.placement(picture);
    const Vec2 half = to_vec(placement.size) / 2;
    const Vec2 reach{std::abs(placed.x_axis.x) * half.x + std::abs(placed.y_axis.x) * half.y,
                     std::abs(placed.x_axis.y) * half.x + std::abs(placed.y_axis.y) * half.y};
    // Also false for a position that is not a number.
    const bool in_view = visible_.grown(reach).contains(placed(half));
    if (!in_view || placement.texels.empty() || tint.a == 0) return;
    if (quads_.size() == quads_.capacity()) return refuse(1);

    // No `Run` or `Quad` is made only to be read back at once, which would stall the processor.
    const double y = layer_.sorted_by_y ? foot.y : unsorted;
    Run* last = runs_.empty() ? nullptr : &runs_.back();
    if (last != nullptr && last->kind == Run::Kind::quads && last->layer == layer_.number &&
        last->y == y && last->page == placement.page && last->blend == layer_.blend &&
        last->shading == shading_ && last->view == view_axes_) {
        ++last->count;
    } else {
        runs_.emplace_back(next_run(Run::Kind::quads, quads_.size(), placement.page)).y = y;
    }
    Quad& quad = quads_.emplace_back();
    quad.x = static_cast<float>(placed.origin.x - center_.x);
    quad.y = static_cast<float>(placed.origin.y - center_.y);
    quad.picture = picture.index | flags;
    quad.tint = tint;
    quad.axes = axes_of(placed);
}

void DrawList::add(const SpriteColumns& sprites) {
    const std::size_t count = sprites.x.size();
    const auto fits = [&](std::size_t size) { return size == count || size == 1; };
    const bool well_formed = sprites.y.size() == count && fits(sprites.pictures.size()) &&
                             (sprites.tints.empty() || fits(sprites.tints.size()));
    if (count == 0) return;
    if (!well_formed) return refuse(count);

    const int page = atlas_.placement(sprites.pictures.front()).page;
    const auto is_on_page = [&](Picture p) { return atlas_.placement(p).page == page; };
    const bool one_page = atlas_.is_one_page() ||
                          std::all_of(sprites.pictures.begin(), sprites.pictures.end(), is_on_page);
    if (layer_.sorted_by_y || !one_page || columns_.size() == max_column_sets ||
        column_sprites_ + count > max_column_sprites) {
        return add_one_by_one(sprites);
    }
    runs_.push_back(next_run(Run::Kind::columns, columns_.size(), page));
    const Vec2 origin = snapped(sprites.origin);
    columns_.push_back({sprites, sprites.origin - origin});
    columns_.back().sprites.origin = origin - center_;
    static constexpr Color no_tint;  // A game's shader is compiled only with tints.
    if (shading_ != 0 && sprites.tints.empty()) columns_.back().sprites.tints = {&no_tint, 1};
    column_sprites_ += count;
}

void DrawList::add_one_by_one(const SpriteColumns& sprites) {
    for (std::size_t i = 0; i < sprites.x.size(); ++i) {
        const Picture picture = sprites.pictures[sprites.pictures.size() > 1 ? i : 0];
        const Color tint =
            sprites.tints.empty() ? Color{} : sprites.tints[sprites.tints.size() > 1 ? i : 0];
        const Vec2 position = sprites.origin + Vec2{sprites.x[i], sprites.y[i]};
        const Vec2 pivot = snapped(sprites.anchor * to_vec(atlas_.placement(picture).size));
        add(picture, Transform::translation(snapped(position) - pivot), tint, position);
    }
}

void DrawList::add(const TileDraw& tiles, int page) {
    if (tiles_.size() == max_tile_draws) return refuse(1);
    runs_.push_back(next_run(Run::Kind::tiles, tiles_.size(), page));
    tiles_.push_back(tiles);
    tiles_.back().walk.origins.first -= center_;
}

bool DrawList::begin_patches(const PatchDraw& draw, Vec2 foot) {
    if (patch_draws_.size() == max_patch_draws) {
        refuse(1);
        return false;
    }
    runs_.push_back(next_run(Run::Kind::patches, patch_draws_.size(), 0));
    if (layer_.sorted_by_y) runs_.back().y = foot.y;
    patch_draws_.push_back(draw);
    patch_draws_.back().placed.origin -= center_;
    patch_draws_.back().first = static_cast<std::uint32_t>(patches_.size());
    return true;
}

void DrawList::add_patch(const Patch& patch) {
    if (patches_.size() == max_patches) return refuse(1);
    patches_.push_back(patch);
    ++patch_draws_.back().count;
}

void DrawList::finish() {
    if (!std::is_sorted(runs_.begin(), runs_.end(), is_drawn_before)) {
        std::sort(runs_.begin(), runs_.end(), is_drawn_before);
        ordered_.clear();
        for (Run& run : runs_) {
            if (run.kind != Run::Kind::quads) continue;
            const auto first = quads_.begin() + run.first;
            run.first = static_cast<std::uint32_t>(ordered_.size());
            ordered_.insert(ordered_.end(), first, first + run.count);
        }
        quads_.swap(ordered_);
    }
    std::size_t kept = 0;
    for (const Run& run : runs_) {
        if (kept > 0 && can_share_a_draw(runs_[kept - 1], run)) {
            runs_[kept - 1].count += run.count;
            runs_[kept - 1].layer = run.layer;
        } else if (run.shading != 0 && kept > 1 && bridge(runs_[kept - 2], runs_[kept - 1], run)) {
            --kept;
        } else {
            runs_[kept++] = run;
        }
    }
    runs_.resize(kept);
}

}  // namespace sw
