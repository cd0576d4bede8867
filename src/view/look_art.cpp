#include "view/look_art.hpp"

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"

namespace sw {

Sheet read_sheet_or_image(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    if (trimmed(without_bom(bytes)).starts_with('{')) return load_sheet(file);
    return grid_sheet(file, image_size(bytes, {file}));
}

void LookArt::load(Asset image) {
    if (image.empty() || sheets_.contains(image.id())) return;
    std::unique_ptr<SpriteSheet>& slot = sheets_[image.id()];
    const std::filesystem::path file = files.emplace_back(stage_.file_of(image));
    Sheet sheet = read_sheet_or_image(file);
    files.push_back(sheet.image);
    slot = std::make_unique<SpriteSheet>(pictures_, std::move(sheet));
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

}  // namespace sw
