#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "scrollwork/gfx/pictures.hpp"
#include "scrollwork/stage/stage.hpp"
#include "scrollwork/view/streaming.hpp"

namespace sw {

/// A small picture of a whole stage, in the atlas, that follows its tiles, terrain and fog. It is
/// sampled texel by texel, so its cost follows its own size and not the level's.
class MiniMap {
public:
    /// The colour at a point of the world.
    using Source = std::function<Color(Vec2)>;

    static constexpr int max_side = 4096;
    static constexpr int max_texels = 1 << 19;

    /// `scale` is in texels for each pixel of the world, and is lowered to keep to the limits. The
    /// stage and the pictures must outlive it.
    MiniMap(const Stage& stage, Pictures& pictures, double scale,
            const StreamSettings& streaming = {});
    MiniMap(const MiniMap&) = delete;
    MiniMap& operator=(const MiniMap&) = delete;
    ~MiniMap();

    /// Internal: takes one layer, numbered as `flatten` lists them, from elsewhere.
    void supply(int layer, Source source);
    /// Lays something over all layers, in place of the fog.
    void cover(Source source);
    /// Says that a layer has changed there.
    void refresh(Box area);
    /// Says that the cover has changed, anywhere.
    void refresh_cover();
    /// Once a frame: repaints a bounded part of what has changed, and allocates nothing.
    void update();

    [[nodiscard]] Picture picture() const;
    /// What the picture covers: the level's play area.
    [[nodiscard]] Box world() const;
    /// Internal: how many texels it has sampled the layers for so far.
    [[nodiscard]] std::size_t texels_sampled() const;

private:
    void refresh_changes();

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw
