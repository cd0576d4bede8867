#pragma once

#include <cstdint>
#include <memory>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/terrain/terrain.hpp"

namespace sw {

/// Draws a terrain in one call. A `StageView` has one already.
class TerrainView {
public:
    /// What one frame has sent to the GPU.
    struct Uploads {
        int zones = 0;
        std::int64_t pixels = 0;
    };

    /// The terrain and the pictures must outlive it.
    TerrainView(const Terrain& terrain, Pictures& pictures);
    TerrainView(const TerrainView&) = delete;
    TerrainView& operator=(const TerrainView&) = delete;
    ~TerrainView();

    /// Once a frame, with the canvas on the world's coordinates. It uploads the zones that have
    /// come into view, and the changed rectangle of each other one in view.
    void draw(Canvas& canvas);
    /// After `draw`: tints the zones that have been uploaded lately.
    void draw_uploads(Canvas& canvas) const;
    /// Of the latest `draw`.
    [[nodiscard]] Uploads uploads() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw
