#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "scrollwork/animation/sheet.hpp"
#include "scrollwork/gfx/pictures.hpp"

namespace sw {

/// A sheet whose frames are ready to draw. Make it in `Game::load_art`.
class SpriteSheet {
public:
    /// With no frames.
    SpriteSheet() = default;
    SpriteSheet(Pictures& pictures, Sheet sheet);
    SpriteSheet(SpriteSheet&& other) noexcept;
    SpriteSheet& operator=(SpriteSheet&& other) noexcept;
    ~SpriteSheet();

    [[nodiscard]] const Sheet& sheet() const { return sheet_; }
    [[nodiscard]] int frame_count() const { return static_cast<int>(frames_.size()); }
    /// Blank if there is no such frame.
    [[nodiscard]] Picture frame(int number) const;
    /// What a clip shows `seconds` after its start; the first frame if there is no such clip.
    [[nodiscard]] Picture at(std::string_view clip, double seconds) const;

private:
    Pictures* pictures_ = nullptr;
    std::weak_ptr<const void> pictures_alive_;
    Sheet sheet_;
    std::vector<Picture> frames_;
};

}  // namespace sw
