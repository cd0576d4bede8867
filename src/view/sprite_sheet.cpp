#include "scrollwork/view/sprite_sheet.hpp"

#include <utility>

#include "gfx/atlas.hpp"

namespace sw {

SpriteSheet::SpriteSheet(Pictures& pictures, Sheet sheet)
    : pictures_(&pictures), pictures_alive_(pictures.atlas().lifetime()), sheet_(std::move(sheet)) {
    std::vector<ImageCut> cuts;
    cuts.reserve(sheet_.frames.size());
    for (const SheetFrame& frame : sheet_.frames) {
        cuts.push_back({frame.area, frame.trim, frame.full_size});
    }
    frames_ = pictures.load(sheet_.image, cuts);
}

SpriteSheet::SpriteSheet(SpriteSheet&& other) noexcept = default;

SpriteSheet& SpriteSheet::operator=(SpriteSheet&& other) noexcept {
    SpriteSheet old(std::move(other));  // After the swaps, it gives back what this one held.
    std::swap(pictures_, old.pictures_);
    std::swap(pictures_alive_, old.pictures_alive_);
    std::swap(sheet_, old.sheet_);
    std::swap(frames_, old.frames_);
    return *this;
}

SpriteSheet::~SpriteSheet() {
    // What a game makes in `load_art` is often still there when the renderer has gone.
    if (pictures_alive_.expired()) return;
    for (const Picture picture : frames_) pictures_->release(picture);
}

Picture SpriteSheet::frame(int number) const {
    return number >= 0 && number < std::ssize(frames_) ? frames_[number] : Picture{};
}

Picture SpriteSheet::at(std::string_view clip, double seconds) const {
    for (const Clip& each : sheet_.clips) {
        if (each.name == clip) return frame(each.frame_at(seconds));
    }
    return frame(0);
}

}  // namespace sw
