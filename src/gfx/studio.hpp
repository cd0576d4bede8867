#pragma once

#include <optional>

#include "gfx/lettering.hpp"
#include "gfx/painter.hpp"

namespace sw {

[[nodiscard]] inline FrameCounts sum_of(FrameCounts a, FrameCounts b) {
    return {a.draw_calls + b.draw_calls, a.quads + b.quads, a.refused + b.refused};
}

/// A second canvas, for render targets. What is drawn on it is painted as soon as it is closed, so
/// the frame's own list knows nothing of targets but their pictures.
class Studio {
public:
    Studio(Atlas& atlas, Lettering& lettering, Painter& painter, Targets& targets,
           ShaderLibrary& shaders, std::size_t max_quads);

    /// Makes room for drawing, which a game with no targets never needs.
    void warm_up();
    /// Null if that is no target, or if one is open. `like` says how pictures are filtered.
    [[nodiscard]] Canvas* open(RenderTarget target, std::optional<Color> clear, Display like);
    void close();
    /// What the targets have taken since the last call.
    [[nodiscard]] FrameCounts take_counts();
    /// Forgets a target that an exception left open.
    void abandon() { open_page_.reset(); }

    [[nodiscard]] ShaderLibrary& shaders() { return shaders_; }

private:
    Atlas& atlas_;
    Lettering& lettering_;
    Painter& painter_;
    Targets& targets_;
    ShaderLibrary& shaders_;
    std::size_t max_quads_;
    std::optional<DrawList> list_;
    std::optional<Canvas> canvas_;
    std::optional<int> open_page_;
    std::optional<Color> clear_;
    FrameCounts counts_;
};

}  // namespace sw
