#pragma once

#include <functional>
#include <optional>

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/level/level.hpp"
#include "scrollwork/view/streaming.hpp"

namespace sw {

struct LevelPictureSettings {
    std::optional<Rect> area;                        ///< In the world; the whole level if empty.
    bool shapes = false;                             ///< Also draw shapes and text objects.
    StreamSettings streaming;                        ///< It waits for tiles, whatever these say.
    std::function<void(const Problem&)> on_warning;  ///< Told of trouble with streamed images.
};

/// A level as Tiled exports it: at time 0, on a transparent background, with no parallax. It is
/// drawn in pieces, so it can be larger than any texture.
[[nodiscard]] Image draw_level(Renderer& renderer, const Level& level,
                               const LevelPictureSettings& settings = {});

}  // namespace sw
