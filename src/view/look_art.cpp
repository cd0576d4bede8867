#include "view/look_art.hpp"

#include "animation/any_sheet.hpp"
#include "gfx/shader_library.hpp"

namespace sw {

void LookArt::load(Asset image) {
    if (image.empty() || sheets_.contains(image.id())) return;
    std::unique_ptr<SpriteSheet>& slot = sheets_[image.id()];
    const std::filesystem::path file = files.emplace_back(stage_.file_of(image));
    if (animation::is_rig_file(image.view())) {
        const auto& art =
            rigs_.emplace(image.id(), std::make_unique<RigArt>(pictures_, file)).first->second;
        files.insert(files.end(), art->rig().files.begin(), art->rig().files.end());
        return;
    }
    Sheet sheet = load_sheet_or_image(file);
    files.push_back(sheet.image);
    slot = std::make_unique<SpriteSheet>(pictures_, std::move(sheet));
}

const SpriteSheet& LookArt::sheet_of(Asset image) {
    load(image);
    if (const SpriteSheet* sheet = sheets_.at(image.id()).get()) return *sheet;
    throw Error({stage_.file_of(image)}, "this needs an image or a sheet, not a mesh");
}

Picture LookArt::picture(const Look& look, double tick) {
    try {
        load(look.image);
    } catch (const Error& error) {
        problems.push_back(error.problem());
    }
    const SpriteSheet* sheet = sheets_.at(look.image.id()).get();
    if (sheet == nullptr) return {};
    const std::vector<Clip>& clips = sheet->sheet().clips;
    const bool unnamed = look.clip.empty() && !clips.empty();
    return sheet->at(
        unnamed ? clips.front().name : look.clip.view(),
        std::max(0.0, tick - static_cast<double>(look.clip_start_tick)) * tick_seconds);
}

RigArt* LookArt::rig(Asset image) const {
    const auto found = rigs_.find(image.id());
    return found != rigs_.end() ? found->second.get() : nullptr;
}

Sprite LookArt::sprite(const Look& look, const Placement& placement, const Vec2* size,
                       const LevelView& level, double tick) {
    Sprite sprite{.anchor = {0.5, 1},
                  .scale = placement.scale * Vec2{look.mirrored ? -1.0 : 1.0, 1},
                  .rotation = placement.rotation,
                  .tint = look.tint,
                  .flash = look.flash,
                  .shader = shader(look.shader),
                  .amount = look.shader_amount};
    if (!look.image.empty()) {
        sprite.picture = picture(look, tick);
    } else if (!look.cell.empty()) {
        sprite.picture = level.tile_picture(look.cell.gid());
        if (size != nullptr && sprite.picture != Picture{}) {
            sprite.scale = sprite.scale * *size / pictures_.size(sprite.picture);
        }
        if (look.cell.has(Cell::flip_horizontal)) sprite.scale.x *= -1;
        if (look.cell.has(Cell::flip_vertical)) {
            sprite.scale.y *= -1;
            sprite.anchor.y = 0;
        }
    }
    return sprite;
}

void LookArt::load_shader(Asset file) {
    if (file.empty()) return;
    const auto [slot, is_new] = shaders_.try_emplace(file.id());
    if (is_new) slot->second = pictures_.shaders().load(stage_.file_of(file));
}

Shader LookArt::shader(Asset file) {
    if (file.empty()) return {};
    try {
        load_shader(file);
    } catch (const Error& error) {
        problems.push_back(error.problem());
    }
    return shaders_.at(file.id());
}

}  // namespace sw
