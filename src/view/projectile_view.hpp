#pragma once

#include <array>
#include <vector>

#include "scrollwork/gfx/canvas.hpp"

#include "kit/projectile_pool.hpp"
#include "view/look_art.hpp"

namespace sw {

/// Draws a stage's projectiles, if it has any: the upright ones as columns, in one call for each
/// blend mode, and those that turn as sprites.
class ProjectileView {
public:
    /// Loads the kinds' images.
    ProjectileView(const Stage& stage, LookArt& art);

    /// In the canvas's present layer. The view must last until the frame ends.
    void draw(Canvas& canvas, double fraction);

private:
    struct Style {
        std::vector<Picture> by_age;  ///< In ticks, for one pass of the clip.
        bool loops = true;
        bool glows = false;
        bool turns = false;
    };
    struct Columns {
        std::vector<float> x;
        std::vector<float> y;
        std::vector<Picture> pictures;
    };

    void draw_those(Canvas& canvas, double fraction, bool glowing);

    const Stage& stage_;
    const ProjectilePool* pool_;
    std::vector<Style> styles_;
    std::array<Columns, 2> columns_;  // Plain, and glowing. Empty if no kind is.
};

}  // namespace sw
