#pragma once

#include <filesystem>
#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/view/sprite_sheet.hpp"

namespace burrow {

/// The scene behind the title and the level select: a crew trudges through a gallery at dusk.
class Title {
public:
    Title() = default;
    Title(sw::Pictures& pictures, const std::filesystem::path& folder);

    void draw(sw::Canvas& canvas, double seconds) const;

private:
    sw::Picture sky_, clouds_, land_;
    sw::SpriteSheet wheel_, lantern_, beam_;
    std::vector<sw::SpriteSheet> miners_;
};

}  // namespace burrow
