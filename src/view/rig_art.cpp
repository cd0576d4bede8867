#include "view/rig_art.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "scrollwork/core/tick.hpp"

#include "gfx/draw_list.hpp"

namespace sw {
namespace {

using ClipBlends = std::array<animation::ClipBlend, 3>;

ClipBlends blends_of(const animation::Rig& rig, const Skinned& skinned, double fraction) {
    const double behind = (1 - fraction) * tick_seconds * skinned.clip_speed;
    const auto blend = [&](const Skinned::Playing& playing, double amount) {
        return animation::ClipBlend{rig.clip(playing.clip.view()), playing.seconds - behind,
                                    playing.loops, amount};
    };
    const animation::ClipBlend main = blend(skinned.current, 1);
    animation::ClipBlend other{.amount = 0};
    if (!skinned.other_clip.empty()) {
        other = {rig.clip(skinned.other_clip.view()), main.seconds, main.loops,
                 skinned.other_amount};
    }
    if (main.clip != nullptr && other.clip != nullptr) {
        const double length = main.clip->end_seconds - main.clip->start_seconds;
        if (length > 0)
            other.seconds *= (other.clip->end_seconds - other.clip->start_seconds) / length;
    }
    const double left = skinned.fade_ticks_left > 0 ? skinned.fade_ticks_left + 1 - fraction : 0;
    return {main, other, blend(skinned.fading, left / std::max(skinned.fade_ticks, 1))};
}

}  // namespace

RigArt::RigArt(Pictures& pictures, const std::filesystem::path& file)
    : pictures_(pictures),
      pictures_alive_(pictures.atlas().lifetime()),
      rig_(animation::load_rig(file)) {
    std::string name;
    for (const std::filesystem::path& part : rig_.files) name += Atlas::name_of(part);
    for (Image& image : rig_.images) {
        textures_.push_back(pictures.atlas().add(fmt::format("{}#{}", name, textures_.size()),
                                                 image, {image.area()}, {file},
                                                 Atlas::Edges::kept));
        image = {};
    }
}

RigArt::~RigArt() {
    if (pictures_alive_.expired()) return;
    for (const Picture texture : textures_) pictures_.release(texture);
}

void RigArt::draw(Canvas& canvas, const Sprite& sprite, const Look& look, const Skinned* skinned,
                  std::int64_t tick, double fraction) {
    const double ticks =
        std::max(0.0, static_cast<double>(tick - 1 - look.clip_start_tick) + fraction);
    const ClipBlends blends = skinned != nullptr && skinned->current.start >= 0
                                  ? blends_of(rig_, *skinned, fraction)
                                  : ClipBlends{{{rig_.clip(look.clip.view()), ticks * tick_seconds},
                                                {.amount = 0},
                                                {.amount = 0}}};
    const std::span<const animation::Vec3> points = poser_.pose(blends);

    const bool states_size = skinned != nullptr && skinned->pixels_per_unit != 0;
    DrawList& list = canvas.list();
    const Transform placed =
        Transform::translation(list.snapped(sprite.position)) *
        Transform::rotation(sprite.rotation) *
        Transform::scaling(sprite.scale *
                           (states_size ? skinned->pixels_per_unit : rig_.pixels_per_unit));
    for (const animation::RigTriangle& triangle : rig_.triangles) {
        MappedTriangle mapped{triangle.image < 0 ? list.atlas().white()
                                                 : textures_[triangle.image]};
        for (std::size_t i = 0; i < 3; ++i) {
            const animation::Vec3 point = points[triangle.corners[i]];
            mapped.corners[i] = placed(Vec2{point.x, point.y});
            mapped.uvs[i] = rig_.vertices[triangle.corners[i]].uv;
        }
        list.add(mapped, triangle.tint * sprite.tint, sprite);
    }
}

}  // namespace sw
