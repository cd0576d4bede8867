#pragma once

#include <optional>

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/level/level.hpp"

namespace sw {

struct LevelPictureSettings {
    std::optional<Rect> area;  ///< In the world; the whole level if empty.
    bool shapes = false;       ///< Also draw shapes and text objects.
};

/// A level as Tiled exports it: at time 0, on a transparent background, with no parallax. It is
/// drawn in pieces, so it can be larger than any texture.
[[nodiscard]] Image draw_level(Renderer& renderer, const Level& level,
                               const LevelPictureSettings& settings = {});

}  // namespace sw
