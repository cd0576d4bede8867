// The pictures that the HUD and the title screen draw for themselves.
#pragma once

#include <array>

#include "scrollwork/view/sprite_sheet.hpp"

namespace updraft {

struct Art {
    /// A picture that repeats across.
    struct Strip {
        sw::Picture picture;
        double width = 1;
    };

    std::array<sw::Picture, 3> weapons;
    sw::Picture needle;
    Strip sky, far, middle, mist;
    sw::Picture island;
    sw::Picture sails;
    sw::Picture puff;
    sw::SpriteSheet ship;
    sw::SpriteSheet swift;

    void load(sw::Pictures& pictures);
};

}  // namespace updraft
