#pragma once

#include "scrollwork/gfx/canvas.hpp"

#include "kit/fog_map.hpp"

namespace sw {

/// Draws a stage's fog, if it has any. Each frame paints a coarse picture of what is in view, so it
/// costs the same at any zoom.
class FogView {
public:
    /// The pictures must outlive it.
    FogView(const Stage& stage, Pictures& pictures);
    FogView(const FogView&) = delete;
    FogView& operator=(const FogView&) = delete;
    ~FogView();

    /// In the canvas's present layer. `seconds` moves the clouds.
    void draw(Canvas& canvas, double seconds);

private:
    const FogMap* fog_;
    Pictures& pictures_;
    Picture picture_;
    Image colors_;
};

}  // namespace sw
