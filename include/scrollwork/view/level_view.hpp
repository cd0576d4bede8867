#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/level/level.hpp"
#include "scrollwork/stage/camera.hpp"
#include "scrollwork/view/streaming.hpp"

namespace sw {

struct LevelViewSettings {
    /// As Tiled exports it: no parallax, drift, shuffling or repeats, and text only with shapes.
    bool as_exported = false;
    std::uint64_t shuffle_seed = 0;
    /// Objects for which this is true are left to the game to draw.
    std::function<bool(const Object&)> is_live;
    /// Internal: where tiles come from, if not from the level itself.
    std::function<const TilePlane::Chunk*(int layer, Point chunk)> find_chunk;
    StreamSettings streaming;
    /// Internal: layers for which this is true are left to a `TerrainView`, and have no parallax.
    std::function<bool(const FlatLayer&)> is_terrain;
};

/// Draws a level at a cost that follows what is in view. Layers are numbered as `flatten` lists
/// them, and each is drawn in the canvas layer of its number.
class LevelView {
public:
    /// Loads the level's images, and bakes large ones on their first use. The level and the
    /// pictures must outlive the view.
    LevelView(const Level& level, Pictures& pictures, LevelViewSettings settings = {});
    LevelView(const LevelView&) = delete;
    LevelView& operator=(const LevelView&) = delete;
    ~LevelView();

    /// Once a frame. `seconds` drives animations and drift. It leaves the canvas on the world's
    /// coordinates, in the layer in front of the level's. Until the frame ends, this view must
    /// last and no other may be made.
    void draw(Canvas& canvas, const Viewpoint& viewpoint, double seconds);
    /// After `draw`: puts the canvas in one of the level's layers, with that layer's parallax.
    /// Returns the layer's tint.
    Color enter_layer(Canvas& canvas, int layer) const;
    /// Also draws the objects that have no picture, as outlines.
    void show_shapes(bool show);
    /// Says that tiles of one chunk have changed.
    void refresh(int layer, Point chunk);
    /// Makes the next `draw` wait for the streamed tiles in and around its view, as at a start.
    void wait_for_tiles();

    [[nodiscard]] StreamCounts stream_counts() const;
    /// Takes what has gone wrong with streamed images. Each thing is told once.
    [[nodiscard]] std::vector<Problem> take_problems();
    /// The picture that a tile shows now.
    [[nodiscard]] Picture tile_picture(std::uint32_t gid) const;
    /// Internal: how many chunks of tiles it has sent to the GPU so far.
    [[nodiscard]] std::size_t chunks_built() const;

private:
    friend class DraftView;

    struct Parts;
    explicit LevelView(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace sw
