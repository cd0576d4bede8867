#include "view/look_art.hpp"

#include "animation/any_sheet.hpp"
#include "gfx/shader_library.hpp"

namespace sw {

void LookArt::load(Asset image) {
    if (image.empty() || sheets_.contains(image.id())) return;
    std::unique_ptr<SpriteSheet>& slot = sheets_[image.id()];
    const std::filesystem::path file = files.emplace_back(stage_.file_of(image));
    Sheet sheet = load_sheet_or_image(file);
    files.push_back(sheet.image);
    slot = std::make_unique<SpriteSheet>(pictures_, std::move(sheet));
}

const SpriteSheet& LookArt::sheet_of(Asset image) {
    load(image);
    return *sheets_.at(image.id());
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
    return sheet->at(unnamed ? clips.front().name : look.clip.view(),
                     std::max(0.0, tick - static_cast<double>(look.clip_start)) * tick_seconds);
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
