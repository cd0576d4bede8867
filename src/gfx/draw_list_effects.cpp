// How flashes and a game's shaders are noted in a draw list. draw_list.cpp has the rest.
#include <algorithm>
#include <limits>

#include "gfx/draw_list.hpp"

namespace sw {
namespace {

/// Each is stated, not worked out from a side, so that neighbours share them to the bit.
void set_corners(Quad& quad, const std::array<Vec2, 3>& corners, Vec2 origin) {
    const auto x = [&](std::size_t at) { return static_cast<float>(corners[at].x - origin.x); };
    const auto y = [&](std::size_t at) { return static_cast<float>(corners[at].y - origin.y); };
    quad.x = x(0);
    quad.y = y(0);
    quad.axes = {x(1), y(1), x(2), y(2)};
}

}  // namespace

std::uint16_t DrawList::shading_of(Shader shader, float amount) {
    if (shader == Shader{} || amount == 0) return 0;
    const Shading wanted{shader, amount, center_};
    const auto found = std::find(shadings_.begin(), shadings_.end(), wanted);
    const auto index = static_cast<std::uint16_t>(found - shadings_.begin());
    if (index == max_shadings) {
        refuse(1);
        return 0;
    }
    if (found == shadings_.end()) shadings_.push_back(wanted);
    return index;
}

void DrawList::add_with_effects(Picture picture, const Transform& placed, Color tint,
                                const Sprite& sprite, std::uint32_t flags) {
    const bool is_plain = sprite.flash.a == 0 && (sprite.shader == Shader{} || sprite.amount == 0);
    if (is_plain) return add(picture, placed, tint, sprite.position, flags);
    add_extended(picture, placed, tint, sprite, flags);
}

void DrawList::add_extended(Picture picture, const Transform& placed, Color tint,
                            const Sprite& sprite, std::uint32_t flags) {
    const std::uint16_t own = shading_of(sprite.shader, sprite.amount == 0 ? 0 : 1);
    const std::size_t before = quads_.size();
    if (before + 2 > quads_.capacity()) return refuse(1);

    const std::uint16_t of_layer = shading_;
    if (own != 0) shading_ = own;
    add(picture, placed, tint, sprite.position, flags | Quad::extended);
    shading_ = of_layer;
    if (quads_.size() == before) return;
    quads_.push_back({.tint = sprite.flash, .axes = {own != 0 ? sprite.amount : 1}});
    ++runs_.back().count;
    has_extended_quads_ = true;
}

void DrawList::add(const MappedTriangle& triangle, Color tint, const Sprite& sprite) {
    const std::size_t before = quads_.size();
    if (before + 3 > quads_.capacity()) return refuse(1);
    // It is culled, and joins a run, as the picture would that fills its bounds.
    const auto& [a, b, c] = triangle.corners;
    const Box bounds = merged(merged(Box{a, a}, b), c);
    const Vec2 size = to_vec(atlas_.placement(triangle.picture).size);
    add_extended(triangle.picture,
                 Transform::translation(bounds.min) * Transform::scaling(bounds.size() / size),
                 tint, sprite, Quad::triangle | Quad::mapped);
    if (quads_.size() == before) return;
    set_corners(quads_[before], triangle.corners, center_);
    set_corners(quads_.emplace_back(), triangle.uvs, {});
    ++runs_.back().count;
}

void DrawList::add(const ScreenShader& pass) {
    if (screens_.size() == max_screen_draws) return refuse(1);
    const Transform back = to_pixels().inverse();
    Run run = next_run(Run::Kind::screen, screens_.size(), 0);
    run.blend = pass.blend;
    run.shading = shading_of(pass.shader, static_cast<float>(pass.amount));
    if (layer_.sorted_by_y) run.y = std::numeric_limits<double>::infinity();
    if (run.shading == 0) return;
    runs_.push_back(run);
    screens_.push_back({back.x_axis * screen_.width, back.y_axis * screen_.height, pass.grain});
}

bool DrawList::bridge(Run& shaded, const Run& between, const Run& next) {
    Run as_shaded = between;
    as_shaded.shading = next.shading;
    if (between.shading != 0 || shaded.layer != next.layer || !can_share_a_draw(shaded, next) ||
        !can_share_a_draw(as_shaded, next)) {
        return false;
    }
    for (Quad& quad : std::span(quads_).subspan(between.first, between.count)) {
        quad.picture |= Quad::unshaded;
    }
    shaded.count += between.count + next.count;
    return true;
}

}  // namespace sw
